// The throws that a sheet still needs under best play. A sheet's counts are the digits of its code,
// in base 3, so every cross leads to a lower code and sheets can be solved from the lowest up.
import { countOf } from '../../../core/faces.js';
import { power } from '../../../core/power.js';
import type { EverestCrossing } from '../options.js';
import { COPIES, TOP, type EverestSheet } from '../sheet.js';
import { ALL_THROWS, throwsUnder, type Throw } from './throws.js';

const BASE = 3;
const SHEETS = 531_441;

/** What is known under one house rule. */
export interface Solution {
  readonly throws: readonly Throw[];
  /** By choice, what each of its numbers is worth in a code. */
  readonly units: readonly Int32Array[];
  /** By digit, and then by a count from 0, the choices that name its number more often than that. */
  readonly naming: readonly (readonly (readonly number[])[])[];
  /** By choice, how far it lowers the code of the sheet at hand. */
  readonly drops: Int32Array;
  /** By code, the throws still needed. It is 0 for the finished sheet, and for one not yet solved. */
  readonly turns: Float64Array;
}

/** Each takes 4 MB, and serves all games under its rule. */
const solutions: Partial<Record<EverestCrossing, Solution>> = {};

/** The throws that a sheet is expected still to need. It solves only those that can follow it. */
export function expectedTurns(sheet: EverestSheet, crossing: EverestCrossing): number {
  return solutionFor([sheet], crossing).turns[codeOf(sheet)];
}

/** A sheet as one number. It is 0 for a finished sheet. */
export function codeOf({ left }: EverestSheet): number {
  return left.reduce((higher, count) => higher * BASE + count, 0);
}

/** The solution under a house rule, once it covers some sheets and all that can follow them. */
export function solutionFor(sheets: readonly EverestSheet[], crossing: EverestCrossing): Solution {
  const solution = (solutions[crossing] ??= unsolved(crossing));
  for (const sheet of sheets) {
    if (solution.turns[codeOf(sheet)] === 0) solveFrom(solution, sheet.left, 0, SHEETS / BASE, 0);
  }
  return solution;
}

/** The code of what best play makes of a solved sheet with a throw. */
export function bestAfter({ units, turns }: Solution, code: number, { start, end }: Throw): number {
  let best = code;
  for (let choice = start; choice < end; choice++) {
    const cross = units[choice];
    let after = code;
    // A product in place of a branch, which the processor could not predict.
    for (let at = 0; at < cross.length; at++)
      after -= cross[at] * +(((after / cross[at]) | 0) % BASE > 0);
    if (turns[after] < turns[best]) best = after;
  }
  return best;
}

function unsolved(crossing: EverestCrossing): Solution {
  const { throws, choices } = throwsUnder(crossing);
  const naming = Array.from({ length: TOP }, (_, digit) =>
    Array.from({ length: COPIES }, (_, count) =>
      [...choices.keys()].filter((choice) => countOf(choices[choice], digit + 1) > count),
    ),
  );
  const drops = new Int32Array(choices.length);
  const units = choices.map((cross) =>
    Int32Array.from(cross, (number) => power(BASE, TOP - number)),
  );
  return { throws, units, naming, drops, turns: new Float64Array(SHEETS) };
}

/**
 * Solves each sheet that begins as `code` does, and from `digit` on has no more open than `left`.
 * That digit is worth `unit`. The high numbers come last, as few choices must follow their changes.
 */
function solveFrom(
  solution: Solution,
  left: readonly number[],
  digit: number,
  unit: number,
  code: number,
): void {
  const { naming, drops, turns } = solution;
  if (digit === TOP) {
    if (code > 0 && turns[code] === 0) solveSheet(solution, code);
    return;
  }
  for (let open = 0; open <= left[digit]; open++) {
    if (open > 0) shift(drops, naming[digit][open - 1], unit);
    solveFrom(solution, left, digit + 1, Math.trunc(unit / BASE), code + open * unit);
  }
  for (let open = 0; open < left[digit]; open++) shift(drops, naming[digit][open], -unit);
}

function shift(drops: Int32Array, choices: readonly number[], by: number): void {
  for (let at = 0; at < choices.length; at++) drops[choices[at]] += by;
}

function solveSheet({ throws, drops, turns }: Solution, code: number): void {
  // A choice that crosses nothing off leads back to this sheet, and must lose to any other.
  turns[code] = Infinity;
  let useful = 0;
  let afterwards = 0;
  for (let at = 0, choice = 0; at < throws.length; at++) {
    const { ways, end } = throws[at];
    let best = Infinity;
    for (; choice < end; choice++) {
      const after = turns[code - drops[choice]];
      if (after < best) best = after;
    }
    if (best === Infinity) continue;
    useful += ways;
    afterwards += ways * best;
  }
  // The wait for a useful throw, and then the mean of what those leave.
  turns[code] = (ALL_THROWS + afterwards) / useful;
}
