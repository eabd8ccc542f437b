import type { Face } from '../../core/faces.js';
import type { GameMove, GameResult, GameState } from '../../core/game.js';
import type { HorseRuleId } from './rule-id.js';
import type { Seat } from '../../core/seating.js';
import type { Hand } from './hands/hand.js';
import type { HorseRules, TieRule } from './options.js';

/**
 * The dice that a player ended a turn with.
 *
 * @group Horse
 */
export interface PlayedHand {
  /** Whose hand it is. */
  readonly seat: Seat;
  /** The five dice as they lay. */
  readonly faces: readonly Face[];
  /** The rolls it took. */
  readonly rolls: number;
}

/**
 * How a round or a play-off ended.
 *
 * @group Horse
 */
export interface FinishedRound {
  /** The hands, in order of play. */
  readonly hands: readonly PlayedHand[];
  /** Whether it was a play-off. */
  readonly playoff: boolean;
  /** Who took the horse, or `null` if a tie left it untaken. */
  readonly winner: Seat | null;
  /**
   * The seats that tied for the best hand, in order of play, whatever rolls they took. Empty if there
   * was no tie.
   */
  readonly tied: readonly Seat[];
}

/**
 * A table of Horse.
 *
 * @group Horse
 */
export interface HorseState extends GameState {
  /** Always `'horse'`. */
  readonly game: 'horse';
  /** The house rules. */
  readonly rules: HorseRules;
  /** What is being played. */
  readonly phase: 'roll-off' | 'round' | 'playoff' | 'over';
  /** The dice of the roll-off, in a list for each pass that has begun. It stays afterwards. */
  readonly rollOff: readonly (readonly { readonly seat: Seat; readonly face: Face }[])[];
  /** How many horses each seat has won. */
  readonly horses: readonly number[];
  /** The round, from 1. It is 0 in the roll-off, and a play-off does not change it. */
  readonly round: number;
  /** Who leads the round. It is `null` in the roll-off, and a play-off does not change it. */
  readonly leader: Seat | null;
  /** The seats in this pass, round or play-off, in order of play. Empty once the game is over. */
  readonly contenders: readonly Seat[];
  /** The most rolls that a turn may take: `maxRolls`, until the first contender sets a limit. */
  readonly rollLimit: number;
  /** The dice of the turn under way, as they lie. Empty before its first roll. */
  readonly faces: readonly Face[];
  /** For each of the five dice, whether it was set aside for the latest roll of this turn. */
  readonly kept: readonly boolean[];
  /** The rolls taken in the turn under way. */
  readonly rollsUsed: number;
  /** The hands finished so far in this round or play-off. When it ends they move to `lastRound`. */
  readonly hands: readonly PlayedHand[];
  /** The latest round or play-off to end. */
  readonly lastRound: FinishedRound | null;
}

/**
 * The move that throws dice in Horse.
 *
 * @group Horse
 */
export interface HorseRoll extends GameMove<'roll'> {
  /** For each of the five dice as it lies, whether it stays. Without it, none does. */
  readonly keep?: readonly boolean[] | undefined;
}

/**
 * What a player chooses in Horse: to stand, or to roll.
 *
 * @group Horse
 */
export type HorseMove = GameMove<'stand'> | HorseRoll;

/**
 * A move of Horse with its faces: only those just thrown, which fill the places not kept, in order.
 *
 * @group Horse
 */
export type HorseAction = GameMove<'stand'> | (HorseRoll & { readonly faces: readonly number[] });

/**
 * Something that happened in Horse, with the rule that made it happen.
 *
 * @group Horse
 */
export type HorseEvent = { readonly rule: HorseRuleId } & (
  | {
      readonly type: 'rolled-off';
      readonly seat: Seat;
      readonly face: Face;
      /** The same face in a list, as the event for a throw has it in every game. */
      readonly thrown: readonly Face[];
    }
  | { readonly type: 'round-started'; readonly round: number; readonly leader: Seat }
  | {
      readonly type: 'rolled';
      readonly seat: Seat;
      /** The faces just thrown. */
      readonly thrown: readonly Face[];
      /** All five dice, as they now lie. */
      readonly faces: readonly Face[];
      readonly kept: readonly boolean[];
      /** Which roll of the turn it was, from 1. */
      readonly roll: number;
    }
  | { readonly type: 'hand-made'; readonly seat: Seat; readonly hand: Hand; readonly rolls: number }
  | { readonly type: 'limit-set'; readonly seat: Seat; readonly rolls: number }
  | { readonly type: 'tied'; readonly seats: readonly Seat[]; readonly then: 'roll-off' | TieRule }
  | {
      readonly type: 'horse-won';
      readonly seat: Seat;
      readonly hand: Hand;
      /** How many horses that seat now has. */
      readonly horses: number;
    }
  | { readonly type: 'safe'; readonly seat: Seat }
  | ({ readonly type: 'game-over' } & GameResult)
);

/**
 * Why Horse forbids a move: the `details` of an `illegal-move`.
 *
 * | `reason` | The player |
 * | --- | --- |
 * | `'roll-limit'` | Has had the `limit` of rolls |
 * | `'roll-off'` | Keeps or stands in the roll-off |
 * | `'not-rolled'` | Keeps or stands before the turn's first roll |
 * | `'keeps-all'` | Rolls no die |
 * | `'locked'` | Picks up a die that is locked |
 * | `'no-ace'` | Sets dice aside with no ace among them, under `needsAce` |
 *
 * @group Horse
 */
export type HorseIllegalMove =
  | { readonly reason: 'roll-limit'; readonly limit: number }
  | { readonly reason: 'roll-off' | 'not-rolled' | 'keeps-all' | 'locked' | 'no-ace' };
