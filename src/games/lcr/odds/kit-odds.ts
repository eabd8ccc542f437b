import { leftOf, rightOf } from '../../../core/seating.js';
import type { Odds } from '../../../kits/parts.js';
import { sampleOdds, type PlayOut } from '../../../kits/sample-odds.js';
import { countIn, throwTally } from '../../../kits/throw-tally.js';
import { holders } from '../options.js';
import { diceFor } from '../reducer.js';
import type { LcrState } from '../types.js';
import { lcrOdds, tooMany } from './exact.js';

/** The throws that are played in about a second. */
const THROWS = 20_000_000;

/** Exact odds at a small table, and else those of games played in a bare loop. */
export function odds(state: LcrState, _solution: unknown, effort: number): Odds {
  if (!tooMany(state)) return { win: lcrOdds(state).win, margin: 0 };
  return sampleOdds(state, effort, THROWS, playOutFrom(state));
}

function playOutFrom(state: LcrState): PlayOut {
  const size = state.chips.length;
  const holdersAtFirst = holders(state.chips);
  return (random, wins) => {
    const chips = state.chips.slice();
    let holding = holdersAtFirst;
    let throws = 0;
    for (let seat = state.turn ?? 0; ; seat = leftOf(seat, size)) {
      if (chips[seat] === 0) continue;
      if (holding === 1) {
        wins[seat]++;
        return throws;
      }
      const tally = throwTally(random, diceFor(chips[seat]));
      chips[seat] -= countIn(tally, 0) + countIn(tally, 1) + countIn(tally, 2);
      holding -= isNone(chips[seat]);
      holding += give(chips, leftOf(seat, size), countIn(tally, 0));
      holding += give(chips, rightOf(seat, size), countIn(tally, 1));
      throws++;
    }
  };
}

/** Adds to a seat's chips. It gives 1 if the seat had none and now has some. */
function give(chips: number[], seat: number, count: number): number {
  return isNone(chips[seat]) - isNone((chips[seat] += count));
}

/** 1 for a count of 0, and else 0. A branch here would be guessed wrong half the time. */
function isNone(count: number): number {
  return (count - 1) >>> 31;
}
