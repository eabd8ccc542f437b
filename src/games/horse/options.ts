import { refuseBounds, refuseValue } from '../../core/bad-input.js';
import { countOf } from '../../core/faces.js';
import type { Setup } from '../../core/option-spec.js';
import { bySeat, parseOptions } from '../../core/options.js';
import type { Seat } from '../../core/seating.js';
import { refuseClash } from './hands/clash.js';
import { ACE_RANKS, type HandRules } from './hands/hand.js';

const MAX_HORSES = 100;

/** The most rolls in a turn at any table. */
export const MAX_ROLLS = 3;

/** How many can play Horse. */
export const HORSE_PLAYERS = { min: 2, max: 100 };

/** The options of Horse. */
export const HORSE_OPTIONS = {
  horsesToWin: { kind: 'integer', default: 2, min: 1, max: MAX_HORSES },
  first: { kind: 'seat', default: null },
  aces: { kind: 'choice', default: 'low', choices: ACE_RANKS },
  kickers: { kind: 'choice', default: true, choices: [true, false] },
  lockKept: { kind: 'choice', default: false, choices: [false, true] },
  ties: {
    kind: 'choice',
    default: 'playoff',
    choices: ['playoff', 'earliest', 'no-horse', 'fewest-rolls'],
  },
  playUntil: { kind: 'choice', default: 'winner', choices: ['winner', 'buyer'] },
  needsAce: { kind: 'choice', default: false, choices: [false, true] },
  largestGroup: { kind: 'choice', default: false, choices: [false, true] },
  straights: { kind: 'choice', default: false, choices: [false, true] },
  maxRolls: { kind: 'integer', default: MAX_ROLLS, min: 1, max: MAX_ROLLS },
  leaderSetsLimit: { kind: 'choice', default: true, choices: [true, false] },
  startingHorses: {
    kind: 'per-seat',
    default: 0,
    min: 0,
    max: MAX_HORSES,
    each: { min: 0, max: MAX_HORSES },
    resumes: true,
  },
  startingRound: { kind: 'integer', default: 1, min: 1, max: 1_000_000, resumes: true },
} as const satisfies Setup['options'];

/** The named sets of house rules. */
export const HORSE_PRESETS = {
  buyer: { playUntil: 'buyer' },
  barDice: {
    aces: 'wild',
    needsAce: true,
    largestGroup: true,
    ties: 'fewest-rolls',
    playUntil: 'buyer',
    horsesToWin: 1,
  },
  pokerDice: { aces: 'high', straights: true, leaderSetsLimit: false },
} as const;

const SETUP = { players: HORSE_PLAYERS, playersRule: 'horse.setup', options: HORSE_OPTIONS };

/**
 * What a tie for the best hand leads to: the tied play again, the first to make the hand takes the
 * horse, nobody does, or it goes to the hand made in the fewest rolls and any still equal play again.
 *
 * @group Horse
 */
export type TieRule = 'playoff' | 'earliest' | 'no-horse' | 'fewest-rolls';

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
  /** The most rolls in a turn: 1 to 3. The default is 3. */
  readonly maxRolls?: number | undefined;
  /** Whether the others get only as many rolls as the leader took. The default is `true`. */
  readonly leaderSetsLimit?: boolean | undefined;
  /**
   * The horses already won, to pick up a game under way: a count for each seat, or one for all. A
   * count is below `horsesToWin`. Under `'buyer'` it may equal it, for a player who is safe, so long
   * as two are not.
   */
  readonly startingHorses?: number | readonly number[] | undefined;
  /** The number of the round that `first` leads. The default is 1. */
  readonly startingRound?: number | undefined;
}

/**
 * The options of Horse but `players`, with defaults filled in.
 *
 * @group Horse
 */
export type HorseRules = {
  readonly [
    Name in Exclude<keyof HorseOptions, 'players' | 'startingHorses' | 'startingRound'>
  ]-?: Exclude<HorseOptions[Name], undefined>;
} & {
  /** Left out if nobody began with a horse. */
  readonly startingHorses?: number | readonly number[];
  /** Left out if the game began in round 1. */
  readonly startingRound?: number;
};

/** The number of the first round to be played. */
export function firstRoundOf({ startingRound = 1 }: HorseRules): number {
  return startingRound;
}

/** Checks the options, fills in their defaults, and gives each seat its horses. */
export function parseHorseOptions(value: unknown): {
  players: readonly string[];
  rules: HorseRules;
  horses: number[];
} {
  const { players, rules } = parseOptions(value, SETUP);
  refuseClash(rules);
  const { horsesToWin, first } = rules;
  const horses = bySeat(rules.startingHorses ?? 0, players.length);
  const twoAreIn = players.length - countOf(horses, horsesToWin) >= 2;
  const most = rules.playUntil === 'buyer' && twoAreIn ? horsesToWin : horsesToWin - 1;
  const highest = Math.max(...horses);
  if (highest > most) refuseBounds('bad-options', 'range', 'startingHorses', highest, 0, most);
  if (first !== null && horses[first] === horsesToWin) {
    refuseValue('bad-options', 'first', first, 'a seat that is still in', undefined, 'horse.buyer');
  }
  return { players, rules, horses };
}
