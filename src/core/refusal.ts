import type { Seat } from './seating.js';

/**
 * What a value should have been: of another `type`, one of some choices, a number in a `range`, a
 * list of some `length` or `total`, a fit `name`, not the `same-name` as another, or no `unknown`
 * option. A `stray-list` is a list in a field that the move does not have, and an `unknown-key` or
 * `unknown-placeholder` is a slip in a language.
 *
 * @group Refusals
 */
export type Expectation =
  | { readonly reason: 'type' | 'name' | 'same-name' }
  | { readonly reason: 'choice'; readonly choices: readonly (string | number | boolean)[] }
  | {
      readonly reason: 'range' | 'length' | 'total';
      readonly min: number;
      readonly max: number;
      /** What a number in the range must be a multiple of, if not just any will do. */
      readonly step?: number;
      /** How many entries there were, in a list of the wrong length. */
      readonly length?: number;
    }
  | {
      readonly reason: 'unknown';
      /** The option that was probably meant, if one is near. */
      readonly nearest?: string;
      /** Every option, if none is near. */
      readonly known?: readonly string[];
    }
  | {
      readonly reason: 'unknown-key' | 'unknown-placeholder';
      /** The one in the English catalogue that is most like it, if that has any. */
      readonly nearest?: string;
    }
  | {
      readonly reason: 'stray-list';
      /** The fields of the move that were read. */
      readonly known: readonly string[];
    };

/**
 * Why a game's rules forbid a move. Each game has a type of its own that lists its reasons, such as
 * {@link HorseIllegalMove}.
 *
 * @group Refusals
 */
export interface IllegalMove {
  /** A name for the cause, to switch on. */
  readonly reason: string;
  /** The numbers behind it, such as how many points are missing. */
  readonly facts?: Readonly<Record<string, number>>;
  /** For the reason `'roll-limit'`, the most rolls allowed. */
  readonly limit?: number;
}

/**
 * A wrong value in some input.
 *
 * @group Refusals
 */
export type InputFault = Expectation & {
  /** The option, field or argument at fault. */
  readonly field: string;
  /** A short, printable description of what it held. */
  readonly found: string;
  /** What was thrown, if the fault is an error in a game's own code. */
  readonly cause?: string;
};

/**
 * What each refusal code carries in `details`.
 *
 * @group Refusals
 */
export interface RefusalDetails<Illegal extends IllegalMove = IllegalMove> {
  /** The move or action is malformed. */
  readonly 'bad-action': InputFault;
  /** The game has ended. */
  readonly 'game-over': object;
  /** `seat` moved while `turn` was to play. */
  readonly 'out-of-turn': { readonly seat: Seat; readonly turn: Seat };
  /** The rules forbid the move of `seat`. */
  readonly 'illegal-move': Illegal & { readonly seat: Seat };
  /** The faces are missing, too many or too few, or one of them is not 1 to 6. */
  readonly 'bad-faces': InputFault;
  /** An option or argument is unknown or has a wrong value. */
  readonly 'bad-options': InputFault;
  /** A stored state, or saved dice, cannot be what it claims to be. */
  readonly 'bad-state': { readonly field: string };
  /** A record is malformed, or belongs to another game or format. */
  readonly 'bad-record': { readonly field: string };
  /**
   * A text cannot be read, or says what cannot be. `text` is an excerpt of it. `hint` is the game,
   * player or dice that the reason is about, or empty.
   */
  readonly 'bad-notation': {
    readonly line: number;
    readonly reason: NotationFault;
    readonly text: string;
    readonly hint: string;
  };
  /** A text was not read whole, or can be read in ways that disagree. `text` is where that begins. */
  readonly unsure: { readonly line: number; readonly text: string };
  /** The play is legal, but the claim in `text` is false. */
  readonly 'false-claim': { readonly line: number; readonly text: string };
  /** Scripted dice have too few faces left. */
  readonly 'dice-exhausted': { readonly wanted: number; readonly left: number };
  /** The input passes one of the library's limits. */
  readonly 'too-large': {
    readonly what:
      | 'actions'
      | 'dice'
      | 'notation'
      | 'lines'
      | 'words'
      | 'line'
      | 'loose-ends'
      | 'claims'
      | 'contenders';
    readonly limit: number;
  };
  /** The library cannot do this with the named option, or without the named platform feature. */
  readonly unsupported: { readonly feature: string };
}

/**
 * What is wrong with a text.
 *
 * @group Refusals
 */
export type NotationFault =
  'not-text' | 'no-game' | 'no-players' | 'bad-move' | 'not-on-table' | 'round-early';

/**
 * The kinds of refusal.
 *
 * @group Refusals
 */
export type RefusalCode = keyof RefusalDetails;

/**
 * Why the library said no, as plain JSON. Narrow on `code` to get typed `details`.
 *
 * @group Refusals
 */
export type Refusal<
  Code extends RefusalCode = RefusalCode,
  Illegal extends IllegalMove = IllegalMove,
> = {
  [Each in Code]: {
    /** The kind of refusal. */
    readonly code: Each;
    /** The id of the rule that was broken, if the cause is a rule of the game. */
    readonly rule: string | null;
    /** The cause and the mend, in English. `explain` words it for players. */
    readonly message: string;
    /** The cause as data, with the `line` at fault if the input was notation. */
    readonly details: RefusalDetails<Illegal>[Each] & { readonly line?: number };
  };
}[Code];
