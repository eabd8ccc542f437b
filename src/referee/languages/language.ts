import type { NotationFault, Refusal, RefusalCode, RefusalDetails } from '../../core/refusal.js';
import type { Seat } from '../../core/seating.js';
import type { AcesEvent } from '../../games/aces/types.js';
import type { TieRule } from '../../games/horse/options.js';
import type { HorseEvent } from '../../games/horse/types.js';
import type { AceRank, Hand } from '../../games/horse/hands/hand.js';
import type { RuleId, RULES } from '../rules.js';
import type { Choice, Key } from '../terms.js';

/** An event of either game. */
export type GameEvent = AcesEvent | HorseEvent;

/** The events of one type. */
export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

/** Gives the name of a seat. */
export type Namer = (seat: Seat) => string;

/** The rules that can decide between two hands. */
export type HandRuleId = `horse.${
  | 'ranking'
  | 'no-straights'
  | 'nothing'
  | 'higher-faces'
  | 'ace-rank'
  | 'kickers'
  | 'wild-best'
  | 'ties'}`;

/** All that the referee can say. A language that lacks any of it does not compile. */
export interface Language {
  /** A ruling must say why. */
  readonly rules: {
    readonly [Id in RuleId]: (typeof RULES)[Id][0] extends 'ruling'
      ? readonly [title: string, text: string, why: string]
      : readonly [title: string, text: string];
  };
  readonly events: {
    readonly [Type in GameEvent['type']]: (event: EventOf<Type>, name: Namer) => string;
  };
  readonly refusals: {
    readonly [Code in RefusalCode]: (refusal: Refusal<Code>, name: Namer) => string;
  };
  /** A phrase that fits inside a sentence. */
  readonly hand: (hand: Hand) => string;
  /** The name of a seat that has none. */
  readonly player: (number: number) => string;
  readonly atLine: (line: number, text: string) => string;
  readonly notation: NotationWords;
  readonly settle: SettleWords;
  readonly judge: JudgeWords;
}

/** The words of a line of play. */
type PlayWord = 'round' | 'keep' | 'roll' | 'stand' | 'and';

/** The words of notation, which are a stored format: add to them, but never change one. */
export interface NotationWords {
  readonly keys: Readonly<Record<Key, string>>;
  readonly values: Readonly<Record<`${Choice}`, string>>;
  /** Other words for the same, divided by spaces. They are read, but not written. */
  readonly synonyms: Readonly<Partial<Record<Key | `${Choice}` | PlayWord, string>>>;
  readonly round: string;
  readonly keep: string;
  readonly roll: string;
  readonly stand: string;
  /** May stand between the parts of a move. */
  readonly and: string;
  /** Written as a comment only. */
  readonly playoff: string;
  readonly faults: Readonly<
    Record<NotationFault, (details: RefusalDetails['bad-notation']) => string>
  >;
}

interface SettleWords {
  readonly hand: (letter: string) => string;
  /** `counted` is given if wild aces have changed the faces. */
  readonly holds: (name: string, hand: string, faces: string, counted: string | null) => string;
  /** `winner` is `null` for a tie, here and in `otherwise`. */
  readonly outcome: (winner: string | null) => string;
  readonly because: (kickers: boolean, aces: AceRank) => Readonly<Record<HandRuleId, string>>;
  readonly ties: Readonly<Record<TieRule, string>>;
  readonly changes: Readonly<Record<AceRank | `${boolean}`, string>>;
  readonly otherwise: (change: string, winner: string | null) => string;
}

interface JudgeWords {
  readonly cite: (title: string, id: string) => string;
  readonly finished: string;
  readonly unfinished: (name: string) => string;
  readonly horses: (scores: string) => string;
  /** Words in a title that suggest it was meant as a house rule. */
  readonly houseRule: RegExp;
  readonly title: string;
  /** For a name that may have been meant as two. */
  readonly onePlayer: (name: string) => string;
  /** A line that was read as opening a round, or as a roll in the last one, and could be the other. */
  readonly doubts: Readonly<Record<'new-round' | 'same-turn', (name: string) => string>>;
  readonly ifStands: (name: string, outcome: string) => string;
  readonly bestSoFar: (names: readonly string[]) => string;
  /** `loser` is `null` if the game would not be over. */
  readonly otherReading: (ending: string, loser: string | null) => string;
}
