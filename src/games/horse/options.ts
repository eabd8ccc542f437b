import { choiceOf, integerOf, knownOptions } from '../../core/checks.js';
import { parsePlayers } from '../../core/players.js';
import type { Seat } from '../../core/seating.js';
import { ACE_RANKS, KICKERS, type HandRules } from '../../hands/hand.js';

/** Every option of Horse. */
export const OPTION_NAMES = [
  'players',
  'horsesToWin',
  'first',
  'aces',
  'kickers',
  'lockKept',
  'ties',
  'playUntil',
];

/** The values of the `ties` option, default first. */
export const TIE_RULES = ['playoff', 'earliest', 'no-horse'] as const;

/** The values of the `playUntil` option, default first. */
export const GOALS = ['winner', 'buyer'] as const;

/**
 * What a tie for the best hand leads to: the tied play again, the first to make the hand takes the
 * horse, or nobody does.
 *
 * @group Horse
 */
export type TieRule = 'playoff' | 'earliest' | 'no-horse';

/**
 * What a table agrees before a game of Horse.
 *
 * @group Horse
 */
export interface HorseOptions extends HandRules {
  /** A count or a list of names, 2 to 100. */
  readonly players: number | readonly string[];
  /** 1 to 100. The default is 2. */
  readonly horsesToWin?: number | undefined;
  /** The seat that leads the first round. The default, `null`, holds a roll-off. */
  readonly first?: Seat | null | undefined;
  /** Whether a die that is set aside must stay there for the turn. The default is `false`. */
  readonly lockKept?: boolean | undefined;
  /** The default is `'playoff'`. */
  readonly ties?: TieRule | undefined;
  /**
   * Under `'winner'`, the default, the first to `horsesToWin` wins. Under `'buyer'` they are safe
   * and sit out, and the last one left loses.
   */
  readonly playUntil?: 'winner' | 'buyer' | undefined;
}

/**
 * The options of Horse but `players`, with defaults filled in.
 *
 * @group Horse
 */
export type HorseRules = {
  readonly [Name in Exclude<keyof HorseOptions, 'players'>]-?: Exclude<
    HorseOptions[Name],
    undefined
  >;
};

/** Checks the options, and fills in their defaults. */
export function parseOptions(value: unknown): { players: readonly string[]; rules: HorseRules } {
  const options = knownOptions(value, OPTION_NAMES);
  const { horsesToWin = 2, first = null } = options;
  const players = parsePlayers(options.players, 2, 100, 'horse.setup');
  return {
    players,
    rules: {
      horsesToWin: integerOf('horsesToWin', horsesToWin, 1, 100),
      first: first === null ? null : integerOf('first', first, 0, players.length - 1),
      aces: choiceOf('aces', options.aces, ACE_RANKS),
      kickers: choiceOf('kickers', options.kickers, KICKERS),
      lockKept: choiceOf('lockKept', options.lockKept, [false, true]),
      ties: choiceOf('ties', options.ties, TIE_RULES),
      playUntil: choiceOf('playUntil', options.playUntil, GOALS),
    },
  };
}
