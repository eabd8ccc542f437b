import type { Seat } from '../../core/seating.js';

/**
 * What a table agrees before a game of Farkle. All points are multiples of 50. A combination of
 * six dice is worth 0 to 5,000, where 0 means that it has no score of its own.
 *
 * @group Farkle
 */
export interface FarkleOptions {
  /** A count or a list of names, 2 to 20. */
  readonly players: number | readonly string[];
  /** The score that starts the `ending`: 500 to 100,000. The default is 10,000. */
  readonly target?: number | undefined;
  /** What a player's first bank needs: 0 to 2,000. The default is 500. */
  readonly opening?: number | undefined;
  /** What every bank needs: 0 to 2,000, or to 500 with `threeFarkles`. The default is 0. */
  readonly minimum?: number | undefined;
  /** What each third farkle in a row costs: 0 to 1,000. The default is 0. */
  readonly threeFarkles?: number | undefined;
  /** Whether a player who sets aside every die must throw again. The default is `'optional'`. */
  readonly hotDice?: 'optional' | 'forced' | undefined;
  /** Who plays once the target is reached: all the others (the default), the rest of the round, or nobody. */
  readonly ending?: 'last-turn' | 'equal-turns' | 'at-once' | undefined;
  /** What three 1s score: 300 to 5,000. The default is 300. */
  readonly threeOnes?: number | undefined;
  /**
   * What four, five and six alike score: 1,000, 2,000 and 3,000 (`'flat'`, the default); 2, 4 and 8
   * times the triple (`'double'`); 2, 3 and 4 times (`'add'`); or only as triples and single dice.
   */
  readonly moreAlike?: 'flat' | 'double' | 'add' | 'none' | undefined;
  /** One of each face. The default is 1,500. */
  readonly straight?: number | undefined;
  /** Pairs of three different faces. The default is 1,500. */
  readonly threePairs?: number | undefined;
  /** Four of one face and two of another. The default is 1,500. */
  readonly fourAndPair?: number | undefined;
  /** Triples of two different faces. The default is 2,500. */
  readonly twoTriples?: number | undefined;
  /** Six dice of which none scores otherwise. The default is 0. */
  readonly nothing?: number | undefined;
  /** The seat that starts. The default is 0. */
  readonly first?: Seat | undefined;
  /** A score below the target for all, or for each seat. Any but 0, the default, has opened. */
  readonly startingScores?: number | readonly number[] | undefined;
}

/**
 * The options of Farkle but `players`, with defaults filled in.
 *
 * @group Farkle
 */
export type FarkleRules = {
  readonly [Name in Exclude<keyof FarkleOptions, 'players' | 'startingScores'>]-?: Exclude<
    FarkleOptions[Name],
    undefined
  >;
} & { readonly startingScores?: number | readonly number[] };
