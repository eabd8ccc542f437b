import { refuseValue } from '../../core/bad-input.js';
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
  startingCentre: { kind: 'integer', default: 0, min: 0, max: MAX_DICE, resumes: true },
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
  /** To pick up a game: the dice that are already in the centre, which count towards the 80. */
  readonly startingCentre?: number | undefined;
}

/**
 * The options of Aces but `players`, with defaults filled in.
 *
 * @group Aces
 */
export type AcesRules = {
  readonly [Name in Exclude<keyof AcesOptions, 'players' | 'startingCentre'>]-?: Exclude<
    AcesOptions[Name],
    undefined
  >;
} & {
  /** It is left out unless it is above 0. */
  readonly startingCentre?: number;
};

/** The game is over once no more dice than this are in play. */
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
  const inAll = total(dice) + (rules.startingCentre ?? 0);
  const min = diceAtEnd(rules.ending) + 1;
  if (total(dice) >= min && inAll <= MAX_DICE) return { players, rules, dice };
  const found = inAll > MAX_DICE ? inAll : total(dice);
  const expectation = { reason: 'total', min, max: MAX_DICE } as const;
  refuseValue(
    'bad-options',
    'startingDice',
    found,
    `${min} to ${MAX_DICE} dice in all`,
    expectation,
  );
}
