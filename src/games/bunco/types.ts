import type { Face } from '../../core/faces.js';
import type { GameMove, GameResult, GameState } from '../../core/game.js';
import type { Seat } from '../../core/seating.js';
import type { BuncoRules } from './options.js';

/**
 * The id of a rule of Bunco.
 *
 * @group Bunco
 */
export type BuncoRuleId =
  | 'bunco.tables'
  | 'bunco.seating'
  | 'bunco.rounds'
  | 'bunco.scoring'
  | 'bunco.turn'
  | 'bunco.bell'
  | 'bunco.finish'
  | 'bunco.ties'
  | 'bunco.pace'
  | 'bunco.move'
  | 'bunco.partners'
  | 'bunco.ghosts'
  | 'bunco.win';

/**
 * One table, in the round under way.
 *
 * @group Bunco
 */
export interface BuncoTable {
  /** Who sits in each of the four chairs. Chairs 0 and 2 are partners, as are 1 and 3. */
  readonly seats: readonly Seat[];
  /** The points of the two teams, chair 0's first. */
  readonly points: readonly number[];
  /** The seat to throw here, or `null` once the table is done. */
  readonly turn: Seat | null;
  /** The latest throw here. It is empty until the table's first throw of the round. */
  readonly faces: readonly Face[];
  /** The turns left of a tie-break, counting the one under way. It is 0 outside a tie-break. */
  readonly extraTurns: number;
}

/**
 * An evening of Bunco. Its `turn` goes round the tables that are still playing, but whoever is on
 * turn at any table may throw.
 *
 * @group Bunco
 */
export interface BuncoState extends GameState {
  /** Always `'bunco'`. */
  readonly game: 'bunco';
  /** The house rules. */
  readonly rules: BuncoRules;
  /** The set, from 1. */
  readonly set: number;
  /** The round of the set, 1 to 6, which is also the face to throw for. */
  readonly round: number;
  /** The tables, the head table first. The bell has rung once that one is done. */
  readonly tables: readonly BuncoTable[];
  /** By seat, the rounds won. A round counts once every table is done. */
  readonly wins: readonly number[];
  /** By seat, the buncos thrown. */
  readonly buncos: readonly number[];
  /** The latest throw at any table, or `null` before the first. */
  readonly lastThrow: { readonly seat: Seat; readonly faces: readonly Face[] } | null;
}

/**
 * The only move in Bunco: throw three dice. Its `seat` can be the thrower at any table.
 *
 * @group Bunco
 */
export type BuncoMove = GameMove<'roll'>;

/**
 * A throw, with its faces.
 *
 * @group Bunco
 */
export interface BuncoAction extends BuncoMove {
  /** The three faces. */
  readonly faces: readonly number[];
}

/**
 * Something that happened in Bunco, with the rule that made it happen. A `table` counts from 0, the
 * head table. Between rounds there is a `seated` event for every player.
 *
 * @group Bunco
 */
export type BuncoEvent = { readonly rule: BuncoRuleId } & (
  | { readonly type: 'rolled'; readonly seat: Seat; readonly faces: readonly Face[] }
  | {
      readonly type: 'scored';
      readonly seat: Seat;
      readonly kind: 'targets' | 'triple' | 'bunco';
      readonly points: number;
      readonly teamPoints: number;
    }
  | { readonly type: 'wiped-out'; readonly seat: Seat }
  | { readonly type: 'bell' }
  | { readonly type: 'tie-break'; readonly table: number; readonly seat: Seat }
  | {
      readonly type: 'table-done';
      readonly table: number;
      readonly winners: readonly Seat[];
      readonly winnersPoints: number;
      readonly losersPoints: number;
    }
  | {
      readonly type: 'seated';
      readonly seat: Seat;
      readonly table: number;
      readonly chair: number;
      readonly partner: Seat;
    }
  | { readonly type: 'round-started'; readonly set: number; readonly round: number }
  | ({ readonly type: 'game-over' } & GameResult)
);
