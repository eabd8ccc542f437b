import { refuseValue } from '../../core/bad-input.js';
import { isInteger } from '../../core/checks.js';
import type { Setup } from '../../core/option-spec.js';
import { bySeat, parseOptions } from '../../core/options.js';
import { total, type Seat } from '../../core/seating.js';

/** The most dice on the table. */
export const MAX_DICE = 80;

/** How many can play Aces. */
export const ACES_PLAYERS = { min: 3, max: 8 };

/** The options of Aces. */
export const ACES_OPTIONS = {
  startingDice: {
    kind: 'per-seat',
    default: 5,
    min: 1,
    max: 10,
    each: { min: 0, max: MAX_DICE },
  },
  first: { kind: 'seat', default: 0 },
  ending: {
    kind: 'choice',
    default: 'last-ace-wins',
    choices: ['last-ace-wins', 'last-ace-loses', 'last-die-loses'],
  },
  keepRolling: { kind: 'choice', default: false, choices: [false, true] },
} as const satisfies Setup['options'];

const SETUP = { players: ACES_PLAYERS, playersRule: 'aces.setup', options: ACES_OPTIONS };

/**
 * How Aces ends: the thrower of the last 1 wins, or loses; or the holder of the only die left loses.
 *
 * @group Aces
 */
export type AcesEnding = 'last-ace-wins' | 'last-ace-loses' | 'last-die-loses';

/**
 * What a table agrees before a game of Aces.
 *
 * @group Aces
 */
export interface AcesOptions {
  /** A count or a list of names, 3 to 8. */
  readonly players: number | readonly string[];
  /** 1 to 10 dice each, or a count for each seat with at most 80 in all. The default is 5. */
  readonly startingDice?: number | readonly number[] | undefined;
  /** The seat that starts; it is passed over if it has no dice. The default is 0. */
  readonly first?: Seat | undefined;
  /** The default is `'last-ace-wins'`. */
  readonly ending?: AcesEnding | undefined;
  /** Whether you throw again until a throw sends no die away. The default is `false`. */
  readonly keepRolling?: boolean | undefined;
}

/**
 * The options of Aces but `players`, with defaults filled in.
 *
 * @group Aces
 */
export type AcesRules = {
  readonly [Name in Exclude<keyof AcesOptions, 'players'>]-?: Exclude<AcesOptions[Name], undefined>;
};

/** The dice still in play when the game ends, at most. */
export function diceAtEnd(ending: AcesEnding): number {
  return ending === 'last-die-loses' ? 1 : 0;
}

/** Checks the options, fills in their defaults, and deals the dice. */
export function deal(value: unknown): {
  players: readonly string[];
  rules: AcesRules;
  dice: number[];
} {
  const { players, rules } = parseOptions(value, SETUP);
  const dice = bySeat(rules.startingDice, players.length);
  const min = diceAtEnd(rules.ending) + 1;
  if (isInteger(total(dice), min, MAX_DICE)) return { players, rules, dice };
  refuseValue('bad-options', 'startingDice', total(dice), `${min} to ${MAX_DICE} dice in all`, {
    reason: 'total',
    min,
    max: MAX_DICE,
  });
}
