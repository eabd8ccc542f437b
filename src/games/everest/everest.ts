import { defineGame } from '../../core/define-game.js';
import type { Game } from '../../core/game.js';
import { checkMove, legalMoves, parseMove } from './moves.js';
import type { EverestOptions } from './options.js';
import { parseState } from './parse-state.js';
import { apply, start } from './reducer.js';
import type {
  EverestAction,
  EverestEvent,
  EverestIllegalMove,
  EverestMove,
  EverestState,
} from './types.js';

/**
 * Everest, or Matterhorn: cross off 1 to 12 twice, with three dice and their sums.
 *
 * @group Everest
 */
export const everest: Game<
  EverestOptions,
  EverestState,
  EverestMove,
  EverestAction,
  EverestEvent,
  EverestIllegalMove
> & {
  /** The name under which states and records are stored. */
  readonly id: 'everest';
} = /* @__PURE__ */ defineGame({
  id: 'everest',
  start,
  legalMoves,
  parseMove,
  parseState,
  checkMove,
  apply,
});
