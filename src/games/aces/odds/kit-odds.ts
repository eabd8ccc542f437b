import { leftOf, rightOf, total } from '../../../core/seating.js';
import type { Odds } from '../../../kits/parts.js';
import { sampleOdds, type PlayOut } from '../../../kits/sample-odds.js';
import { countIn, throwTally } from '../../../kits/throw-tally.js';
import { diceAtEnd } from '../options.js';
import type { AcesState } from '../types.js';
import { acesOdds } from './exact.js';

/** The throws that are played in about a second. */
const THROWS = 20_000_000;

/** Exact odds, but under `keepRolling` those of games played in a bare loop. */
export function odds(state: AcesState, _solution: unknown, effort: number): Odds {
  if (!state.rules.keepRolling) return { win: acesOdds(state).win, margin: 0 };
  return sampleOdds(state, effort, THROWS, playOutFrom(state));
}

function playOutFrom(state: AcesState): PlayOut {
  const { ending } = state.rules;
  const size = state.dice.length;
  const acesToEnd = total(state.dice) - diceAtEnd(ending);
  return (random, wins) => {
    const dice = state.dice.slice();
    let seat = state.turn ?? 0;
    let throws = 1;
    for (let aces = acesToEnd; ; throws++) {
      const tally = throwTally(random, dice[seat]);
      dice[seat] -= countIn(tally, 0) + countIn(tally, 1) + countIn(tally, 2);
      dice[leftOf(seat, size)] += countIn(tally, 1);
      dice[rightOf(seat, size)] += countIn(tally, 2);
      if ((aces -= countIn(tally, 0)) <= 0) break;
      if (tally === 0) seat = leftOf(seat, size);
      while (dice[seat] === 0) seat = leftOf(seat, size);
    }
    const last = dice.includes(1) ? dice.indexOf(1) : seat;
    for (let each = 0; each < size; each++) {
      if ((each === last) === (ending === 'last-ace-wins')) wins[each]++;
    }
    return throws;
  };
}
