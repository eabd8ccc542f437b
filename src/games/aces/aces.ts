import { defineGame } from '../../core/define-game.js';
import type { Game } from '../../core/game.js';
import { parseGameMove } from '../../core/moves.js';
import type { AcesOptions } from './options.js';
import { parseState } from './parse-state.js';
import { apply, checkMove, start } from './reducer.js';
import type { AcesAction, AcesEvent, AcesMove, AcesState } from './types.js';

const MOVE_TYPES = ['roll'] as const;

/**
 * Aces, or Ess til midten: 1s go to the centre, 2s to the left and 5s to the right, and the last
 * die decides.
 *
 * @group Aces
 */
export const aces: Game<AcesOptions, AcesState, AcesMove, AcesAction, AcesEvent> & {
  /** The name under which states and records are stored. */
  readonly id: 'aces';
} = /* @__PURE__ */ defineGame({
  id: 'aces',
  start,
  legalMoves: (state): AcesMove[] => (state.turn === null ? [] : [{ type: 'roll' }]),
  parseMove: (value) => parseGameMove(value, MOVE_TYPES),
  parseState,
  checkMove,
  apply,
});
