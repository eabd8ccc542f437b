import type { Face } from '../../core/faces.js';
import type { GameMove, GameResult, GameState } from '../../core/game.js';
import type { Seat } from '../../core/seating.js';
import type { LcrRules } from './options.js';

/**
 * The id of a rule of LCR.
 *
 * @group LCR
 */
export type LcrRuleId = 'lcr.throw' | 'lcr.faces' | 'lcr.no-chips' | 'lcr.win' | 'lcr.not-offered';

/**
 * A table of LCR.
 *
 * @group LCR
 */
export interface LcrState extends GameState {
  /** Always `'lcr'`. */
  readonly game: 'lcr';
  /** The house rules. */
  readonly rules: LcrRules;
  /** How many chips each seat holds. */
  readonly chips: readonly number[];
  /** How many chips have gone to the centre. */
  readonly centre: number;
  /** The latest throw, or `null` before the first. */
  readonly lastThrow: { readonly seat: Seat; readonly faces: readonly Face[] } | null;
}

/**
 * The only move in LCR: throw a die for each of your chips, three at most.
 *
 * @group LCR
 */
export type LcrMove = GameMove<'roll'>;

/**
 * A throw, with its faces.
 *
 * @group LCR
 */
export interface LcrAction extends LcrMove {
  /** One to three faces. A 4 is left, a 5 centre, a 6 right, and the others are dots. */
  readonly faces: readonly number[];
}

/**
 * Something that happened in LCR, with the rule that made it happen.
 *
 * @group LCR
 */
export type LcrEvent = { readonly rule: LcrRuleId } & (
  | {
      readonly type: 'rolled';
      readonly seat: Seat;
      readonly faces: readonly Face[];
      /** The same faces, under the name that they have in every game. */
      readonly thrown: readonly Face[];
    }
  | {
      readonly type: 'chips-moved';
      readonly seat: Seat;
      readonly to: Seat | 'centre';
      readonly count: number;
    }
  | { readonly type: 'skipped'; readonly seat: Seat }
  | ({ readonly type: 'game-over' } & GameResult)
);
