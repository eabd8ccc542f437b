import { refuseValue } from '../../core/bad-input.js';
import { countOf } from '../../core/faces.js';
import type { Setup } from '../../core/option-spec.js';
import { bySeat, parseOptions } from '../../core/options.js';
import { refuse } from '../../core/rule-error.js';
import { total, type Seat } from '../../core/seating.js';

/** The most chips on the table. */
export const MAX_CHIPS = 200;

/** How many can play LCR. */
export const LCR_PLAYERS = { min: 2, max: 20 };

/** The options of LCR. */
export const LCR_OPTIONS = {
  startingChips: {
    kind: 'per-seat',
    default: 3,
    min: 1,
    max: 10,
    each: { min: 0, max: MAX_CHIPS },
  },
  first: { kind: 'seat', default: 0 },
  startingCentre: { kind: 'integer', default: 0, min: 0, max: MAX_CHIPS, resumes: true },
} as const satisfies Setup['options'];

const SETUP = { players: LCR_PLAYERS, playersRule: 'lcr.throw', options: LCR_OPTIONS };

/**
 * What a table agrees before a game of LCR.
 *
 * @group LCR
 */
export interface LcrOptions {
  /** A count or a list of names, 2 to 20. */
  readonly players: number | readonly string[];
  /**
   * 1 to 10 chips each, or a count for each seat, with at most 200 in all and at least two seats
   * that have some. The default is 3.
   */
  readonly startingChips?: number | readonly number[] | undefined;
  /** The seat that starts; it is passed over if it has no chips. The default is 0. */
  readonly first?: Seat | undefined;
  /** To pick up a game: the chips that are already in the centre, which count towards the 200. */
  readonly startingCentre?: number | undefined;
}

/**
 * The options of LCR but `players`, with defaults filled in.
 *
 * @group LCR
 */
export type LcrRules = {
  readonly [Name in Exclude<keyof LcrOptions, 'players' | 'startingCentre'>]-?: Exclude<
    LcrOptions[Name],
    undefined
  >;
} & {
  /** It is left out unless it is above 0. */
  readonly startingCentre?: number;
};

/** How many players have chips. */
export function holders(chips: readonly number[]): number {
  return chips.length - countOf(chips, 0);
}

/** Checks the options, fills in their defaults, and deals the chips. */
export function deal(value: unknown): {
  players: readonly string[];
  rules: LcrRules;
  chips: number[];
} {
  const { players, rules } = parseOptions(value, SETUP);
  const chips = bySeat(rules.startingChips, players.length);
  const inAll = total(chips) + (rules.startingCentre ?? 0);
  const field = 'startingChips';
  if (inAll > MAX_CHIPS) {
    const expectation = { reason: 'total', min: 2, max: MAX_CHIPS } as const;
    refuseValue('bad-options', field, inAll, `at most ${MAX_CHIPS} chips in all`, expectation);
  }
  if (holders(chips) < 2) {
    const found = String(holders(chips));
    const message = `${field} must give chips to at least 2 players, not ${found}.`;
    refuse(
      'bad-options',
      { reason: 'range', min: 2, max: chips.length, field, found },
      message,
      'lcr.win',
    );
  }
  return { players, rules, chips };
}
