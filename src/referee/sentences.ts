import type { InputFault, NotationFault, RefusalDetails } from '../core/refusal.js';

/**
 * What is known about a line that cannot be read, with the words that a sentence about it needs.
 *
 * @group Languages
 */
export interface LineFault {
  /** Why it cannot be read. */
  readonly reason: NotationFault;
  /** An excerpt of what is written. */
  readonly text: string;
  /** The setting, player, dice or round that the reason is about, in this language, or empty. */
  readonly hint: string;
  /** What could have stood there: the names of games, the choices of a setting, or moves. */
  readonly offers: readonly string[];
  /** Whether it is a move that a player typed on their turn, so that no dice are thrown yet. */
  readonly isTyped: boolean;
}

/**
 * What a referee says in any game. Names, labels and the like come ready for use. A function that
 * takes a reason may give `undefined` for one that it has no words for: then English is used.
 *
 * @group Languages
 */
export interface Sentences {
  /** The name of a seat that has none, from 1. */
  readonly player: (number: number) => string;
  /** Says which line of notation a text is about. */
  readonly atLine: (line: number, text: string) => string;
  /** Says which action of a record a text is about, from 1. */
  readonly atAction: (action: number, text: string) => string;
  /** Points to a rule. */
  readonly cite: (title: string, id: string) => string;

  /** A throw, in a game that has no words for it. */
  readonly rolled: (name: string, faces: string) => string;
  /** How a game ended. */
  readonly result: (winners: readonly string[], losers: readonly string[]) => string;
  /** Whose turn it is. */
  readonly toPlay: (name: string) => string;
  /** A hinted move. */
  readonly best: (move: string) => string;

  /** A wrong value. `label` is what players call the field. */
  readonly badValue: (fault: InputFault, label: string) => string | undefined;
  /** A line that cannot be read. */
  readonly badLine: (fault: LineFault) => string | undefined;
  /** The line as it should be. */
  readonly mend: (line: string) => string;
  /** A move after the end. */
  readonly gameOver: string;
  /** A move out of turn. */
  readonly outOfTurn: (name: string, onTurn: string) => string;
  /** A move that the game has no words against. `message` is the refusal's own, in English. */
  readonly illegal: (name: string, message: string) => string;
  /** A stored state or record that cannot be opened. */
  readonly damaged: (what: 'state' | 'record', field: string) => string;
  /** A text that begins as a JSON record, but is none. */
  readonly notJson: string;
  /** Scripted dice that have run out. */
  readonly exhausted: (wanted: number, left: number) => string;
  /** Input past a limit. */
  readonly tooLarge: (what: RefusalDetails['too-large']['what'], limit: number) => string;
  /** What cannot be done with an option, or on this platform. */
  readonly unsupported: (feature: string, label: string) => string;

  /** A legal game that is over. */
  readonly finished: string;
  /** A legal game that is not. */
  readonly unfinished: (name: string) => string;
  /** The remedy for a throw with the wrong number of dice. */
  readonly throwAgain: string;
  /** The remedy for any other broken rule. */
  readonly doesNotCount: string;
  /** The position, if the text gives only the hand after the roll that does not count. */
  readonly handUnknown: string;

  /** A note on a line that is passed over. */
  readonly skipped: (text: string) => string;
  /** A note on a text that lists no players. */
  readonly playersAssumed: (names: readonly string[]) => string;
  /** A note on a name that may have been meant as two. */
  readonly oneName: (name: string) => string;

  /** The doubt over a throw that could open a round, by how it was read. */
  readonly roundDoubt: (name: string, taken: 'new-round' | 'same-turn') => string;
  /** The doubt over words that may be a house rule. */
  readonly ruleDoubt: (text: string) => string;
  /** The doubt over a title or comment that would fault the game if it counted. */
  readonly titleDoubt: (text: string) => string;
  /** The doubt over a `#` in the list of players. */
  readonly commentDoubt: (text: string) => string;
  /** The doubt over a call, such as "bunco", that the dice do not bear out. */
  readonly callDoubt: (call: string) => string;
  /** The doubt over two names that are nearly the same. */
  readonly nameDoubt: (name: string, like: string) => string;
  /** A reading of a line in doubt. It is a clause, such as "it opens round 2". */
  readonly opensRound: (round: number) => string;
  /** Another such reading. */
  readonly sameTurn: string;
  /** Another such reading. */
  readonly changesNothing: string;
  /** Another such reading. */
  readonly means: (line: string) => string;
  /** Another such reading. */
  readonly playersAre: (names: readonly string[]) => string;
  /** What to type to settle on a reading: a line in place of the one in doubt, above it or above the play, or words to take out. */
  readonly settleBy: (edit: 'replace' | 'insert' | 'header' | 'remove', text: string) => string;
  /** A reading, its verdict, and how to settle on it. */
  readonly reading: (reading: string, answer: string, settleBy: string) => string;
}
