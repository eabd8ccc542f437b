// The throws that a sheet still needs under best play. A sheet's counts are the digits of its code,
// in base 3, so every cross leads to a lower code and sheets can be solved from the lowest up.
import type { EverestCrossing } from '../options.js';
import { COPIES, TOP, type EverestSheet } from '../sheet.js';
import { boxOf, throwsUnder, type Throw } from './throws.js';

const BASE = 3;
const SHEETS = 531_441;
const ALL_THROWS = 216;

/** What is known under one house rule. */
interface Solution {
  readonly throws: readonly Throw[];
  /** By code, the throws still needed. It is 0 for the finished sheet, and for one not yet solved. */
  readonly turns: Float64Array;
  /** By box, how far a cross there lowers the code of the sheet at hand: 0 if it is not open. */
  readonly drops: Int32Array;
}

/** Each takes 4 MB, and serves all games under its rule. */
const solutions: Partial<Record<EverestCrossing, Solution>> = {};

/** The throws that a sheet is expected still to need. It solves only those that can follow it. */
export function expectedTurns({ left }: EverestSheet, crossing: EverestCrossing): number {
  const solution = (solutions[crossing] ??= {
    throws: throwsUnder(crossing),
    turns: new Float64Array(SHEETS),
    drops: new Int32Array(boxOf(TOP, COPIES) + 1),
  });
  const code = left.reduceRight((higher, count) => higher * BASE + count, 0);
  if (solution.turns[code] === 0) solveBelow(solution, left, TOP, SHEETS / BASE, 0);
  return solution.turns[code];
}

/**
 * Solves each sheet that has the digits of `code` above `number`, and no more open than `left` from
 * there down. `unit` is what one open `number` adds to a code.
 */
function solveBelow(
  solution: Solution,
  left: readonly number[],
  number: number,
  unit: number,
  code: number,
): void {
  const { turns, drops } = solution;
  if (number === 0) {
    if (code > 0 && turns[code] === 0) solveSheet(solution, code);
    return;
  }
  for (let open = 0; open <= left[number - 1]; open++) {
    for (let times = 1; times <= COPIES; times++) {
      drops[boxOf(number, times)] = times <= open ? unit : 0;
    }
    solveBelow(solution, left, number - 1, unit / BASE, code + open * unit);
  }
}

function solveSheet({ throws, turns, drops }: Solution, code: number): void {
  // A choice with no open box leads back to this sheet, and must lose to any that has one.
  turns[code] = Infinity;
  let useful = 0;
  let afterwards = 0;
  for (const { ways, choices } of throws) {
    let best = Infinity;
    for (const { first, second, third } of choices) {
      best = Math.min(best, turns[code - drops[first] - drops[second] - drops[third]]);
    }
    if (best === Infinity) continue;
    useful += ways;
    afterwards += ways * best;
  }
  // The wait for a useful throw, and then the mean of what those leave.
  turns[code] = (ALL_THROWS + afterwards) / useful;
}
