import type { Game } from '../core/game.js';
import type { AcesOptions } from './aces/options.js';
import type { AcesAction, AcesEvent, AcesMove, AcesState } from './aces/types.js';
import type { HorseOptions } from './horse/options.js';
import type { HorseAction, HorseEvent, HorseMove, HorseState } from './horse/types.js';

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
