import type { ActionOf } from '../core/define-game.js';
import type { GameMove, GameState } from '../core/game.js';
import type { Bounds } from '../core/option-spec.js';
import type { Kit } from './kit.js';
import type {
  BotLevel,
  Hint,
  KitEvent,
  KitMove,
  KitOptions,
  Odds,
  Staying,
  View,
} from './parts.js';

/**
 * What `defineKit` takes: a game, and as much of a {@link Kit} as it needs.
 *
 * @group Kits
 */
export interface KitDefinition<
  Options,
  State extends GameState,
  Move extends GameMove,
  Action,
  Event extends KitEvent,
  Preset extends string = string,
> extends Partial<
  NoInfer<
    Omit<
      Kit<Options, State, Move, Action, Event>,
      'game' | 'players' | 'presets' | 'view' | 'advice' | 'odds' | 'carryOn'
    >
  >
> {
  /** The rules alone. */
  readonly game: Kit<Options, State, Move, Action, Event>['game'];
  /** How many can play. The default is 2 to 100. */
  readonly players?: Bounds;
  /** Named sets of options. */
  readonly presets?: Readonly<Record<Preset, Partial<NoInfer<Options>>>>;
  /** The bot and the most actions for simulated odds. The defaults are `'normal'` and 400,000. */
  readonly simulation?: { readonly level?: BotLevel; readonly actions?: number };
  /** As much of the view as the game has. */
  view?(this: void, state: NoInfer<State>): Partial<View>;
  /** Legal moves with their worth, best first. Those that it leaves out come last, with none. */
  advice?(
    this: void,
    state: NoInfer<State>,
    solution: object | undefined,
    effort: number,
  ): readonly Hint<NoInfer<Move>>[];
  /** The odds of a game that is not over. The default is `exactOdds`, or else play through the reducer. */
  odds?(this: void, state: NoInfer<State>, solution: object | undefined, effort: number): Odds;
  /** By seat, the exact chance of winning a game that is not over, or `null` to simulate. */
  exactOdds?(this: void, state: NoInfer<State>, solution?: object): readonly number[] | null;
  /** The options with which those `staying` pick up a game that is not over. */
  carryOn?(this: void, state: NoInfer<State>, staying: Staying): NoInfer<Options>;
  /** The fewest who must stay, if `carryOn` fills empty seats. The default is the fewest players. */
  readonly fewestStaying?: number;
}

/** The definition of any game's kit. */
export type AnyDefinition = KitDefinition<
  KitOptions,
  GameState,
  KitMove,
  ActionOf<KitMove>,
  KitEvent
>;
