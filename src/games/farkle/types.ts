import type { Face } from '../../core/faces.js';
import type { GameMove, GameResult, GameState } from '../../core/game.js';
import type { Seat } from '../../core/seating.js';
import type { FarkleRules } from './options.js';

/**
 * A table of Farkle.
 *
 * @group Farkle
 */
export interface FarkleState extends GameState {
  /** Always `'farkle'`. */
  readonly game: 'farkle';
  /** The house rules. */
  readonly rules: FarkleRules;
  /** The points that each seat has banked. */
  readonly scores: readonly number[];
  /** Whether each seat is past the `opening`. */
  readonly opened: readonly boolean[];
  /** How many farkles in a row each seat has thrown since it opened. */
  readonly farkles: readonly number[];
  /** The throw that awaits a keep. It is empty as a turn begins. */
  readonly faces: readonly Face[];
  /** The rest of the dice, which were set aside before that throw. */
  readonly aside: readonly Face[];
  /** The points set aside in this turn before that throw. */
  readonly turnPoints: number;
  /** The throw that has just ended a turn, or `null` if the latest action was no farkle. */
  readonly lastFarkle: { readonly seat: Seat; readonly faces: readonly Face[] } | null;
  /** The bank that has just ended a turn, or `null` if the latest action was no bank. */
  readonly lastBank: FarkleBank | null;
  /** The first seat to reach the target, or `null` until one has. */
  readonly finisher: Seat | null;
}

/**
 * A turn that was banked. With `piggyback`, the next player may take it over.
 *
 * @group Farkle
 */
export interface FarkleBank {
  /** Who banked. */
  readonly seat: Seat;
  /** The points of the turn. */
  readonly points: number;
  /** The dice that were set aside. */
  readonly aside: readonly Face[];
  /** The dice that were left. There are none after hot dice. */
  readonly left: readonly Face[];
}

/**
 * Throw, or bank the turn's points. A turn opens with a `roll` that keeps nothing. Under the option
 * of the same name, it may open with a `piggyback` on the last bank. Under `totals`, a `total` is a
 * whole turn; it is never among the legal moves.
 *
 * @group Farkle
 */
export interface FarkleMove extends GameMove<'roll' | 'bank' | 'piggyback' | 'total'> {
  /** For each die of the last throw, whether it is set aside. A bank without it takes the most it may. */
  readonly keep?: readonly boolean[] | undefined;
  /** For a total, one number: the points that the turn banked, or 0 for a farkle. */
  readonly numbers?: readonly number[] | undefined;
}

/**
 * A move, with the faces it threw.
 *
 * @group Farkle
 */
export interface FarkleAction extends FarkleMove {
  /** For a roll or a piggyback, one face for each die that is thrown. */
  readonly faces?: readonly number[] | undefined;
}

/**
 * Some dice that score together.
 *
 * @group Farkle
 */
export interface FarklePart {
  /** One or two 1s or 5s, three or more alike, or a combination by its option's name. */
  readonly kind:
    | 'singles'
    | 'alike'
    | 'straight'
    | 'threePairs'
    | 'fourAndPair'
    | 'twoTriples'
    | 'nothing'
    | 'sixOnes'
    | 'lowStraight'
    | 'highStraight'
    | 'fullHouse';
  /** The dice, lowest first. */
  readonly faces: readonly Face[];
  /** What they score. */
  readonly points: number;
}

/**
 * The id of a rule of Farkle.
 *
 * @group Farkle
 */
export type FarkleRuleId =
  | 'farkle.throw'
  | 'farkle.scoring'
  | 'farkle.table'
  | 'farkle.keep'
  | 'farkle.one-throw'
  | 'farkle.bank'
  | 'farkle.farkle'
  | 'farkle.hot-dice'
  | 'farkle.minimum'
  | 'farkle.three-farkles'
  | 'farkle.end'
  | 'farkle.ties'
  | 'farkle.fixed-scores'
  | 'farkle.short-straights'
  | 'farkle.full-house'
  | 'farkle.five-dice'
  | 'farkle.piggyback'
  | 'farkle.totals'
  | 'farkle.not-offered';

/**
 * Something that happened in Farkle, with the rule that made it happen. The `points` are those set
 * aside, taken over, lost or banked; `turnPoints` and `score` are the totals afterwards.
 *
 * @group Farkle
 */
export type FarkleEvent = { readonly rule: FarkleRuleId } & (
  | {
      readonly type: 'rolled';
      readonly seat: Seat;
      readonly faces: readonly Face[];
      readonly thrown: readonly Face[];
    }
  | {
      readonly type: 'piggybacked';
      readonly seat: Seat;
      readonly from: Seat;
      readonly points: number;
    }
  | {
      readonly type: 'set-aside';
      readonly seat: Seat;
      readonly parts: readonly FarklePart[];
      readonly points: number;
      readonly turnPoints: number;
    }
  | { readonly type: 'hot-dice'; readonly seat: Seat }
  | { readonly type: 'farkled'; readonly seat: Seat; readonly points: number }
  | {
      readonly type: 'banked' | 'penalty';
      readonly seat: Seat;
      readonly points: number;
      readonly score: number;
    }
  | { readonly type: 'last-turns'; readonly seat: Seat; readonly seats: readonly Seat[] }
  | ({ readonly type: 'game-over' } & GameResult)
);

/**
 * Why Farkle forbids a move: the `details` of an `illegal-move`.
 *
 * | `reason` | The player |
 * | --- | --- |
 * | `'not-rolled'` | Keeps or banks before the turn's first throw |
 * | `'keeps-none'` | Sets no die aside |
 * | `'no-score'` | Keeps a `count` of a `face`, of which `idle` score nothing |
 * | `'earlier-throw'` | Does the same, to add them to dice from an earlier throw |
 * | `'hot-dice'` | Banks, but must throw again |
 * | `'too-few-points'` | Banks `points` where more are `needed`, so that some are `missing` |
 * | `'no-piggyback'`, `'no-totals'` | Makes a move whose option is off |
 * | `'no-bank'` | Piggybacks, but not straight after a bank with dice |
 * | `'not-opened'` | Piggybacks before having opened |
 * | `'turn-begun'` | Gives a total for a turn in which dice are thrown |
 * | `'odd-total'` | Gives a total of `points` that are no multiple of 50 |
 *
 * @group Farkle
 */
export type FarkleIllegalMove =
  | { readonly reason: 'not-rolled' | 'keeps-none' | 'hot-dice' }
  | { readonly reason: 'no-piggyback' | 'no-bank' | 'not-opened' | 'no-totals' | 'turn-begun' }
  | { readonly reason: 'odd-total'; readonly facts: { readonly points: number } }
  | {
      readonly reason: 'no-score' | 'earlier-throw';
      readonly facts: { readonly face: Face; readonly count: number; readonly idle: number };
    }
  | {
      readonly reason: 'too-few-points';
      readonly facts: {
        readonly points: number;
        readonly needed: number;
        readonly missing: number;
      };
    };
