import { ACES_OPTIONS, type AcesOptions } from '../games/aces/options.js';
import { HORSE_OPTIONS, type HorseOptions } from '../games/horse/options.js';
import { ACE_RANKS } from '../games/horse/hands/hand.js';

/** An option of either game. */
export type OptionName = keyof AcesOptions | keyof HorseOptions;

/** What a header line of notation can set. */
export type Key = 'game' | OptionName;

const YES_OR_NO = [true, false] as const;

/** The values of each key that takes a word. The others take names or numbers. */
export const CHOICES = {
  game: ['aces', 'horse'],
  players: [],
  first: [],
  startingDice: [],
  horsesToWin: [],
  ending: ACES_OPTIONS.ending.choices,
  keepRolling: YES_OR_NO,
  aces: ACE_RANKS,
  kickers: YES_OR_NO,
  lockKept: YES_OR_NO,
  ties: HORSE_OPTIONS.ties.choices,
  playUntil: HORSE_OPTIONS.playUntil.choices,
} as const satisfies Record<Key, readonly unknown[]>;

/** A value that notation writes as a word. */
export type Choice = (typeof CHOICES)[Key][number];

/** Whether a field is one that notation has a key for. */
export function isKey(field: string): field is Key {
  return Object.hasOwn(CHOICES, field);
}
