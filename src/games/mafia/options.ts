import { refuseValue } from '../../core/bad-input.js';
import type { Setup } from '../../core/option-spec.js';
import { bySeat, parseOptions } from '../../core/options.js';
import { total, type Seat } from '../../core/seating.js';

/** The most dice on the table. */
export const MAX_DICE = 80;

/** How many can play Mafia Dice. */
export const MAFIA_PLAYERS = { min: 2, max: 8 };

/** The options of Mafia Dice. */
export const MAFIA_OPTIONS = {
  startingDice: { kind: 'per-seat', default: 5, min: 1, max: 10, each: { min: 1, max: MAX_DICE } },
  first: { kind: 'seat', default: 0 },
  startingOut: { kind: 'integer', default: 0, min: 0, max: MAX_DICE, resumes: true },
} as const satisfies Setup['options'];

const SETUP = { players: MAFIA_PLAYERS, playersRule: 'mafia.throw', options: MAFIA_OPTIONS };

/**
 * What a table agrees before a game of Mafia Dice.
 *
 * @group Mafia Dice
 */
export interface MafiaOptions {
  /** A count or a list of names, 2 to 8. */
  readonly players: number | readonly string[];
  /** 1 to 10 dice each, or at least 1 for each seat with at most 80 in all. The default is 5. */
  readonly startingDice?: number | readonly number[] | undefined;
  /** The seat that starts. The default is 0. */
  readonly first?: Seat | undefined;
  /** To pick up a game: the dice that are already out, which count towards the 80. */
  readonly startingOut?: number | undefined;
}

/**
 * The options of Mafia Dice but `players`, with defaults filled in.
 *
 * @group Mafia Dice
 */
export type MafiaRules = {
  readonly [Name in Exclude<keyof MafiaOptions, 'players' | 'startingOut'>]-?: Exclude<
    MafiaOptions[Name],
    undefined
  >;
} & {
  /** It is left out unless it is above 0. */
  readonly startingOut?: number;
};

/** Checks the options, fills in their defaults, and deals the dice. */
export function deal(value: unknown): {
  players: readonly string[];
  rules: MafiaRules;
  dice: number[];
} {
  const { players, rules } = parseOptions(value, SETUP);
  const dice = bySeat(rules.startingDice, players.length);
  const inAll = total(dice) + (rules.startingOut ?? 0);
  if (inAll <= MAX_DICE) return { players, rules, dice };
  refuseValue('bad-options', 'startingDice', inAll, `at most ${MAX_DICE} dice in all`, {
    reason: 'total',
    min: players.length,
    max: MAX_DICE,
  });
}
