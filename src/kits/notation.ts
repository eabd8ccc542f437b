import type { ActionOf } from '../core/define-game.js';
import type { Face } from '../core/faces.js';
import type { NotationFault } from '../core/refusal.js';
import type { Seat } from '../core/seating.js';
import type { KitEvent } from './parts.js';

/**
 * One move as it is written, such as `keep 3 3, roll 1 4 6`.
 *
 * @group Kits
 */
export interface Phrase {
  /** The type of move. Bare faces are a `'roll'`, and `'keep'` means that no verb followed. */
  readonly verb: string;
  /** The numbers after the verb. For a roll, they are the faces thrown. */
  readonly numbers: readonly number[];
  /** The faces set aside. */
  readonly keep: readonly number[];
  /** The faces of which every die is set aside, as in "keep the fives". */
  readonly keepEvery: readonly number[];
  /** Which roll of the turn the text says that it is, if it says. */
  readonly nth: number | null;
  /** Whether its verb says that the turn has had a roll already, as "rerolls" does. */
  readonly again: boolean;
  /** Whether it gives the hand that a turn ended with, as in "4 4 4 2 5 in 2 rolls". */
  readonly final: boolean;
}

/**
 * A player's line.
 *
 * @group Kits
 */
export interface PlayLine {
  /** Tells it from a {@link RoundLine}. */
  readonly kind: 'play';
  /** The line's number, from 1. */
  readonly line: number;
  /** What it says, after the name. */
  readonly text: string;
  /** Whose line it is. */
  readonly seat: Seat;
  /** Its moves, in order. */
  readonly phrases: readonly Phrase[];
}

/**
 * A line that marks the start of a round.
 *
 * @group Kits
 */
export interface RoundLine {
  /** Tells it from a {@link PlayLine}. */
  readonly kind: 'round';
  /** The line's number, from 1. */
  readonly line: number;
  /** The round's number, if the line gives it. */
  readonly round: number | null;
}

/**
 * A throw that could open a round, or be one more roll in the same turn.
 *
 * @group Kits
 */
export interface RoundDoubt {
  /** The throw's line. */
  readonly entry: PlayLine;
  /** The round that it would open. */
  readonly round: number;
  /** Which roll of the turn it would be. */
  readonly nth: number;
  /** How it was read. */
  readonly taken: 'new-round' | 'same-turn';
}

/**
 * A jotted game as far as it has been played, for a game that plays its own lines.
 *
 * @group Kits
 */
export interface Sheet<State, Move> {
  /** The table now. */
  readonly state: State;
  /** The line of the latest action, or `null` before the first. */
  readonly lastLine: number | null;
  /** If play has yet to begin and the text does not set the option `first`, this line's player starts. */
  offerStart(entry: PlayLine): void;
  /** The action that a phrase spells now. It refuses the line if there is none. */
  actionOf(entry: PlayLine, phrase: Phrase): ActionOf<Move>;
  /** Plays an action, or refuses its line. A stand-in for a throw that is not written is not retold. */
  play(line: number, action: ActionOf<Move>, standIn?: boolean): void;
  /** Runs a check of the game's own, and lays its refusal at a line. */
  check(line: number, check: () => unknown): void;
  /** Refuses a line. With a `rule`, the verdict is that the rule was broken. */
  refuse(
    line: number,
    reason: NotationFault,
    details?: { readonly text?: string; readonly hint?: string; readonly rule?: string | null },
  ): never;
  /** Has the referee weigh both readings of a throw. */
  doubt(doubt: RoundDoubt): void;
}

/**
 * How a game's notation differs from the usual. With none of this, a line is a name and moves such
 * as `1 4 6`, `keep 3 3, roll 1 4 6`, `keep 5, bank` or `cross 10 2`, which become {@link KitMove}s.
 *
 * @group Kits
 */
export interface Notation<State, Move> {
  /** The dice in a full throw. If it is given, a line may hold several throws with no word between. */
  readonly throwSize?: number;
  /** Whether a throw may follow the kept dice with no verb between, as in `keep 133, 35`. */
  readonly runsOn?: boolean;
  /** The type of move that another player's line implies, if it is legal, such as `'stand'`. */
  readonly implied?: string;
  /** The types of move whose numbers can be above 9, so that `12` is not `1 2`. */
  readonly wholeNumbers?: readonly string[];
  /** Whether, after such a verb, `6+4` is the one number 10. */
  readonly sums?: boolean;
  /** The rule to cite for keeping dice that are not on the table. */
  readonly keepRule?: string;
  /** Letters, marks or words that stand for faces. Single characters may be written together. */
  readonly symbols?: Readonly<Record<string, Face>>;
  /** By their names in the vocabulary's `calls`, whether the events of a line bear a call out. */
  readonly calls?: Readonly<Record<string, (events: readonly KitEvent[]) => boolean>>;
  /** The option that is set by a numbered Round line above the play. */
  readonly roundOption?: string;
  /** The number of the round, if it has begun and nobody has moved in it. A Round line is written. */
  roundOpened?(this: void, state: State): number | null;
  /** The move that a phrase spells, for a move with other fields than a {@link KitMove}'s. */
  read?(this: void, state: State, phrase: Phrase): Move | undefined;
  /** The numbers to write after the verb of such a move. */
  write?(this: void, state: State, move: Move): readonly number[] | undefined;
  /** Plays all the lines, for a game in which a line's meaning depends on those around it. */
  play?(this: void, sheet: Sheet<State, Move>, entries: readonly (PlayLine | RoundLine)[]): void;
}
