import { resultOf, type GameResult } from '../../core/game.js';
import { leftOf, seatsFrom, type Seat } from '../../core/seating.js';
import type { FarkleRules } from './options.js';
import type { FarkleState } from './types.js';

type Table = Pick<FarkleState, 'players' | 'rules'>;

/** The seat with which every round begins. */
export function starterOf({ startedBy, first }: FarkleRules): Seat {
  return startedBy ?? first;
}

/** The seats that still get a turn after `seat`, in order, once `finisher` has reached the target. */
export function seatsToReply({ players, rules }: Table, finisher: Seat, seat: Seat): Seat[] {
  if (rules.ending === 'at-once') return [];
  const size = players.length;
  const following = seatsFrom(leftOf(seat, size), size, () => true);
  const stop = rules.ending === 'last-turn' ? finisher : starterOf(rules);
  return following.slice(0, following.indexOf(stop));
}

/** The `finisher`, and those who have had their last turn before `turn`; if it has none, all. */
export function seatsFinished(table: Table, finisher: Seat | null, turn: Seat | null): Seat[] {
  if (finisher === null) return [];
  const replies = seatsToReply(table, finisher, finisher);
  const done = replies.findIndex((seat) => seat === turn);
  return [finisher, ...(done < 0 ? replies : replies.slice(0, done))];
}

/** The seat with the highest score. Of equals, the nearest from the finisher on got there first. */
export function leaderOf(scores: readonly number[], finisher: Seat): Seat {
  const highest = Math.max(...scores);
  return seatsFrom(finisher, scores.length, (seat) => scores[seat] === highest)[0];
}

/** The result, once the last turns are played. */
export function finalResult(scores: readonly number[], finisher: Seat): GameResult {
  const winner = leaderOf(scores, finisher);
  return resultOf(scores.length, (seat) => seat === winner);
}
