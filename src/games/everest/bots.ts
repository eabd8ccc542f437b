import type { BotLevel } from '../../kits/parts.js';
import type { Bot } from '../../records/play-game.js';
import type { Cross } from './crosses.js';
import { legalMoves } from './moves.js';
import { everestAdvice } from './odds/advice.js';
import type { EverestMove, EverestState } from './types.js';

type EverestBot = Bot<EverestState, EverestMove>;

/**
 * `easy` crosses off as many numbers as it can. `normal` favours the high ones, which are the
 * hardest to throw. `hard` follows the exact advice.
 */
export function botOf(level: BotLevel): EverestBot {
  if (level === 'easy') return preferring((numbers) => numbers.length);
  if (level === 'normal') return preferring(sumOfSquares);
  // A roll is the only move, so it need not wait for a solve.
  return (state) => (state.faces.length === 0 ? { type: 'roll' } : everestAdvice(state)[0].move);
}

/** A bot that takes the first of the crosses with the most `merit`. */
function preferring(merit: (numbers: Cross) => number): EverestBot {
  const meritOf = (move: EverestMove): number => (move.type === 'cross' ? merit(move.numbers) : 0);
  return (state) =>
    legalMoves(state).reduce((best, move) => (meritOf(move) > meritOf(best) ? move : best));
}

function sumOfSquares(numbers: Cross): number {
  return numbers.reduce((sum, number) => sum + number * number, 0);
}
