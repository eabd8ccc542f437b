import { defineGame } from '../../core/define-game.js';
import type { Game } from '../../core/game.js';
import { checkMove, legalMoves, parseMove } from './moves.js';
import type { HorseOptions } from './options.js';
import { parseState } from './parse-state.js';
import { apply, start } from './reducer.js';
import type { HorseAction, HorseEvent, HorseIllegalMove, HorseMove, HorseState } from './types.js';

/**
 * Horse: the best poker hand on five dice takes a horse, in as many rolls as the leader took.
 *
 * @group Horse
 */
export const horse: Game<
  HorseOptions,
  HorseState,
  HorseMove,
  HorseAction,
  HorseEvent,
  HorseIllegalMove
> & {
  /** The name under which states and records are stored. */
  readonly id: 'horse';
} = /* @__PURE__ */ defineGame({
  id: 'horse',
  start,
  legalMoves,
  parseMove,
  parseState,
  checkMove,
  apply,
});
