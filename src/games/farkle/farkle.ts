import { defineGame } from '../../core/define-game.js';
import type { Game } from '../../core/game.js';
import type { FarkleOptions } from './options.js';
import { checkMove, legalMoves, parseMove } from './moves.js';
import { parseState } from './parse-state.js';
import { apply } from './reducer.js';
import { start } from './start.js';
import type {
  FarkleAction,
  FarkleEvent,
  FarkleIllegalMove,
  FarkleMove,
  FarkleState,
} from './types.js';

/**
 * Farkle, also called Zilch and 10,000: set aside dice that score, then bank the points or risk
 * them on another throw.
 *
 * @group Farkle
 */
export const farkle: Game<
  FarkleOptions,
  FarkleState,
  FarkleMove,
  FarkleAction,
  FarkleEvent,
  FarkleIllegalMove
> & {
  /** The name under which states and records are stored. */
  readonly id: 'farkle';
} = /* @__PURE__ */ defineGame({
  id: 'farkle',
  start,
  legalMoves,
  parseMove,
  parseState,
  checkMove,
  apply,
});
