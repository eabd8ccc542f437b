import { combinations } from '../../../core/combinations.js';
import { countOf } from '../../../core/faces.js';
import { legalCrosses, THROW_SIZE, type Cross } from '../crosses.js';
import type { EverestCrossing } from '../options.js';
import { newSheet } from '../sheet.js';

/** The ways in which three dice can fall. */
export const ALL_THROWS = 216;

/** Three dice in any order. */
export interface Throw {
  /** How many of the 216 throws show these dice. */
  readonly ways: number;
  /** Where its choices begin in the list of all, which is where those of the last throw end. */
  readonly start: number;
  readonly end: number;
}

/** Every throw, and the choices that can be best with it. */
export interface Throws {
  readonly throws: readonly Throw[];
  readonly choices: readonly Cross[];
}

/**
 * Lists the throws, each with the crosses that are no part of a longer one. One more number crossed
 * off never hurts, so on any sheet the best cross is one of these, less what has no room.
 */
export function throwsUnder(crossing: EverestCrossing): Throws {
  const choices: Cross[] = [];
  const throws = combinations(THROW_SIZE).map((faces) => {
    const crosses = legalCrosses(faces, newSheet(), crossing);
    const start = choices.length;
    choices.push(...crosses.filter((cross) => !crosses.some((other) => isPartOf(cross, other))));
    const different = new Set(faces).size;
    // One, two or three different faces fall in 1, 3 or 6 orders.
    return { ways: (different * (different + 1)) / 2, start, end: choices.length };
  });
  return { throws, choices };
}

function isPartOf(part: Cross, whole: Cross): boolean {
  return part !== whole && part.every((number) => countOf(part, number) <= countOf(whole, number));
}
