import type { GameMove, GameState } from '../core/game.js';
import type { Refusal } from '../core/refusal.js';
import type { Seat } from '../core/seating.js';
import type { Hint, KitEvent, KitMove } from './parts.js';

/**
 * Gives the name of a seat.
 *
 * @group Kits
 */
export type Namer = (seat: Seat) => string;

/**
 * The words of one rule.
 *
 * @group Kits
 */
export interface RuleWords {
  /** A heading of a few words. */
  readonly title: string;
  /** The rule itself. */
  readonly text: string;
  /** The reason for a ruling. */
  readonly why?: string;
}

/**
 * The words of one option. Case, spaces and hyphens do not matter when they are read.
 *
 * @group Kits
 */
export interface OptionWords {
  /** Its name in a form. */
  readonly label: string;
  /** What it means, in a sentence or two. */
  readonly help?: string;
  /** What stands before the colon in notation. The first is written. The default is the label. */
  readonly keys?: readonly string[];
  /** What people call it when they say it, as in "first to 3" or "ones are wild". */
  readonly also?: readonly string[];
  /**
   * For each choice, the words for it; the first is its label, and is written. One of several words
   * is also understood without the option's name. `true` and `false` need none.
   */
  readonly choices?: Readonly<Record<string, readonly string[]>>;
}

/**
 * What a player may call out after a throw.
 *
 * @group Kits
 */
export interface Call<Event> {
  /** The words for it. */
  readonly words: readonly string[];
  /** Whether the events of the call's line bear it out. */
  holds(this: void, events: readonly Event[]): boolean;
}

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
export interface Account<State> {
  /** The table at the end of the text, or at its fault. */
  readonly state: State;
  /** The line of the last action, or `null` if there is none. */
  readonly line: number | null;
  /** The options that the text itself set, each with its line. `game` and `rules` are among them. */
  readonly settings: Readonly<Partial<Record<string, { line: number; text: string }>>>;
  /** The same text under some other options, as far as it is then legal. */
  under(this: void, options: object): Pick<Account<State>, 'state' | 'line'> | null;
}

/**
 * A game in one language. Any of it may be left out, and a function may give `undefined`: then
 * English is tried, and after that the referee's own plain wording.
 *
 * @group Kits
 */
export interface GameWords<
  State extends GameState = GameState,
  Move extends GameMove = KitMove,
  Event extends KitEvent = KitEvent,
> {
  /** The game's name. Notation writes it. */
  readonly title?: string;
  /** Its other names, which notation reads too. */
  readonly otherNames?: readonly string[];
  /** What it is, in a sentence or two. */
  readonly summary?: string;
  /** The rules, by id. */
  readonly rules?: Readonly<Partial<Record<Event['rule'], RuleWords>>>;
  /** The options, by name. */
  readonly options?: Readonly<Record<string, OptionWords>>;
  /** For each preset, the words for it. The first is its label. */
  readonly presets?: Readonly<Record<string, readonly string[]>>;
  /** A label for each of the view's counts and totals. */
  readonly counts?: Readonly<Record<string, string>>;
  /** For each type of move, the words for it in notation. The first is written. `roll` needs none. */
  readonly verbs?: Readonly<Record<string, readonly string[]>>;
  /** Moves as a player would write them, to show to one whose line cannot be read. */
  readonly examples?: readonly string[];
  /** Words that suggest a house rule which no option covers. A line with one is never just skipped. */
  readonly ruleWords?: readonly string[];
  /** Words that may follow a throw and change nothing, such as "full house". */
  readonly remarks?: readonly string[];
  /** Remarks that claim something, such as "bunco". A false claim puts the verdict in doubt. */
  readonly calls?: readonly Call<Event>[];
  /** What happened, as a sentence. */
  event?(this: void, event: Event, name: Namer): string | undefined;
  /** Why something was refused, for a refusal that cites one of the game's rules or options. */
  refusal?(this: void, refusal: Refusal, name: Namer): string | undefined;
  /** A rule's text where the options in force make the usual one wrong. */
  ruleText?(this: void, id: Event['rule'], rules: Partial<State['rules']>): string | undefined;
  /** A move as a phrase. By default it is what a player would type, such as `keep 5 5, roll`. */
  move?(this: void, state: State, move: Move): string | undefined;
  /** What a hinted move is worth, as a sentence. */
  worth?(this: void, worth: NonNullable<Hint['worth']>): string | undefined;
  /** How the game stands, in sentences. By default it is the view's first count. */
  standing?(this: void, state: State, name: Namer): string | undefined;
  /** What the player on turn needs to know, such as the dice they hold, in sentences. */
  turn?(this: void, state: State, name: Namer): string | undefined;
  /** What a refused action leaves in place, such as whose hand stands as what, in sentences. */
  aftermath?(this: void, state: State, refusal: Refusal, name: Namer): string | undefined;
  /** What a table may still want to argue about. */
  notes?(this: void, account: Account<State>, name: Namer): readonly Note[] | undefined;
  /** A comment for notation to write after an event. */
  comment?(this: void, event: Event): string | undefined;
}
