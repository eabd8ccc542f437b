import type { Face } from '../../core/faces.js';
import type { EverestCrossing } from './options.js';
import { firstClosed, type EverestSheet } from './sheet.js';

/** The dice in a throw. */
export const THROW_SIZE = 3;

/** Numbers that are crossed off together, ascending. */
export type Cross = readonly number[];

/** What each throw can make, worked out when it first comes up. */
const crossesByThrow: (readonly Cross[] | undefined)[] = [];

/** Each cross that the dice can make, whatever the sheet: the shortest first, then the lowest. */
function crossesOf(faces: readonly Face[]): readonly Cross[] {
  const key = faces.reduce((sum, face) => sum * 6 + face, 0);
  return (crossesByThrow[key] ??= distinct(faces.reduce(useDie, [[]]).map(ascending))
    .filter((cross) => cross.length > 0)
    .sort((a, b) => rankOf(a) - rankOf(b)));
}

/** Each cross that a player with this sheet may choose. */
export function legalCrosses(
  faces: readonly Face[],
  sheet: EverestSheet,
  crossing: EverestCrossing,
): Cross[] {
  return crossesOf(faces).filter(
    (cross) => isAllowed(cross, crossing) && firstClosed(sheet, cross) === undefined,
  );
}

/** Whether the house rules allow as many numbers as these. */
export function isAllowed(cross: Cross, crossing: EverestCrossing): boolean {
  return crossing === 'several' || cross.length === 1;
}

/** Whether the dice can make all these numbers at once. */
export function canMake(faces: readonly Face[], numbers: Cross): boolean {
  return crossesOf(faces).some(
    (cross) => cross.length === numbers.length && cross.every((each, at) => each === numbers[at]),
  );
}

/** The numbers in a new list, lowest first. */
export function ascending(numbers: readonly number[]): number[] {
  return [...numbers].sort((a, b) => a - b);
}

/** One more die can be left unused, make a number of its own, or be added to one of the others. */
function useDie(crosses: readonly Cross[], face: Face): Cross[] {
  return crosses.flatMap((cross) => [
    cross,
    [...cross, face],
    ...cross.map((_, joined) => cross.map((sum, at) => (at === joined ? sum + face : sum))),
  ]);
}

function distinct(crosses: readonly Cross[]): Cross[] {
  return [...new Map(crosses.map((cross) => [rankOf(cross), cross])).values()];
}

/** A key to sort and compare crosses by: their numbers as digits in base 20, which no sum reaches. */
function rankOf(cross: Cross): number {
  return cross.reduce((rank, number) => rank * 20 + number, 0);
}
