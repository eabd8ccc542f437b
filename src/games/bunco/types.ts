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
  | 'bunco.win'
  | 'bunco.prizes'
  | 'bunco.picking-up'
  | 'bunco.totals';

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
  /** The team that won by a `result`, 0 or 1. It is `null` at a table that plays with dice. */
  readonly reported: number | null;
}

/**
 * What players earn by their own throws, and not as a team.
 *
 * @group Bunco
 */
export interface BuncoMarks {
  /** By seat, the buncos thrown. */
  readonly buncos: readonly number[];
  /** By seat, the 5-point triples thrown. It is empty if they are not known, as under `totals`. */
  readonly triples: readonly number[];
  /** The last player but a ghost to throw a bunco, or `null` if none has. */
  readonly travellingDie: Seat | null;
}

/**
 * An evening of Bunco. Its `turn` goes round the tables that are still playing, but whoever is on
 * turn at any table may throw.
 *
 * @group Bunco
 */
export interface BuncoState extends GameState, BuncoMarks {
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
  /**
   * By seat, the points of its teams in those rounds. It is empty if they are not known, as after a
   * round with a `result` that gave none.
   */
  readonly totalPoints: readonly number[];
  /** The marks as this round began, so that it can be played again. It is `null` until they change. */
  readonly roundStart: BuncoMarks | null;
  /** The latest throw at any table. It is `null` before the first, and after a `result`. */
  readonly lastThrow: { readonly seat: Seat; readonly faces: readonly Face[] } | null;
}

/**
 * How a table's round ended, in place of anything thrown there in it. It needs the option `totals`,
 * and is never among the legal moves. Any `seat` may report it, for any table that is not done.
 *
 * @group Bunco
 */
export interface BuncoResultMove extends GameMove<'result'> {
  /** The table, from 0 for the head table. */
  readonly table: number;
  /** The team that won: 0 for chair 0's, or 1. */
  readonly winners: number;
  /** A seat for each bunco, in the order that they came. */
  readonly buncos?: readonly Seat[] | undefined;
  /** The points of the two teams, chair 0's first. */
  readonly points?: readonly number[] | undefined;
}

/**
 * A throw of three dice, whose `seat` can be the thrower at any table; or a table's result.
 *
 * @group Bunco
 */
export type BuncoMove = GameMove<'roll'> | BuncoResultMove;

/**
 * A throw with its three `faces`, or a result.
 *
 * @group Bunco
 */
export type BuncoAction =
  | (GameMove<'roll'> & { readonly faces: readonly number[] })
  | (BuncoResultMove & { readonly faces?: undefined });

/**
 * Why Bunco forbids a result: the `details` of an `illegal-move`.
 *
 * | `reason` | The result |
 * | --- | --- |
 * | `'no-totals'` | Comes in a game without the option `totals` |
 * | `'no-table'` | Is for a `table` that is not there |
 * | `'table-done'` | Is for a `table` that is done with this round |
 * | `'other-table'` | Has a bunco by a `thrower` who does not sit at the `table` |
 * | `'not-ahead'` | Gives the winners no more points than the losers |
 *
 * @group Bunco
 */
export type BuncoIllegalMove =
  | { readonly reason: 'no-totals' }
  | {
      readonly reason: 'no-table' | 'table-done' | 'not-ahead';
      readonly facts: { readonly table: number };
    }
  | {
      readonly reason: 'other-table';
      readonly facts: { readonly table: number; readonly thrower: Seat };
    };

/**
 * Something that happened in Bunco, with the rule that made it happen. A `table` counts from 0, the
 * head table. Between rounds there is a `seated` event for every player. The `points` that are
 * `reported` are the winners' and the losers', or none.
 *
 * @group Bunco
 */
export type BuncoEvent = { readonly rule: BuncoRuleId } & (
  | {
      readonly type: 'rolled';
      readonly seat: Seat;
      readonly faces: readonly Face[];
      readonly thrown: readonly Face[];
    }
  | {
      readonly type: 'reported';
      readonly table: number;
      readonly winners: readonly Seat[];
      readonly buncos: readonly Seat[];
      readonly points: readonly number[];
    }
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
