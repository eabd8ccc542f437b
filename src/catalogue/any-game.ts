import type { Game } from '../core/game.js';
import type { AcesOptions } from '../games/aces/options.js';
import type { AcesAction, AcesEvent, AcesMove, AcesState } from '../games/aces/types.js';
import type { HorseOptions } from '../games/horse/options.js';
import type { HorseAction, HorseEvent, HorseMove, HorseState } from '../games/horse/types.js';

/**
 * Either {@link aces} or {@link horse}, for choosing a game at run time. It is up to you to hand
 * each game its own states.
 *
 * @group Games
 */
export type AnyGame = Game<
  AcesOptions | HorseOptions,
  AcesState | HorseState,
  AcesMove | HorseMove,
  AcesAction | HorseAction,
  AcesEvent | HorseEvent
> & {
  /** Which game it is. */
  readonly id: 'aces' | 'horse';
};
