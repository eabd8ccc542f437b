// No sheet affects another, so a game is a race between the throws that each still needs. Here every
// player crosses off what leaves the fewest of those on average.
import { seatsFrom, total, type Seat } from '../../../core/seating.js';
import type { EverestState } from '../types.js';
import { bestAfter, codeOf, solutionFor, type Solution } from './solve.js';
import { ALL_THROWS } from './throws.js';

/** A race is summed if no more sheets than this can follow the players'. */
const FEW_SHEETS = 8000;

/** The rounds that are summed. Less than 1e-12 of any race outlasts them. */
export const ROUNDS = 100;

/** Gives each seat's exact chance once a turn is about to begin, or the game is over. */
export type Race = (state: EverestState) => number[];

/** The race of a state and of those that follow it, or `null` if it is too long to sum. */
export function raceFrom({ sheets, rules }: EverestState): Race | null {
  const following = sheets.map(({ left }) => left.reduce((count, open) => count * (open + 1), 1));
  if (total(following) > FEW_SHEETS) return null;
  const solution = solutionFor(sheets, rules.crossing);
  const known = new Map([[0, new Float64Array(ROUNDS + 1)]]);
  return (state) =>
    state.turn === null
      ? state.sheets.map((sheet) => (codeOf(sheet) === 0 ? 1 : 0))
      : sumRace(
          state.sheets.map((sheet) => stillPlaying(solution, codeOf(sheet), known)),
          state.turn,
        );
}

/** By a number of throws, the chance that a sheet is not finished after them. */
function stillPlaying(
  solution: Solution,
  code: number,
  known: Map<number, Float64Array>,
): Float64Array {
  let chances = known.get(code);
  if (chances) return chances;
  const shares = new Map<number, number>();
  for (const thrown of solution.throws) {
    const after = bestAfter(solution, code, thrown);
    shares.set(after, (shares.get(after) ?? 0) + thrown.ways / ALL_THROWS);
  }

  chances = new Float64Array(ROUNDS + 1);
  chances[0] = 1;
  for (const [after, share] of shares) {
    if (after === code) continue;
    const later = stillPlaying(solution, after, known);
    for (let round = 0; round < ROUNDS; round++) chances[round + 1] += share * later[round];
  }
  const useless = shares.get(code) ?? 0;
  for (let round = 0; round < ROUNDS; round++) chances[round + 1] += useless * chances[round];
  known.set(code, chances);
  return chances;
}

/**
 * A throw wins if it finishes its sheet while all the others are still playing.
 *
 * @param playing - By seat and number of throws, the chance of that, or a count in proportion to it.
 */
export function sumRace(playing: readonly Float64Array[], first: Seat): number[] {
  const win = playing.map(() => 0);
  const order = seatsFrom(first, playing.length, () => true);
  let undecided = 1;
  for (let round = 0; round < ROUNDS; round++) {
    for (const seat of order) {
      if (undecided === 0) return win;
      // Rounding can put the quotient just above 1.
      const goesOn = Math.min(1, playing[seat][round + 1] / playing[seat][round]);
      win[seat] = Math.min(1, win[seat] + undecided * (1 - goesOn));
      undecided *= goesOn;
    }
  }
  return win;
}
