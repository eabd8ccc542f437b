import type { ActionOf } from '../core/define-game.js';
import type { Game, GameMove, GameState } from '../core/game.js';
import type { Bounds, OptionSpec } from '../core/option-spec.js';
import type { Refusal } from '../core/refusal.js';
import type { Seat } from '../core/seating.js';
import type { Translations } from '../words/language.js';
import type { Narrator } from './narrator.js';
import type { Notation } from './notation.js';
import type {
  BotLevel,
  FieldKind,
  Hint,
  KitBot,
  KitEvent,
  KitMove,
  KitOptions,
  Odds,
  RuleSpec,
  Solver,
  View,
} from './parts.js';

/**
 * A game with everything around it: what the referee, the command and a generic frontend go by.
 * With no type arguments it is the kit of any game.
 *
 * @group Kits
 */
export interface Kit<
  Options = KitOptions,
  State extends GameState = GameState,
  Move extends GameMove = KitMove,
  Action = ActionOf<Move>,
  Event extends KitEvent = KitEvent,
  Preset extends string = string,
> {
  /** The rules alone. */
  readonly game: Game<Options, State, Move, Action, Event>;
  /** How many can play. */
  readonly players: Required<Bounds>;
  /** Every option but `players`. */
  readonly options: Readonly<Record<string, OptionSpec>>;
  /** Named sets of options, to spread into those given to `start`. */
  readonly presets: Readonly<Record<Preset, Partial<Options>>>;
  /** Every rule by its id, in an order fit for learning the game. */
  readonly rules: Readonly<Record<string, RuleSpec>>;
  /** By type of event, the fields that it must have. The referee refuses an event that lacks one. */
  readonly events?: Readonly<Record<string, Readonly<Record<string, FieldKind>>>>;
  /** The game's words by language tag. English stands in for what another language leaves out. */
  readonly words: Translations;
  /** Chooses among those words, where a sentence depends on the facts. */
  readonly narrator: Narrator<State, Move, Event>;
  /** How its notation differs from the usual. */
  readonly notation: Notation<State, Move, Event>;
  /** For a game whose exact odds take more than a moment to prepare. */
  readonly solver?: Solver<State>;
  /** The dice in play, and named counts. */
  view(this: void, state: State): View;
  /** The points of the dice that `keep` marks in the view, or `null` if one of them does not score. */
  scoreKeep?(this: void, state: State, keep: readonly boolean[]): number | null;
  /**
   * The seats whose play a move sums up, if not just the mover's, as in a result from a Bunco table.
   * A table plays such a move again only while these are the same players in the same order.
   */
  seatsOf?(this: void, state: State, move: Move): readonly Seat[] | undefined;
  /** A computer player. It is a pure function of the state. */
  bot(this: void, level: BotLevel): KitBot<State, Move>;
  /**
   * Every legal move of the player on turn with its worth, best first. Of moves that differ only in
   * which of two equal dice they keep, it has one.
   *
   * @param effort - As for `odds`.
   */
  advice(this: void, state: State, solution?: object, effort?: number): readonly Hint<Move>[];
  /** The first of the `advice`. */
  hint(this: void, state: State, solution?: object): Hint<Move>;
  /**
   * The odds of the whole game, within about a second. Past what the kit can solve, it simulates
   * with dice seeded by the state, so the same state always gets the same answer.
   *
   * @param effort - The most of that second to spend, above 0 and at most 1. Less may widen the margin.
   */
  odds(this: void, state: State, solution?: object, effort?: number): Odds;
  /**
   * The options of a new game that picks up this one's score, `without` those who leave. The turn
   * or round under way is played again.
   *
   * @throws {@link RuleError} If the game is over, too few would be left, or the options cannot
   * express the position.
   */
  carryOn?(this: void, state: State, change?: { readonly without: readonly Seat[] }): Options;
  /** The rule that a refused player may have overlooked, for a verdict to quote. */
  overlooked?(this: void, state: State, refusal: Refusal): string | null;
}

/**
 * A {@link Kit} that has `carryOn`, so that players can leave.
 *
 * @group Kits
 */
export interface ResumableKit<
  Options = KitOptions,
  State extends GameState = GameState,
  Move extends GameMove = KitMove,
  Action = ActionOf<Move>,
  Event extends KitEvent = KitEvent,
  Preset extends string = string,
> extends Kit<Options, State, Move, Action, Event, Preset> {
  /** See {@link Kit.carryOn}. */
  carryOn(this: void, state: State, change?: { readonly without: readonly Seat[] }): Options;
}
