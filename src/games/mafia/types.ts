import type { Face } from '../../core/faces.js';
import type { GameMove, GameResult, GameState } from '../../core/game.js';
import type { Seat } from '../../core/seating.js';
import type { MafiaRules } from './options.js';

/**
 * The id of a rule of Mafia Dice.
 *
 * @group Mafia Dice
 */
export type MafiaRuleId = 'mafia.throw' | 'mafia.ones' | 'mafia.sixes' | 'mafia.win';

/**
 * A table of Mafia Dice.
 *
 * @group Mafia Dice
 */
export interface MafiaState extends GameState {
  /** Always `'mafia'`. */
  readonly game: 'mafia';
  /** The house rules. */
  readonly rules: MafiaRules;
  /** How many dice each seat holds. */
  readonly dice: readonly number[];
  /** How many dice have left the game. */
  readonly out: number;
  /** The latest throw, or `null` before the first. */
  readonly lastThrow: { readonly seat: Seat; readonly faces: readonly Face[] } | null;
}

/**
 * The only move in Mafia Dice: throw all your dice.
 *
 * @group Mafia Dice
 */
export type MafiaMove = GameMove<'roll'>;

/**
 * A throw, with its faces.
 *
 * @group Mafia Dice
 */
export interface MafiaAction extends MafiaMove {
  /** One face for each die that the player holds. */
  readonly faces: readonly number[];
}

/**
 * Something that happened in Mafia Dice, with the rule that made it happen.
 *
 * @group Mafia Dice
 */
export type MafiaEvent = { readonly rule: MafiaRuleId } & (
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
      readonly to: Seat | 'out';
      readonly count: number;
    }
  | ({ readonly type: 'game-over' } & GameResult)
);
