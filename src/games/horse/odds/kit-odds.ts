import type { Seat } from '../../../core/seating.js';
import type { Odds } from '../../../kits/parts.js';
import { stillIn } from '../rounds.js';
import type { HorseState } from '../types.js';
import { horseGameOdds, isQuick } from './game-odds.js';
import { checkState } from './horse-odds.js';
import { playOut } from './play-out.js';
import { afterRollOff } from './roll-off.js';

/** Exact odds where they are quick, and else those of games that are drawn round by round. */
export function odds(state: HorseState, _solution: unknown, effort: number): Odds {
  checkState(state);
  if (isQuick(state)) return { win: horseGameOdds(state).win, margin: 0 };
  const seats = stillIn(state, 0);
  const isLevel = seats.every((seat) => state.horses[seat] === state.horses[seats[0]]);
  if (state.leader !== null || !isLevel) return playOut(state, effort);

  // Only the roll-off tells these seats apart, so the games under one leader serve for all.
  const { win, margin } = playOut(state, effort, seats[0]);
  const under = (leader: Seat): number[] => {
    const turned = [...win];
    stillIn(state, leader).forEach((seat, place) => (turned[seat] = win[seats[place]]));
    return turned;
  };
  return { win: afterRollOff(state, under), margin };
}
