import { defineGame } from '../../core/define-game.js';
import type { Game } from '../../core/game.js';
import { parseGameMove } from '../../core/moves.js';
import type { BuncoOptions } from './options.js';
import { parseState } from './parse-state.js';
import { apply, checkMove, start } from './reducer.js';
import type { BuncoAction, BuncoEvent, BuncoMove, BuncoState } from './types.js';

const MOVE_TYPES = ['roll'] as const;

/**
 * Bunco: pairs at up to six tables throw for the round's number until the bell rings, and then
 * change tables and partners.
 *
 * @group Bunco
 */
export const bunco: Game<BuncoOptions, BuncoState, BuncoMove, BuncoAction, BuncoEvent> & {
  /** The name under which states and records are stored. */
  readonly id: 'bunco';
} = /* @__PURE__ */ defineGame({
  id: 'bunco',
  start,
  legalMoves: (state): BuncoMove[] => (state.turn === null ? [] : [{ type: 'roll' }]),
  parseMove: (value) => parseGameMove(value, MOVE_TYPES),
  parseState,
  checkMove,
  apply,
});
