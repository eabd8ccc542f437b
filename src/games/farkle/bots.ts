import type { Seat } from '../../core/seating.js';
import type { BotLevel } from '../../kits/parts.js';
import { seatsToReply } from './ending.js';
import { legalMoves, piggybackOffer } from './moves.js';
import { rankByPoints } from './odds/advice.js';
import { rankByEstimate } from './odds/estimate.js';
import type { Ranked } from './odds/rank.js';
import type { FarkleMove, FarkleState } from './types.js';

/**
 * A bot's move. `easy` takes all that scores, banks as soon as it may, and never piggybacks.
 * `normal` plays for the turn's points, and `hard` for the game; both take a sure win, and neither
 * banks a sure loss.
 */
export function botMove(level: BotLevel, state: FarkleState): FarkleMove {
  const { turn, faces } = state;
  const noChoice = turn === null || (faces.length === 0 && !piggybackOffer(state, turn));
  if (level === 'easy' || noChoice) return legalMoves(state)[0];
  const rank = level === 'hard' ? rankByEstimate : rankByPoints;
  return choose(state, turn, rank(state, turn)).move;
}

/** The best of some ranked moves, but a bank that wins comes first, and one that loses never. */
function choose(state: FarkleState, seat: Seat, ranked: readonly Ranked[]): Ranked {
  const { scores, finisher, rules } = state;
  const toWin = Math.max(rules.target, Math.max(...scores) + 1) - scores[seat];
  const open = ranked.filter(
    ({ move, points }) => finisher === null || move.type !== 'bank' || points >= toWin,
  );
  const winning = open.find(({ move, points }) => move.type === 'bank' && points >= toWin);
  return winning && seatsToReply(state, finisher ?? seat, seat).length === 0 ? winning : open[0];
}
