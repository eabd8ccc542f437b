import type { Seat } from '../../core/seating.js';
import type { BotLevel } from '../../kits/parts.js';
import { seatsToReply } from './ending.js';
import { legalMoves, piggybackOffer } from './moves.js';
import { rankByPoints } from './odds/advice.js';
import { rankByEstimate } from './odds/estimate.js';
import { isFinalTurn, rankFinalTurn } from './odds/last-turn.js';
import type { Ranked } from './odds/rank.js';
import type { FarkleMove, FarkleState } from './types.js';

/**
 * A bot's move. `easy` takes all that scores, banks as soon as it may, and never piggybacks.
 * `normal` plays for the turn's points, and `hard` for the game. Both take a sure win, play the final
 * turn perfectly, and never bank a sure loss.
 */
export function botMove(level: BotLevel, state: FarkleState): FarkleMove {
  const { turn, faces } = state;
  const noChoice = turn === null || (faces.length === 0 && !piggybackOffer(state, turn));
  return level === 'easy' || noChoice ? legalMoves(state)[0] : rankAs(level, state, turn)[0].move;
}

/** Every legal move as a bot ranks it. A bank that wins comes first, and one that loses last. */
export function rankAs(level: 'normal' | 'hard', state: FarkleState, seat: Seat): Ranked[] {
  const { scores, finisher, rules } = state;
  const toWin = Math.max(rules.target, Math.max(...scores) + 1) - scores[seat];
  function urgency({ move, points }: Ranked): number {
    if (move.type !== 'bank') return 0;
    if (points < toWin) return finisher === null ? 0 : -1;
    return seatsToReply(state, finisher ?? seat, seat).length === 0 ? 1 : 0;
  }
  const usual = level === 'hard' ? rankByEstimate : rankByPoints;
  const rank = isFinalTurn(state, seat) ? rankFinalTurn : usual;
  return rank(state, seat).sort((a, b) => urgency(b) - urgency(a));
}
