import { defineGame } from '../../core/define-game.js';
import type { Game } from '../../core/game.js';
import { checkMove, parseMove } from './moves.js';
import type { BuncoOptions } from './options.js';
import { parseState } from './parse-state.js';
import { apply } from './reducer.js';
import { start } from './start.js';
import type { BuncoAction, BuncoEvent, BuncoIllegalMove, BuncoMove, BuncoState } from './types.js';

/**
 * Bunco: pairs at up to six tables throw for the round's number until the bell rings, and then
 * change tables and partners.
 *
 * @group Bunco
 */
export const bunco: Game<
  BuncoOptions,
  BuncoState,
  BuncoMove,
  BuncoAction,
  BuncoEvent,
  BuncoIllegalMove
> & {
  /** The name under which states and records are stored. */
  readonly id: 'bunco';
} = /* @__PURE__ */ defineGame({
  id: 'bunco',
  start,
  legalMoves: (state): BuncoMove[] => (state.turn === null ? [] : [{ type: 'roll' }]),
  parseMove,
  parseState,
  checkMove,
  apply,
});
