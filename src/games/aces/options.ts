import { refuseValue } from '../../core/bad-input.js';
import { choiceOf, integerOf, isInteger, isList, knownOptions, listOf } from '../../core/checks.js';
import { parsePlayers } from '../../core/players.js';
import { total, type Seat } from '../../core/seating.js';

/** The most dice on the table. */
export const MAX_DICE = 80;

/** The values of the `ending` option, default first. */
export const ENDINGS = ['last-ace-wins', 'last-ace-loses', 'last-die-loses'] as const;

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

/** Checks the options, and fills in their defaults. */
export function parseOptions(value: unknown): { players: readonly string[]; rules: AcesRules } {
  const options = knownOptions(value, [
    'players',
    'startingDice',
    'first',
    'ending',
    'keepRolling',
  ]);
  const { startingDice = 5, first = 0 } = options;
  const players = parsePlayers(options.players, 3, 8, 'aces.setup');
  const ending = choiceOf('ending', options.ending, ENDINGS);
  return {
    players,
    rules: {
      startingDice: parseStartingDice(startingDice, players.length, ending),
      first: integerOf('first', first, 0, players.length - 1),
      ending,
      keepRolling: choiceOf('keepRolling', options.keepRolling, [false, true]),
    },
  };
}

function parseStartingDice(value: unknown, size: number, ending: AcesEnding): number | number[] {
  if (!isList(value)) return integerOf('startingDice', value, 1, 10);
  const counts = parseCounts('startingDice', value, size);
  const min = diceAtEnd(ending) + 1;
  if (isInteger(total(counts), min, MAX_DICE)) return counts;
  refuseValue('bad-options', 'startingDice', total(counts), `${min} to ${MAX_DICE} dice in all`, {
    reason: 'total',
    min,
    max: MAX_DICE,
  });
}

/** Checks and copies a count of dice for each seat. */
export function parseCounts(option: string, value: unknown, size: number): number[] {
  return listOf(option, value, size, size).map((count) => integerOf(option, count, 0, MAX_DICE));
}
