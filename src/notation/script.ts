// What stage 3 makes of a text: its settings, and its moves and claims in order.
import type { Place } from './scan.js';

/** Who a statement is about. Statements with the same subject share one of these. */
export interface Who {
  readonly name: string;
  /** Another player who may be meant, where the text has a pronoun or no subject. */
  readonly or: string | null;
}

/** Some dice, as they are spoken of. */
export interface Dice {
  /** One die for each of these. */
  readonly faces: readonly number[];
  /** Every die that shows one of these, as in "the fives". */
  readonly every: readonly number[];
  readonly shape: 'all' | 'allBut' | 'none' | 'rest' | 'them' | 'pair' | 'pairs' | 'triple' | null;
  /** How many, as in "the other three". */
  readonly count: number | null;
  /** Whether they are spoken of as dice that lie on the table: "the 3 2 1". */
  readonly isKnown: boolean;
  /** Whether they are given in words, as "three fours" are. */
  readonly isDescribed: boolean;
}

/** No dice in particular. */
export const ANY_DICE: Dice = {
  faces: [],
  every: [],
  shape: null,
  count: null,
  isKnown: false,
  isDescribed: false,
};

interface Said {
  readonly place: Place;
  readonly who: Who;
  /** Whether it is written as the strict form writes it, so that it can mean nothing else. */
  readonly isExact: boolean;
}

/** Which roll of its turn a text says that a throw is. */
export interface Count {
  readonly nth: number;
  /** Whether it says that the turn ended there, as "in 2 rolls" does. */
  readonly isFinal: boolean;
  readonly place: Place;
}

/** A throw, with the faces that came up. */
export interface Throw extends Said {
  readonly kind: 'throw';
  readonly faces: readonly number[];
  /** What brings the faces in: a verb of throwing, of throwing again, of getting, of having, or of ending with. */
  readonly cue: 'roll' | 'reroll' | 'got' | 'has' | 'ends' | 'none';
  readonly isDescribed: boolean;
  /** Whether it may as well be a remark, as the 21 in "Is that 21?" or the end of "that's five twos". */
  readonly isStray: boolean;
  readonly count: Count | null;
}

/** Dice that are set aside, or picked up to be thrown. */
export interface Choice extends Said {
  readonly kind: 'keep' | 'pickUp';
  readonly dice: Dice;
}

/** Any other move. */
export interface OtherMove extends Said {
  readonly kind: 'move';
  readonly type: string;
  readonly numbers: readonly number[];
}

/** A claim. */
export interface Assertion extends Said {
  readonly kind: 'claim';
  readonly type: string;
  readonly numbers: readonly number[];
  readonly faces: readonly number[];
  readonly whom: string | null;
  readonly isDenied: boolean;
  /** Whether nothing ties it to its player or its moment, as in "a full house beats that". */
  readonly isLoose: boolean;
  /** Whether more is said of it, as in "a straight is 1500", which need not be about any throw. */
  readonly isTopic?: boolean;
  /** Whether it stands in a question, so that nobody may be claiming it. */
  readonly isAsked?: boolean;
  /** Whether it may be a scorekeeper's line, and so stand for a move. One that somebody says is not. */
  readonly mayKeepScore: 'surely' | 'perhaps' | false;
}

/** The start of a round. */
export interface RoundMark {
  readonly kind: 'round';
  readonly place: Place;
  readonly round: number | null;
}

/** A part of the play. */
export type Statement = Throw | Choice | OtherMove | Assertion | RoundMark;

/** A value for an option. Players are given by name. */
export interface Setting {
  readonly option: string;
  readonly value: unknown;
  readonly place: Place;
  /** Whether it is written with a key and a colon. */
  readonly isKeyed?: boolean;
}

/** One player's part of an option that has a value for each seat. With no name, it is everyone else's. */
export interface Share extends Setting {
  readonly name: string | null;
}

/** Some players in a row. */
export interface NameList {
  readonly names: readonly string[];
  readonly place: Place;
  /** Whether the text says that these are the players, or their order. */
  readonly isKeyed: boolean;
  /** Whether each name has a line of its own, so that the next line may go on with the list. */
  readonly isColumn: boolean;
}

/** On which side of another a player sits. */
export interface Side {
  readonly name: string;
  readonly of: string;
  readonly isLeft: boolean;
  readonly place: Place;
}

/** What can leave a whole reading in doubt. */
export type DoubtKind =
  | 'subject'
  | 'no-subject'
  | 'name'
  | 'stranger'
  | 'few-players'
  | 'seating'
  | 'late'
  | 'twice'
  | 'position'
  | 'preset'
  | 'option'
  | 'kept'
  | 'kept-too'
  | 'kept-or-thrown'
  | 'picked-up'
  | 'hand-or-roll'
  | 'extra-roll'
  | 'same-turn'
  | 'count'
  | 'number'
  | 'uncounted'
  | 'some-dice'
  | 'mid-turn'
  | 'unended'
  | 'question'
  | 'total-or-claim'
  | 'lesser-move';

/** Something that the reader had to guess. */
export interface Guess {
  readonly kind: DoubtKind;
  readonly place: Place;
  /** In how many ways it can be read. With 1, the other ways are not known, so the doubt stands. */
  readonly ways: number;
}

/** A parsed text. */
export interface Script {
  readonly settings: Setting[];
  /** Here `option` is the name of a preset. */
  readonly presets: Setting[];
  readonly shares: Share[];
  readonly lists: NameList[];
  readonly sides: Side[];
  /** How many play, if a number says so. */
  size: Setting | null;
  /** Where the game goes by another name than its title. */
  otherName: Place | null;
  readonly statements: Statement[];
  /** Each player that the text speaks of, with the first place. */
  readonly mentions: Map<string, Place>;
  readonly guesses: Guess[];
  readonly passedOver: Place[];
}

/** The script of an empty text. */
export function emptyScript(): Script {
  const lists = {
    settings: [],
    presets: [],
    shares: [],
    lists: [],
    sides: [],
    statements: [],
    guesses: [],
    passedOver: [],
  };
  return { ...lists, size: null, otherName: null, mentions: new Map() };
}
