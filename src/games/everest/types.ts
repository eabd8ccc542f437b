import type { Face } from '../../core/faces.js';
import type { GameMove, GameResult, GameState } from '../../core/game.js';
import type { Seat } from '../../core/seating.js';
import type { EverestRules } from './options.js';
import type { EverestSheet } from './sheet.js';

/**
 * The id of a rule of Everest.
 *
 * @group Everest
 */
export type EverestRuleId =
  | 'everest.sheet'
  | 'everest.throw'
  | 'everest.cross'
  | 'everest.several'
  | 'everest.must'
  | 'everest.win';

/**
 * A table of Everest.
 *
 * @group Everest
 */
export interface EverestState extends GameState {
  /** Always `'everest'`. */
  readonly game: 'everest';
  /** The house rules. */
  readonly rules: EverestRules;
  /** The sheet of each seat. */
  readonly sheets: readonly EverestSheet[];
  /** The throw that awaits a cross. It is empty when a throw is due. */
  readonly faces: readonly Face[];
  /** The latest throw and the numbers it has crossed off, or `null` before the first. */
  readonly lastThrow: {
    readonly seat: Seat;
    readonly faces: readonly Face[];
    readonly crossed: readonly number[];
  } | null;
}

/**
 * The move that crosses numbers off in Everest.
 *
 * @group Everest
 */
export interface EverestCross extends GameMove<'cross'> {
  /** The numbers on the sheet, in any order. The library gives them ascending. */
  readonly numbers: readonly number[];
}

/**
 * What a player chooses in Everest: to roll, and then what to cross off.
 *
 * @group Everest
 */
export type EverestMove = GameMove<'roll'> | EverestCross;

/**
 * A move of Everest, with the three faces of a roll.
 *
 * @group Everest
 */
export type EverestAction =
  (GameMove<'roll'> & { readonly faces: readonly number[] }) | EverestCross;

/**
 * Something that happened in Everest, with the rule that made it happen.
 *
 * @group Everest
 */
export type EverestEvent = { readonly rule: EverestRuleId } & (
  | {
      readonly type: 'rolled';
      readonly seat: Seat;
      readonly faces: readonly Face[];
      /** The same faces, under the name that they have in every game. */
      readonly thrown: readonly Face[];
    }
  | {
      readonly type: 'crossed';
      readonly seat: Seat;
      readonly numbers: readonly number[];
      /** How many crosses that sheet still needs. */
      readonly open: number;
    }
  | { readonly type: 'passed'; readonly seat: Seat }
  | ({ readonly type: 'game-over' } & GameResult)
);

/**
 * Why Everest forbids a move: the `details` of an `illegal-move`.
 *
 * | `reason` | The player |
 * | --- | --- |
 * | `'not-rolled'` | Crosses off before throwing |
 * | `'has-rolled'` | Throws again |
 * | `'no-numbers'` | Crosses nothing off, but could |
 * | `'only-one'` | Crosses off several numbers at a table that allows one |
 * | `'die-used-twice'` | Crosses off numbers that the dice can make, but not all at once |
 * | `'cannot-make'` | Crosses off a `number` that the dice cannot make |
 * | `'not-open'` | Crosses off a `number` more often than it is `open` |
 *
 * @group Everest
 */
export type EverestIllegalMove =
  | { readonly reason: 'not-rolled' | 'has-rolled' | 'no-numbers' | 'only-one' | 'die-used-twice' }
  | { readonly reason: 'cannot-make'; readonly facts: { readonly number: number } }
  | {
      readonly reason: 'not-open';
      readonly facts: { readonly number: number; readonly open: number };
    };
