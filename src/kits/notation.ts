import type { ActionOf } from '../core/define-game.js';
import type { Face } from '../core/faces.js';
import type { Seat } from '../core/seating.js';
import type { KitEvent } from './parts.js';

/**
 * One move as it is written, such as `keep 3 3, roll 1 4 6`.
 *
 * @group Kits
 */
export interface Phrase {
  /** The type of move. Bare faces are a `'roll'`. */
  readonly verb: string;
  /** The numbers after the verb. For a roll, they are the faces thrown. */
  readonly numbers: readonly number[];
  /** The faces set aside. */
  readonly keep: readonly number[];
}

/**
 * What a text says is so, such as "Ola has a full house".
 *
 * @group Kits
 */
export interface Claim {
  /** Its key among the kit's `claims`, and under `claims` in the vocabulary. */
  readonly type: string;
  /** Whom it is about. */
  readonly seat: Seat;
  /** The numbers in its phrase's `<n>` slots. */
  readonly numbers: readonly number[];
  /** The faces in its phrase's `<face>` slots. */
  readonly faces: readonly number[];
  /** The player in its phrase's `<whom>` slot. */
  readonly other: Seat | null;
}

/**
 * An action that was played, and what came of it.
 *
 * @group Kits
 */
export interface PlayedStep<State, Move, Event> {
  /** Who moved. */
  readonly seat: Seat;
  /** The action. */
  readonly action: ActionOf<Move>;
  /** Its events. */
  readonly events: readonly Event[];
  /** The table before it. */
  readonly before: State;
  /** The table after it. */
  readonly after: State;
}

/**
 * The game up to the place where a claim stands.
 *
 * @group Kits
 */
export interface Story<State, Move, Event> {
  /** The table there. */
  readonly state: State;
  /** For each die in the view's `faces`, whether the text has set it aside for the next move. */
  readonly keep: readonly boolean[] | null;
  /** The latest step that fits, among the last few hundred. */
  latest(
    this: void,
    fits: (step: PlayedStep<State, Move, Event>) => boolean,
  ): PlayedStep<State, Move, Event> | undefined;
}

/**
 * What a check makes of a claim.
 *
 * @group Kits
 */
export interface Finding<Event = KitEvent> {
  /** Whether the claim is true. */
  readonly holds: boolean;
  /** The rule that decides it. */
  readonly rule: string | null;
  /** The events that tell what is true. With none, the verdict says how the game stands. */
  readonly events: readonly Event[];
}

/**
 * Checks one type of claim.
 *
 * @group Kits
 */
export interface ClaimCheck<State, Move, Event> {
  /** Marks a claim about how a turn came out, such as who won. The turn under way is ended first. */
  readonly endsTurn?: true;
  /** The finding, or `null` if the claim cannot be checked here. Its words are then passed over. */
  check(this: void, claim: Claim, story: Story<State, Move, Event>): Finding<Event> | null;
}

/**
 * How a scorekeeper's line, which gives a result and no dice, is read and written.
 *
 * @group Kits
 */
export interface Scorekeeping<State, Move, Event> {
  /** The option that allows such moves. A line of this kind sets it. */
  readonly option: string;
  /** The types of claim that such a line is made of. */
  readonly claims: readonly string[];
  /** The move that some claims in a row stand for here, if all of them together stand for one. */
  read(this: void, claims: readonly Claim[], story: Story<State, Move, Event>): Move | undefined;
  /** The claims to write for such a move, and nothing for any other. */
  write(this: void, state: State, move: Move): readonly Claim[] | undefined;
}

/**
 * How a game's notation differs from the usual. With none of this, a line is a name and moves such
 * as `1 4 6`, `keep 3 3, roll 1 4 6`, `keep 5, bank` or `cross 10 2`, which become {@link KitMove}s.
 *
 * @group Kits
 */
export interface Notation<State, Move, Event = KitEvent> {
  /** The dice in a full throw. If it is given, several throws may be written with nothing between. */
  readonly throwSize?: number;
  /** The type of move that another player's line implies, such as `'stand'`. */
  readonly implied?: string;
  /**
   * Marks a game in which a turn improves one hand. The whole hand may then be written after a
   * keep, or only the last one, as in `4 4 4 2 5 in 2 rolls`, and a needless stand does no harm.
   */
  readonly buildsHand?: true;
  /** The types of move whose numbers can be above 9, so that `12` is not `1 2`. */
  readonly wholeNumbers?: readonly string[];
  /** Whether, after such a verb, `6+4` is the one number 10. */
  readonly sums?: boolean;
  /** The rule to cite for keeping dice that are not on the table. */
  readonly keepRule?: string;
  /** The rule to cite when someone claims a game that is not over. */
  readonly winRule?: string;
  /** Letters or marks that stand for faces. Single letters may be written together. */
  readonly symbols?: Readonly<Record<string, Face>>;
  /** The option that is set by a numbered Round line above the play. */
  readonly roundOption?: string;
  /** The option that `Kari 2, Ola 1` sets above the play, or `null`. The default is the first `'per-seat'` one. */
  readonly positionOption?: string | null;
  /** The presets that a table may mean when it calls the game by another name than its title. */
  readonly possiblePresets?: readonly string[];
  /** Options whose name, in a sentence, may as well mean another option. That leaves a text in doubt. */
  readonly looseOptions?: readonly string[];
  /** What can be claimed, by type, besides who won, whose turn it is, a count and the dice. */
  readonly claims?: Readonly<Record<string, ClaimCheck<State, Move, Event>>>;
  /** For a game whose score can be kept without its dice. */
  readonly scorekeeping?: Scorekeeping<State, Move, Event>;
  /** The number of the round, if it has begun and nobody has moved in it. A Round line is written. */
  roundOpened?(this: void, state: State): number | null;
  /** The rule by which no new round can begin yet. */
  roundRule?(this: void, state: State): string | null;
  /** Throws the refusal for one more roll by a player whose turn has just ended by itself. */
  checkExtraRoll?(this: void, state: State, seat: Seat): void;
  /** How likely a player is to have kept these dice, where a text does not say. Higher is likelier. */
  keepWorth?(this: void, state: State, keep: readonly boolean[]): number;
  /** The move that a phrase spells, for a move with other fields than a {@link KitMove}'s. */
  read?(this: void, state: State, phrase: Phrase): Move | undefined;
  /** The numbers to write after the verb of such a move. */
  write?(this: void, state: State, move: Move): readonly number[] | undefined;
}
