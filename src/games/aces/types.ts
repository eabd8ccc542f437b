import type { Face } from '../../core/faces.js';
import type { GameMove, GameResult, GameState } from '../../core/game.js';
import type { AcesRuleId } from './rule-id.js';
import type { Seat } from '../../core/seating.js';
import type { AcesRules } from './options.js';

/**
 * A table of Aces.
 *
 * @group Aces
 */
export interface AcesState extends GameState {
  /** Always `'aces'`. */
  readonly game: 'aces';
  /** The house rules. */
  readonly rules: AcesRules;
  /** How many dice each seat holds. */
  readonly dice: readonly number[];
  /** How many dice have gone to the centre. */
  readonly centre: number;
  /** The latest throw, or `null` before the first. */
  readonly lastThrow: { readonly seat: Seat; readonly faces: readonly Face[] } | null;
}

/**
 * The only move in Aces: throw all your dice.
 *
 * @group Aces
 */
export type AcesMove = GameMove<'roll'>;

/**
 * A throw, with its faces.
 *
 * @group Aces
 */
export interface AcesAction extends AcesMove {
  /** One face for each die that the player holds. */
  readonly faces: readonly number[];
}

/**
 * Something that happened in Aces, with the rule that made it happen.
 *
 * @group Aces
 */
export type AcesEvent = { readonly rule: AcesRuleId } & (
  | {
      readonly type: 'rolled';
      readonly seat: Seat;
      readonly faces: readonly Face[];
      /** The same faces, under the name that they have in every game. */
      readonly thrown: readonly Face[];
    }
  | {
      readonly type: 'dice-moved';
      readonly seat: Seat;
      readonly to: Seat | 'centre';
      readonly count: number;
    }
  | { readonly type: 'skipped'; readonly seat: Seat }
  | ({ readonly type: 'game-over' } & GameResult)
);
