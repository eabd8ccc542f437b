import { refuseValue } from '../../core/bad-input.js';
import { knownOptions } from '../../core/checks.js';
import type { Setup } from '../../core/option-spec.js';
import { bySeat, parseOptions } from '../../core/options.js';
import type { FarkleOptions, FarkleRules } from './agreement.js';

/** The dice in a full throw. */
export const ALL_DICE = 6;

/** What all points are multiples of. */
export const STEP = 50;

/** With a higher `minimum` than this, penalties can outrun banks, and a game need never end. */
const MINIMUM_WITH_PENALTY = 500;

/** How many can play Farkle. */
export const FARKLE_PLAYERS = { min: 2, max: 20 };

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
