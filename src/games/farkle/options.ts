import { refuseValue } from '../../core/bad-input.js';
import { knownOptions } from '../../core/checks.js';
import type { Setup } from '../../core/option-spec.js';
import { bySeat, parseOptions } from '../../core/options.js';
import type { Seat } from '../../core/seating.js';

/** The dice in a full throw. */
export const ALL_DICE = 6;

/** What all points are multiples of. */
export const STEP = 50;

/** With a higher `minimum` than this, penalties can outrun banks, and a game need never end. */
const MINIMUM_WITH_PENALTY = 500;

/** How many can play Farkle. */
export const FARKLE_PLAYERS = { min: 2, max: 20 };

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

/** The options of Farkle. */
export const FARKLE_OPTIONS = {
  target: { kind: 'integer', default: 10_000, min: 500, max: 100_000, step: STEP },
  opening: { kind: 'integer', default: 500, min: 0, max: 2000, step: STEP },
  minimum: { kind: 'integer', default: 0, min: 0, max: 2000, step: STEP },
  threeFarkles: { kind: 'integer', default: 0, min: 0, max: 1000, step: STEP },
  hotDice: { kind: 'choice', default: 'optional', choices: ['optional', 'forced'] },
  ending: {
    kind: 'choice',
    default: 'last-turn',
    choices: ['last-turn', 'equal-turns', 'at-once'],
  },
  threeOnes: { kind: 'integer', default: 300, min: 300, max: 5000, step: STEP },
  moreAlike: { kind: 'choice', default: 'flat', choices: ['flat', 'double', 'add', 'none'] },
  straight: { kind: 'integer', default: 1500, min: 0, max: 5000, step: STEP },
  threePairs: { kind: 'integer', default: 1500, min: 0, max: 5000, step: STEP },
  fourAndPair: { kind: 'integer', default: 1500, min: 0, max: 5000, step: STEP },
  twoTriples: { kind: 'integer', default: 2500, min: 0, max: 5000, step: STEP },
  nothing: { kind: 'integer', default: 0, min: 0, max: 5000, step: STEP },
  first: { kind: 'seat', default: 0 },
  startingScores: {
    kind: 'per-seat',
    default: 0,
    min: -1_000_000,
    max: 99_950,
    step: STEP,
    each: { min: -1_000_000, max: 99_950, step: STEP },
    resumes: true,
  },
} as const satisfies Setup['options'];

const SETUP = { players: FARKLE_PLAYERS, options: FARKLE_OPTIONS };

/** Checks the options, fills in their defaults, and gives each seat its score. */
export function parseSetup(value: unknown): {
  players: readonly string[];
  rules: FarkleRules;
  scores: number[];
} {
  const { players, rules } = parseOptions(value, SETUP);
  if (rules.threeFarkles > 0 && rules.minimum > MINIMUM_WITH_PENALTY) {
    const max = MINIMUM_WITH_PENALTY;
    const expected = `at most ${max} with threeFarkles, or scores can sink for ever`;
    const range = { reason: 'range', min: 0, max, step: STEP } as const;
    refuseValue('bad-options', 'minimum', rules.minimum, expected, range, 'farkle.three-farkles');
  }
  const scores = bySeat(rules.startingScores ?? 0, players.length);
  const highest = Math.max(...scores);
  if (highest >= rules.target) {
    const { min } = FARKLE_OPTIONS.startingScores;
    const range = { reason: 'range', min, max: rules.target - STEP, step: STEP } as const;
    const expected = `below the target of ${rules.target}`;
    refuseValue('bad-options', 'startingScores', highest, expected, range, 'farkle.end');
  }
  return { players, rules, scores };
}

/** Checks house rules that come without a table. What depends on the seats is passed over. */
export function parseRules(value: Partial<FarkleOptions> = {}): FarkleRules {
  const given = knownOptions(value, ['players', ...Object.keys(FARKLE_OPTIONS)]);
  return parseSetup({ ...given, players: 2, first: 0, startingScores: 0 }).rules;
}

/** Some rules that need not be whole or checked, with the defaults for those that are missing. */
export function withDefaults(rules: Partial<FarkleRules>): FarkleRules {
  return { ...parseRules(), ...rules };
}
