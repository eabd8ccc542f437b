import { resultOf, type GameResult } from '../../core/game.js';
import { leftOf, seatsFrom, type Seat } from '../../core/seating.js';
import type { FarkleState } from './types.js';

/** The seats that still get a turn after `seat`, in order, once `finisher` has reached the target. */
export function seatsToReply({ players, rules }: FarkleState, finisher: Seat, seat: Seat): Seat[] {
  if (rules.ending === 'at-once') return [];
  const size = players.length;
  const following = seatsFrom(leftOf(seat, size), size, () => true);
  return following.slice(
    0,
    following.indexOf(rules.ending === 'last-turn' ? finisher : rules.first),
  );
}

/** The highest score wins. Of equal ones, the nearest from the finisher on was reached first. */
export function finalResult(scores: readonly number[], finisher: Seat): GameResult {
  const highest = Math.max(...scores);
  const [winner] = seatsFrom(finisher, scores.length, (seat) => scores[seat] === highest);
  return resultOf(scores.length, (seat) => seat === winner);
}
