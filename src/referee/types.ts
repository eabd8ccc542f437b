import type { GameState } from '../core/game.js';
import type { Refusal } from '../core/refusal.js';
import type { Kit } from '../kits/kit.js';
import type { KitHand, Note } from '../kits/narrator.js';
import type { Hint, KitEvent, KitMove } from '../kits/parts.js';
import type { GameRecord } from '../records/record.js';
import type { Review } from '../table/review.js';
import type { Language } from '../words/language.js';
import type { Wording } from './wording.js';

/**
 * What a verdict comes to.
 *
 * | Outcome | When |
 * | --- | --- |
 * | `'legal'` | All was read, no rule is broken, and every claim holds |
 * | `'broken'` | All was read, and a player broke a rule |
 * | `'mistaken'` | All was read and the play is legal, but a claim is false |
 * | `'unsure'` | There is a reading, but words were passed over or another reading disagrees |
 * | `'unreadable'` | There is no game or no players, or the game cannot be started |
 *
 * @group Referee
 */
export type Outcome = 'legal' | 'broken' | 'mistaken' | 'unsure' | 'unreadable';

/**
 * A part of a text, for a page to mark.
 *
 * @group Referee
 */
export interface Stretch {
  /** Its line, from 1. */
  readonly line: number;
  /** The index of its first character in the whole text. */
  readonly start: number;
  /** The index just past its last. */
  readonly end: number;
  /** What it says, with any control characters replaced. */
  readonly text: string;
}

/**
 * A claim in a text, such as "Ola wins", once it has been checked.
 *
 * @group Referee
 */
export interface JudgedClaim extends Stretch {
  /** Whether it is true. */
  readonly holds: boolean;
  /** The rule that decides it. */
  readonly rule: string | null;
  /** What is true, in sentences. */
  readonly truth: string;
}

/**
 * Why a verdict is `'unsure'`.
 *
 * @group Referee
 */
export interface Doubt {
  /** The line of the first doubt, or of the first word passed over. */
  readonly line: number;
  /** What is in doubt, in a sentence or two. */
  readonly text: string;
  /** The likeliest reading, and then any that disagree with it. */
  readonly readings: readonly {
    /** The reading, in a few words fit for a button. */
    readonly label: string;
    /** The outcome under it. */
    readonly outcome: Exclude<Outcome, 'unsure'>;
    /** The verdict under it. */
    readonly answer: string;
    /** The reading in the strict form, with its claims. Judge this to confirm it. */
    readonly notation: string;
  }[];
}

/**
 * What a referee makes of a game. Lines count from 1; in a record, each action is a line. If it is
 * unsure, `state`, `lines` and `claims` are those of the likeliest reading.
 *
 * @group Referee
 */
export interface Verdict<State = GameState> {
  /** What it comes to. Only `'legal'` is an all-clear. */
  readonly outcome: Outcome;
  /** The table as it stood at the end or at the fault, or `null` if the game cannot be started. */
  readonly state: State | null;
  /** The game retold: each event in words, with the line and the rule behind it. */
  readonly lines: readonly {
    readonly line: number;
    readonly text: string;
    readonly rule: string;
  }[];
  /** The claims, up to the first broken rule. */
  readonly claims: readonly JudgedClaim[];
  /** The words that were not understood, or that nothing used. */
  readonly passedOver: readonly Stretch[];
  /** What was assumed, and what a table may still want to argue about. */
  readonly notes: readonly Note[];
  /** What stands in the way of an all-clear, and its line. It is `null` only for `'legal'`. */
  readonly refused: { readonly line: number; readonly refusal: Refusal } | null;
  /** What makes the outcome `'unsure'`, or else `null`. */
  readonly doubt: Doubt | null;
  /** The verdict in a few sentences. */
  readonly text: string;
}

/**
 * One rule of any game or table, in words.
 *
 * @group Referee
 */
export interface Rule {
  /** What events and refusals cite. */
  readonly id: string;
  /** A heading of a few words. */
  readonly title: string;
  /** The rule itself. */
  readonly text: string;
  /** Whether the game's written rules say so, or they leave it open and the library decides. */
  readonly basis: 'written' | 'ruling';
  /** The reason for a ruling, or `null` for a written rule. */
  readonly why: string | null;
  /** The options that change the rule. */
  readonly options: readonly string[];
}

/**
 * The words for a menu of games, a settings form and a scoreboard.
 *
 * @group Referee
 */
