import type { GameMove, GameState } from '../core/game.js';
import type { Refusal } from '../core/refusal.js';
import type { Seat } from '../core/seating.js';
import type { Phrasebook } from '../words/phrasebook.js';
import type { Hint, KitEvent, KitMove } from './parts.js';

/**
 * Gives the name of a seat.
 *
 * @group Kits
 */
export type Namer = (seat: Seat) => string;

/**
 * A remark on one line of a text.
 *
 * @group Referee
 */
export interface Note {
  /** The line, from 1. */
  readonly line: number;
  /** The remark. */
  readonly text: string;
}

/**
 * A jotted game as the referee has read it, for a game's `notes`.
 *
 * @group Kits
 */
export interface JudgedGame<State> {
  /** The table at the end of the text, or at its fault. */
  readonly state: State;
  /** The line of the last action, or `null` if there is none. */
  readonly line: number | null;
  /** Whether the game came as a JSON record, to which nobody adds lines. */
  readonly isRecord: boolean;
  /** The options that the text itself set, each with its line. A preset is under `rules`. */
  readonly settings: Readonly<Partial<Record<string, { line: number; text: string }>>>;
  /** The same text under some other options, as far as it is then legal. */
  under(this: void, options: object): Pick<JudgedGame<State>, 'state' | 'line'> | null;
}

/**
 * A hand of any game, such as a {@link Hand} of Horse.
 *
 * @group Kits
 */
export interface KitHand {
  /** The kind of hand. */
  readonly category: string;
  /** Its dice. */
  readonly faces: readonly number[];
}

/**
 * Chooses a game's messages and their values, once for all languages. A game needs one only where
 * a sentence depends on the facts: where a method is missing or gives `undefined`, the referee says
 * the message `events.<type>` or `refusals.<reason>`, or else uses plain words of its own.
 *
 * @group Kits
 */
export interface Narrator<
  State extends GameState = GameState,
  Move extends GameMove = KitMove,
  Event extends KitEvent = KitEvent,
  Key extends string = string,
> {
  /** What happened, as a sentence. */
  event?(this: void, event: Event, words: Phrasebook<Key>, name: Namer): string | undefined;
  /** Why something was refused, for a refusal that cites one of the game's rules or options. */
  refusal?(this: void, refusal: Refusal, words: Phrasebook<Key>, name: Namer): string | undefined;
  /** A rule's text, where it is put together from several messages. `rules` has every house rule. */
  rule?(
    this: void,
    id: Event['rule'],
    rules: State['rules'],
    words: Phrasebook<Key>,
  ): string | undefined;
  /** A hand of this game, as a phrase that fits inside a sentence. */
  hand?(this: void, hand: KitHand, words: Phrasebook<Key>): string | undefined;
  /** A move as a phrase. By default it is what a player would type, such as `keep 5 5, roll`. */
  move?(this: void, state: State, move: Move, words: Phrasebook<Key>): string | undefined;
  /** What a hinted move is worth, in sentences. The referee has words for a `'chance'`. */
  worth?(
    this: void,
    worth: NonNullable<Hint['worth']>,
    words: Phrasebook<Key>,
    state: State,
  ): string | undefined;
  /** How the game stands, in sentences. By default it is the view's first count. */
  standing?(this: void, state: State, words: Phrasebook<Key>, name: Namer): string | undefined;
  /** What the player on turn needs to know, such as the dice they hold, in sentences. */
  turn?(this: void, state: State, words: Phrasebook<Key>, name: Namer): string | undefined;
  /** What a refused action leaves in place, such as whose hand stands as what, in sentences. */
  aftermath?(
    this: void,
    state: State,
    refusal: Refusal,
    words: Phrasebook<Key>,
    name: Namer,
  ): string | undefined;
  /** What a table may still want to argue about. */
  notes?(this: void, game: JudgedGame<State>, words: Phrasebook<Key>, name: Namer): readonly Note[];
  /** A comment for notation to write after an event. */
  comment?(this: void, event: Event, words: Phrasebook<Key>): string | undefined;
}
