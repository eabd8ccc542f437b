// A race between long sheets. Each sheet is played alone many times, and the race is summed over how
// long those took. That pits every game of one sheet against every game of the others.
import type { Seat } from '../../../core/seating.js';
import { nextWord, stateFromSeed } from '../../../dice/xoshiro.js';
import type { Odds } from '../../../kits/parts.js';
import { MARGIN, WORD } from '../../../kits/sample-odds.js';
import type { EverestState } from '../types.js';
import { ROUNDS, sumRace } from './race.js';
import { bestAfter, codeOf, solutionFor } from './solve.js';
import { ALL_THROWS, type Throw } from './throws.js';

/** The throws that take about a second. */
const WORK = 5_000_000;

/** How often each sheet is played in a batch. The margin comes from how much the batches differ. */
const BATCH = 32;
const FEWEST_BATCHES = 32;

/** The standard errors on either side that take in 95 %, by Student's t for that many batches. */
const T = 2.04;

/** What none of n games shows can still have a chance of this many in n, at 95 %. */
const UNSEEN = 3;

/** Simulates the race from the start of the turn of `first`. */
export function sampleRace({ sheets, rules }: EverestState, first: Seat, effort: number): Odds {
  const solution = solutionFor(sheets, rules.crossing);
  const throws = solution.throws.flatMap((thrown) => new Array<Throw>(thrown.ways).fill(thrown));
  // Dice seeded by the sheet leave the odds of a move free of any noise from the other sheets.
  const codes = [...new Set(sheets.map(codeOf))];
  const generators = codes.map((code) => stateFromSeed(String(code)));
  const places = sheets.map((sheet) => codes.indexOf(codeOf(sheet)));
  const raceOf = (playing: readonly Float64Array[]): number[] =>
    sumRace(
      places.map((place) => playing[place]),
      first,
    );
  const everPlaying = codes.map(() => new Float64Array(ROUNDS + 1));
  let left = WORK * effort;

  /** By a number of throws, how many of a batch of games were still going on after them. */
  function playBatch(start: number, place: number): Float64Array {
    const playing = new Float64Array(ROUNDS + 1);
    for (let game = 0; game < BATCH; game++) {
      for (let code = start, round = 0; code > 0 && round <= ROUNDS; round++, left--) {
        playing[round]++;
        everPlaying[place][round]++;
        const thrown = throws[((nextWord(generators[place]) / WORD) * ALL_THROWS) | 0];
        code = bestAfter(solution, code, thrown);
      }
    }
    return playing;
  }

  const sums = sheets.map(() => 0);
  const squares = sheets.map(() => 0);
  for (let batches = 1; ; batches++) {
    raceOf(codes.map(playBatch)).forEach((chance, seat) => {
      sums[seat] += chance;
      squares[seat] += chance * chance;
    });
    if (batches < FEWEST_BATCHES) continue;
    const spread = Math.max(0, ...sums.map((sum, seat) => squares[seat] - (sum * sum) / batches));
    const margin = T * Math.sqrt(spread / (batches - 1) / batches) + UNSEEN / (batches * BATCH);
    if (margin <= MARGIN || left <= 0) return { win: raceOf(everPlaying), margin };
  }
}