export interface Description {
  /** The game's name. */
  readonly title: string;
  /** Its other names in this language. */
  readonly otherNames: readonly string[];
  /** What it is, in a sentence or two. */
  readonly summary: string;
  /** The words for each of the kit's options. */
  readonly options: Readonly<
    Record<
      string,
      {
        /** Its name in a form. */
        readonly label: string;
        /** What it means. It may be empty. */
        readonly help: string;
        /** What stands before the colon in notation. */
        readonly key: string;
        /** A label for each choice, by `String(choice)`. A seat option may have one for `null`. */
        readonly choices: Readonly<Record<string, string>>;
      }
    >
  >;
  /** A word for `roll` and for each other type of move that the game has words for, such as `stand`. */
  readonly moves: Readonly<Record<string, string>>;
  /** A label for each preset. */
  readonly presets: Readonly<Record<string, string>>;
  /** A label for each count and total of the view. */
  readonly counts: Readonly<Record<string, string>>;
}

/**
 * A review in words.
 *
 * @group Referee
 */
export interface ReviewText {
  /** Who had the best and the worst luck, and how sure the figures are. */
  readonly summary: string;
  /** Up to three moves, the costliest first, each with its index in the record's actions. */
  readonly costliest: readonly { readonly index: number; readonly text: string }[];
}

/**
 * The states of some kits.
 *
 * @group Referee
 */
export type StateOf<Kits extends Kit> = ReturnType<Kits['game']['start']>;

/**
 * The moves of the game, among some kits, that a state is of.
 *
 * @group Referee
 */
export type MoveOf<Kits extends Kit, State = StateOf<Kits>> = Kits extends unknown
  ? State extends StateOf<Kits>
    ? ReturnType<Kits['game']['parseMove']>
    : never
  : never;

/**
 * Puts games into words, and judges them. Its texts are plain, and may hold the players' names.
 * Every method but `judge` throws a {@link RuleError} for a game that it has no kit for.
 *
 * @group Referee
 */
export interface Referee<out Kits extends Kit = Kit> {
  /**
   * Retells a game up to its first fault, and sums it up. It takes notation, a record, or a record
   * as JSON text. It never throws: even a wrong wording comes back as a refusal, at line 1.
   */
  judge(this: void, game: string | GameRecord, wording?: Wording): Verdict<StateOf<Kits>>;
  /** Words an event or a refusal as sentences for the players, or a hand as a phrase. */
  explain(
    this: void,
    item: KitEvent | (KitEvent & Readonly<Record<string, unknown>>) | Refusal | KitHand,
    wording?: Wording,
  ): string;
  /** A game's rules in an order fit for learning it, and then those of any table. */
  rulebook(this: void, game: string, wording?: Wording): readonly Rule[];
  /**
   * The rules that answer a question in any of the referee's languages: at most three, best first,
   * and none if no rule fits. The game is the one that the question names, or else the wording's, or
   * else any. It throws `bad-options` for anything but a text of at most 1000 characters.
   */
  ask(this: void, question: string, wording?: Wording): readonly Rule[];
  /** Turns a jotted game into a record, or throws if it is unreadable, in doubt or illegal. */
  parseNotation(
    this: void,
    text: string,
  ): GameRecord<Parameters<Kits['game']['start']>[0], ReturnType<Kits['game']['act']>>;
  /** Writes a legal record in the strict form. The wording's `players` replace the record's. */
  formatNotation(this: void, record: GameRecord, wording?: Wording): string;
  /** A game's names, and a label for each option, choice, move, preset and count. */
  describe(this: void, game: string, wording?: Wording): Description;
  /** The id of the game that goes by a name in any language, or `null` if none does. */
  findGame(this: void, name: string): string | null;
  /**
   * The move that a player on turn means by some words, such as `keep 5 5`. Bare numbers are the
   * dice to keep, or in Everest the numbers to cross off. A score sheet's line is a move too.
   * Whether the move is legal is for the game to say.
   */
  readMove<State extends StateOf<Kits>>(
    this: void,
    state: State,
    text: string,
  ): MoveOf<Kits, State>;
  /** The same, for a state of a game that is chosen at run time. */
  readMove(this: void, state: GameState, text: string): KitMove;
  /** A move as a player would type it, such as `keep 5 5, roll`. */
  explainMove(this: void, state: GameState, move: KitMove, wording?: Wording): string;
  /** A kit's hint as sentences: the move, and what it is worth. */
  explainHint(this: void, state: GameState, hint: Hint, wording?: Wording): string;
  /** The review of a record in words: who was lucky, and the costliest moves with what was better. */
  explainReview(this: void, record: GameRecord, review: Review, wording?: Wording): ReviewText;
  /** How a game stands: who is to play or has won, the turn under way, and the score. */
  status(this: void, state: GameState, wording?: Wording): string;
  /** The tag of the language that the referee answers a wording in, such as `'nb'` for `'no-NO'`. */
  languageOf(this: void, wording?: Wording): string;
  /**
   * All that the referee says and reads in a language, as JSON for a translator. English stands in for
   * what the language lacks, and is what an unknown tag gets.
   */
  words(this: void, tag?: string): Required<Language>;
}
