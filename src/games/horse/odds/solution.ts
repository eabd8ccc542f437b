import { MAX_ROLLS, type HorseRules } from '../options.js';

/** The most contenders for whom a round is solved. */
export const MAX_CONTENDERS = 8;

/**
 * All that matters about a round as a turn begins. Beaten players have no more part in it, so a
 * spot at a large table is often one that a smaller table has too.
 */
export interface Spot {
  /** How many can still win: the holders, then the player on turn, then those yet to play. */
  readonly size: number;
  /** How many hold the best hand so far. It is 0 on the leader's turn. */
  readonly holders: number;
  /** The roll limit. */
  readonly limit: number;
  /** The strength of the best hand so far, or -1. */
  readonly best: number;
}

/** What is known of best play under one set of rules. */
export interface Solution {
  readonly rules: Pick<
    HorseRules,
    'lockKept' | 'needsAce' | 'ties' | 'maxRolls' | 'leaderSetsLimit'
  >;
  /** Whether a tie voids the round, as it does under `'no-horse'`. */
  readonly voiding: boolean;
  /** The strength of each hand: made in one roll, in two and in three. */
  readonly strengths: readonly Uint16Array[];
  /** Every strength is below this. */
  readonly strengthBound: number;
  /**
   * For each size solved so far, a row for every spot: each player's chance of the horse, in order
   * of play, and then the chance that they all tie or, if `voiding`, that the round is void.
   */
  readonly tables: Float64Array[];
}

/** The roll limit for the next player, once the one on turn has stood after `rolls`. */
export function limitAfter({ rules }: Solution, { holders, limit }: Spot, rolls: number): number {
  return holders === 0 && rules.leaderSetsLimit ? rolls : limit;
}

/** An empty table for the spots of one size. */
export function emptyTable({ strengthBound }: Solution, size: number): Float64Array {
  return new Float64Array((2 + (size - 1) * MAX_ROLLS * strengthBound) * (size + 1));
}

/** Where a spot's row starts. The first row is the leader's; in the second, everyone has tied. */
export function rowOf(
  { strengthBound }: Solution,
  size: number,
  holders: number,
  limit: number,
  best: number,
): number {
  if (holders === 0) return 0;
  if (holders === size) return size + 1;
  return (2 + ((holders - 1) * MAX_ROLLS + limit - 1) * strengthBound + best) * (size + 1);
}
