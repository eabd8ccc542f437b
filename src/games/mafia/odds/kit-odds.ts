import { leftOf } from '../../../core/seating.js';
import type { Odds } from '../../../kits/parts.js';
import { sampleOdds, type PlayOut } from '../../../kits/sample-odds.js';
import { countIn, throwTally } from '../../../kits/throw-tally.js';
import type { MafiaState } from '../types.js';
import { mafiaOdds, tooMany } from './exact.js';

/** The throws that are played in about a second. */
const THROWS = 20_000_000;

/** Exact odds at a small table, and else those of games played in a bare loop. */
export function odds(state: MafiaState, _solution: unknown, effort: number): Odds {
  if (!tooMany(state)) return { win: mafiaOdds(state).win, margin: 0 };
  return sampleOdds(state, effort, THROWS, playOutFrom(state));
}

function playOutFrom(state: MafiaState): PlayOut {
  const size = state.dice.length;
  return (random, wins) => {
    const dice = state.dice.slice();
    for (let seat = state.turn ?? 0, throws = 1; ; seat = leftOf(seat, size), throws++) {
      const tally = throwTally(random, dice[seat]);
      const out = countIn(tally, 0);
      const passed = countIn(tally, 1);
      dice[seat] -= out + passed;
      dice[leftOf(seat, size)] += passed;
      if (dice[seat] > 0) continue;
      wins[seat]++;
      return throws;
    }
  };
}
