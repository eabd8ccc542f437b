import { defineGame } from '../../core/define-game.js';
import type { Game } from '../../core/game.js';
import { parseGameMove } from '../../core/moves.js';
import type { LcrOptions } from './options.js';
import { parseState } from './parse-state.js';
import { apply, checkMove, start } from './reducer.js';
import type { LcrAction, LcrEvent, LcrMove, LcrState } from './types.js';

const MOVE_TYPES = ['roll'] as const;

/**
 * LCR, or Left, Centre, Right: the dice send your chips away, and the last player with any wins.
 *
 * @group LCR
 */
export const lcr: Game<LcrOptions, LcrState, LcrMove, LcrAction, LcrEvent> & {
  /** The name under which states and records are stored. */
  readonly id: 'lcr';
} = /* @__PURE__ */ defineGame({
  id: 'lcr',
  start,
  legalMoves: (state): LcrMove[] => (state.turn === null ? [] : [{ type: 'roll' }]),
  parseMove: (value) => parseGameMove(value, MOVE_TYPES),
  parseState,
  checkMove,
  apply,
});
