import { refuseValue } from '../../core/bad-input.js';
import { knownOptions } from '../../core/checks.js';
import type { Setup } from '../../core/option-spec.js';
import { parseOptions } from '../../core/options.js';
import type { Seat } from '../../core/seating.js';

/** The dice in a full throw, unless the table plays with five. */
export const MAX_DICE = 6;

/** What all points are multiples of. */
export const STEP = 50;

/** With a higher `minimum` than this, penalties can outrun banks, and a game need never end. */
const MINIMUM_WITH_PENALTY = 500;

/** How many can play Farkle. */
export const FARKLE_PLAYERS = { min: 2, max: 20 };

/**
 * What a table agrees before a game of Farkle. All points are multiples of 50. A combination
 * that is worth 0 has no score of its own. Those from `straight` to `nothing` can be worth up to
 * 5,000, and those after them up to 10,000.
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
  /** Four alike, in place of what `moreAlike` gives. The default is 0. */
  readonly fourAlike?: number | undefined;
  /** Five alike, in place of what `moreAlike` gives. The default is 0. */
  readonly fiveAlike?: number | undefined;
  /** Six alike, in place of what `moreAlike` gives. The default is 0. */
  readonly sixAlike?: number | undefined;
  /** Six 1s. The default is 0. */
  readonly sixOnes?: number | undefined;
  /** 1 2 3 4 5. A sixth die may score beside it. The default is 0. */
  readonly lowStraight?: number | undefined;
  /** 2 3 4 5 6. A sixth die may score beside it. The default is 0. */
  readonly highStraight?: number | undefined;
  /** Three alike with a pair of another face. A sixth die may score beside it. The default is 0. */
  readonly fullHouse?: number | undefined;
  /** How many dice the game has: 6, the default, or 5. With five, no score for six dice applies. */
  readonly dice?: number | undefined;
  /** Whether a player may take over the dice and points of the last bank. The default is `false`. */
  readonly piggyback?: boolean | undefined;
  /**
   * Whether a turn may be given as a `total`, with no dice. The default is `false`. It is for
   * keeping score: online, it lets players name their own points.
   */
  readonly totals?: boolean | undefined;
  /** The seat that throws first. The default is 0. */
  readonly first?: Seat | undefined;
  /**
   * A score for all, or for each seat. Any but 0, the default, has opened. It must be below the
   * target, but for the `finisher` and those who have had their last turn since.
   */
  readonly startingScores?: number | readonly number[] | undefined;
  /** The run of farkles that all, or each seat, is on. The default is 0. */
  readonly startingFarkles?: number | readonly number[] | undefined;
  /** The seats that have opened although their score is 0, as after a penalty. */
  readonly opened?: readonly Seat[] | undefined;
  /**
   * The first seat to have reached the target, in a game that is picked up in its last turns. They
   * go on with `first`. If that seat has no last turn to come, the game is over.
   */
  readonly finisher?: Seat | null | undefined;
  /** The seat that began a game of `'equal-turns'` that is picked up, if that was not `first`. */
  readonly startedBy?: Seat | null | undefined;
}

/**
 * The options of Farkle but `players`, with defaults filled in. Those that only pick up a game are
 * left out at their default.
 *
 * @group Farkle
 */
export type FarkleRules = {
  readonly [
    Name in Exclude<
      keyof FarkleOptions,
      'players' | 'startingScores' | 'startingFarkles' | 'opened' | 'finisher' | 'startedBy'
    >
  ]-?: Exclude<FarkleOptions[Name], undefined>;
} & {
  readonly startingScores?: number | readonly number[];
  readonly startingFarkles?: number | readonly number[];
  readonly opened?: readonly Seat[];
  readonly finisher?: Seat | null;
  readonly startedBy?: Seat | null;
};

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
  fourAlike: { kind: 'integer', default: 0, min: 0, max: 10_000, step: STEP },
  fiveAlike: { kind: 'integer', default: 0, min: 0, max: 10_000, step: STEP },
  sixAlike: { kind: 'integer', default: 0, min: 0, max: 10_000, step: STEP },
  sixOnes: { kind: 'integer', default: 0, min: 0, max: 10_000, step: STEP },
  lowStraight: { kind: 'integer', default: 0, min: 0, max: 10_000, step: STEP },
  highStraight: { kind: 'integer', default: 0, min: 0, max: 10_000, step: STEP },
  fullHouse: { kind: 'integer', default: 0, min: 0, max: 10_000, step: STEP },
  dice: { kind: 'integer', default: MAX_DICE, min: 5, max: MAX_DICE },
  piggyback: { kind: 'choice', default: false, choices: [false, true] },
  totals: { kind: 'choice', default: false, choices: [false, true] },
  first: { kind: 'seat', default: 0 },
  startingScores: {
    kind: 'per-seat',
    default: 0,
    min: -1_000_000,
    max: 1_000_000,
    step: STEP,
    each: { min: -1_000_000, max: 1_000_000, step: STEP },
    resumes: true,
  },
  startingFarkles: {
    kind: 'per-seat',
    default: 0,
    min: 0,
    max: 100_000,
    each: { min: 0, max: 100_000 },
    resumes: true,
  },
  opened: { kind: 'seats', default: [], resumes: true },
  finisher: { kind: 'seat', default: null, resumes: true },
  startedBy: { kind: 'seat', default: null, resumes: true },
} as const satisfies Setup['options'];

/** The options that make up the usual scoring table. */
// prettier-ignore
export const USUAL_SCORES = [
  'threeOnes', 'moreAlike', 'straight', 'threePairs', 'fourAndPair', 'twoTriples', 'nothing',
] as const;

/** The options that add to it. Each is 0 unless the table agrees on it. */
// prettier-ignore
export const EXTRA_SCORES = [
  'fourAlike', 'fiveAlike', 'sixAlike', 'sixOnes', 'lowStraight', 'highStraight', 'fullHouse',
] as const;

// prettier-ignore
const NEW_GAME_FOR_TWO = {
  players: 2, first: 0, startingScores: 0, startingFarkles: 0, opened: [], finisher: null, startedBy: null,
};

const SETUP = { players: FARKLE_PLAYERS, options: FARKLE_OPTIONS };

/** Checks the options, and fills in their defaults. */
export function parseSetup(value: unknown): { players: readonly string[]; rules: FarkleRules } {
  const { players, rules } = parseOptions(value, SETUP);
  if (rules.threeFarkles > 0 && rules.minimum > MINIMUM_WITH_PENALTY) {
    const max = MINIMUM_WITH_PENALTY;
    const expected = `at most ${max} with threeFarkles, or scores can sink for ever`;
    const range = { reason: 'range', min: 0, max, step: STEP } as const;
    refuseValue('bad-options', 'minimum', rules.minimum, expected, range, 'farkle.three-farkles');
  }
  return { players, rules };
}

/** Checks house rules that come without a table. What depends on the seats is passed over. */
export function parseRules(value: Partial<FarkleOptions> = {}): FarkleRules {
  const given = knownOptions(value, ['players', ...Object.keys(FARKLE_OPTIONS)]);
  return parseSetup({ ...given, ...NEW_GAME_FOR_TWO }).rules;
}
