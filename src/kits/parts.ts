import type { Face } from '../core/faces.js';
import type { GameMove } from '../core/game.js';
import type { Seat } from '../core/seating.js';

/**
 * The options of a game that is chosen at run time.
 *
 * @group Kits
 */
export type KitOptions =
  // An interface fits only the first member, and a literal with more fields only the second.
  | { readonly players: number | readonly string[] }
  | { readonly players: number | readonly string[]; readonly [option: string]: unknown };

/**
 * A move of any game. Notation and generic frontends understand a move of this shape with no help.
 *
 * @group Kits
 */
export interface KitMove extends GameMove {
  /** For each die in the view's `faces`, whether it is set aside. */
  readonly keep?: readonly boolean[] | undefined;
  /** The numbers that the move names, such as those to cross off. */
  readonly numbers?: readonly number[] | undefined;
}

/**
 * What the event of any game holds.
 *
 * @group Kits
 */
export interface KitEvent {
  /** The kind of event. */
  readonly type: string;
  /** The rule that made it happen. A rule's id is its game's id, a full stop, and a name. */
  readonly rule: string;
}

/**
 * What a field of an event holds: a whole number, a seat, a list of either, any list, any object, any
 * value but `undefined`, or one of some words. In a message, seats are the players' names.
 *
 * @group Kits
 */
export type FieldKind =
  'number' | 'numbers' | 'seat' | 'seats' | 'list' | 'object' | 'any' | readonly string[];

/**
 * A rule, apart from its words.
 *
 * @group Kits
 */
export interface RuleSpec {
  /** Whether the game's written rules say so, or they leave it open and the kit decides. */
  readonly basis: 'written' | 'ruling';
  /** Marks a rule that holds only under an option, so that a first game can do without it. */
  readonly variant?: true;
  /** The options that change the rule. */
  readonly options?: readonly string[];
}

/**
 * What a frontend needs to draw any game. `describe` has a label for each count and total.
 *
 * @group Kits
 */
export interface View {
  /** The dice in play, as they lie. A move's `keep` refers to these. */
  readonly faces: readonly Face[];
  /** For each of those dice, whether it was set aside before the latest throw. */
  readonly kept: readonly boolean[];
  /** The dice that were set aside in this turn and are no longer among `faces`, as in Farkle. */
  readonly aside: readonly Face[];
  /** The dice that a turn has just ended with, and whose they were. The next throw clears it. */
  readonly lastTurn: { readonly seat: Seat; readonly faces: readonly Face[] } | null;
  /** The hand or the score that the player on turn must beat, and whose it is. */
  readonly toBeat:
    | { readonly seat: Seat; readonly faces: readonly Face[] }
    | { readonly seat: Seat; readonly score: number }
    | null;
  /**
   * Groups that play at the same time, such as the tables in Bunco, each with its seat to move or
   * `null` once it is done. It is empty where all take turns.
   */
  readonly groups: readonly { readonly seats: readonly Seat[]; readonly turn: Seat | null }[];
  /** Named counts, each by seat. The first is the one that matters most, such as the score. */
  readonly counts: Readonly<Record<string, readonly number[]>>;
  /** Named counts that belong to the whole table, such as the round or the pot. */
  readonly totals: Readonly<Record<string, number>>;
}

/**
 * How well a computer plays.
 *
 * @group Kits
 */
export type BotLevel = 'easy' | 'normal' | 'hard';

/**
 * A {@link Bot}, typed as a method so that the kit of one game fits where any kit will do.
 *
 * @group Kits
 */
export type KitBot<State, Move> = { play(this: void, state: State): Move }['play'];

/**
 * Who is likely to win the whole game.
 *
 * @group Odds
 */
export interface Odds {
  /** By seat, the chance of being among the winners. */
  readonly win: readonly number[];
  /** How far off a simulated chance may be, 19 times in 20. It is 0 for exact odds. */
  readonly margin: number;
}

/**
 * A legal move with what a kit knows of it. The referee's `explainHint` words it.
 *
 * @group Kits
 */
export interface Hint<Move = KitMove> {
  /** The move. */
  readonly move: Move;
  /**
   * What it is worth, if that is known. The `measure` is `'chance'` for the player's chance of winning
   * the game, and else one that the game names, such as `'points'`.
   */
  readonly worth: { readonly measure: string; readonly value: number } | null;
  /** The odds of the game once the move is chosen but its dice are not yet thrown, if they are known. */
  readonly odds?: Odds;
}

/**
 * How to follow and stop a slow solve.
 *
 * @group Kits
 */
export interface SolveSettings {
  /** Called now and then with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
  /** An `AbortSignal`. Once it is aborted, the solve rejects with its `reason`. */
  readonly signal?: { readonly aborted: boolean; readonly reason?: unknown } | undefined;
}

/**
 * Slow work that makes a kit's `odds` and `hint` exact. A solution is JSON, so it can be stored.
 *
 * @group Kits
 */
export interface Solver<State> {
  /** A text shared by all states that one solution serves, or `null` if this one has none. */
  keyOf(this: void, state: State): string | null;
  /** Solves the game of a state that has a key. */
  solve(this: void, state: State, settings?: SolveSettings): Promise<object>;
}

/**
 * Those who play on when others leave, for a kit's `carryOn`.
 *
 * @group Kits
 */
export interface Staying {
  /** Their seats in the old game, ascending. */
  readonly seats: readonly Seat[];
  /** Their names. */
  readonly players: readonly string[];
  /** The new seat of the player in an old one, or of the next on their left if they have gone. */
  seatFor(this: void, seat: Seat): Seat;
}
