import { defineGame } from '../../core/define-game.js';
import type { Game } from '../../core/game.js';
import { parseGameMove } from '../../core/moves.js';
import type { MafiaOptions } from './options.js';
import { parseState } from './parse-state.js';
import { apply, checkMove, start } from './reducer.js';
import type { MafiaAction, MafiaEvent, MafiaMove, MafiaState } from './types.js';

const MOVE_TYPES = ['roll'] as const;

/**
 * Mafia Dice: 1s leave the game, 6s go to the left, and the first with no dice wins.
 *
 * @group Mafia Dice
 */
export const mafia: Game<MafiaOptions, MafiaState, MafiaMove, MafiaAction, MafiaEvent> & {
  /** The name under which states and records are stored. */
  readonly id: 'mafia';
} = /* @__PURE__ */ defineGame({
  id: 'mafia',
  start,
  legalMoves: (state): MafiaMove[] => (state.turn === null ? [] : [{ type: 'roll' }]),
  parseMove: (value) => parseGameMove(value, MOVE_TYPES),
  parseState,
  checkMove,
  apply,
});
