import type { Face } from '../../../core/faces.js';

/** The dice in a hand. */
export const HAND_SIZE = 5;

/** The categories, worst first. */
export const CATEGORIES = [
  'nothing',
  'one-pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'full-house',
  'four-of-a-kind',
  'five-of-a-kind',
] as const;

/** The values of the `aces` option, default first. */
export const ACE_RANKS = ['low', 'high', 'wild'] as const;

/**
 * The kind of a hand. Five different faces are `'nothing'`, unless the table plays `straights`.
 *
 * @group Hands
 */
export type Category =
  | 'nothing'
  | 'one-pair'
  | 'two-pair'
  | 'three-of-a-kind'
  | 'straight'
  | 'full-house'
  | 'four-of-a-kind'
  | 'five-of-a-kind';

/**
 * How a 1 counts: below the 2, above the 6, or as whichever face makes the best hand.
 *
 * @group Hands
 */
export type AceRank = 'low' | 'high' | 'wild';

/**
 * The house rules that rank hands. The `rules` of a Horse state fit here.
 *
 * @group Hands
 */
export interface HandRules {
  /** How a 1 counts. The default is `'low'`. */
  readonly aces?: AceRank | undefined;
  /** Whether leftover dice break ties. The default is `true`. */
  readonly kickers?: boolean | undefined;
  /**
   * Whether a hand with no ace is `'nothing'`, and no die may be set aside unless an ace is. It
   * needs `aces: 'wild'`. The default is `false`.
   */
  readonly needsAce?: boolean | undefined;
  /**
   * Whether only the largest group counts, so that there is no two pair and no full house, and
   * leftover dice never count. The default is `false`.
   */
  readonly largestGroup?: boolean | undefined;
  /**
   * Whether five faces in a row beat three of a kind. It cannot go with `largestGroup`. The default
   * is `false`.
   */
  readonly straights?: boolean | undefined;
}

/**
 * Five dice, as they count. Hands are shared between callers, and frozen.
 *
 * @group Hands
 */
export interface Hand {
  /** The kind of hand. */
  readonly category: Category;
  /** From 0 with no gaps, under one set of hand rules. The higher wins, and equal ranks tie. */
  readonly rank: number;
  /** The faces with wild aces resolved: the largest group first, then the highest. */
  readonly faces: readonly Face[];
}

/**
 * How the first of two hands compares: 1 if it is better, -1 if it is worse, 0 if they tie.
 *
 * @group Hands
 */
export type Order = -1 | 0 | 1;
