import { combinations } from '../../../core/combinations.js';
import { countOf } from '../../../core/faces.js';
import { legalCrosses, THROW_SIZE, type Cross } from '../crosses.js';
import type { EverestCrossing } from '../options.js';
import { COPIES, newSheet } from '../sheet.js';

/**
 * A cross as the boxes that it fills. A sheet has two boxes for each number, and a cross that names
 * a number twice fills both.
 */
export interface Boxes {
  readonly first: number;
  readonly second: number;
  readonly third: number;
}

/** Three dice in any order. */
export interface Throw {
  /** How many of the 216 throws show these dice. */
  readonly ways: number;
  /** The crosses that are not a part of a longer one. */
  readonly choices: readonly Boxes[];
}

/** What a cross of fewer than three numbers has for the rest. It is never open. */
const NO_BOX = 0;

/** The box for a number that is open at least `times` times. */
export function boxOf(number: number, times: number): number {
  return (number - 1) * COPIES + times;
}

/**
 * Every throw, with the choices that can be best. One more number crossed off never hurts, so on
 * any sheet the best cross is one of these, less the numbers that have no room.
 */
export function throwsUnder(crossing: EverestCrossing): Throw[] {
  return combinations(THROW_SIZE).map((faces) => {
    const crosses = legalCrosses(faces, newSheet(), crossing);
    const longest = crosses.filter((cross) => !crosses.some((other) => isPartOf(cross, other)));
    const different = new Set(faces).size;
    // One, two or three different faces fall in 1, 3 or 6 orders.
    return { ways: (different * (different + 1)) / 2, choices: longest.map(boxesOf) };
  });
}

function isPartOf(part: Cross, whole: Cross): boolean {
  return part !== whole && part.every((number) => countOf(part, number) <= countOf(whole, number));
}

function boxesOf(cross: Cross): Boxes {
  const [first, second = NO_BOX, third = NO_BOX] = cross.map((number, at) =>
    boxOf(number, countOf(cross.slice(0, at + 1), number)),
  );
  return { first, second, third };
}
