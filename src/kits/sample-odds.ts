// The frame for a game's own fast loop, which plays far more games than its reducer could.
import type { GameState } from '../core/game.js';
import { nextWord, stateFromSeed } from '../dice/xoshiro.js';
import { oddsFrom, unknownOdds } from './odds.js';
import type { Odds } from './parts.js';

/** The margin that odds aim for: half a point. */
export const MARGIN = 0.005;

/** The games that are played between two looks at the margin. */
const BATCH = 32;

/** This many games are played, however little work is allowed. */
const FEWEST_GAMES = 4;

/** How many values 32 random bits can have. */
export const WORD = 0x1_0000_0000;

/** Gives 32 random bits, as a number from 0 up. */
export type RandomBits = () => number;

/**
 * Plays one game to its end, and adds 1 to `wins` for each winner. It gives the work that took, such
 * as its throws, or `Infinity` if it gave up on a game that would not end.
 */
export type PlayOut = (random: RandomBits, wins: number[]) => number;

/**
 * Plays games, with dice seeded by the state, until the margin is reached or the work is used up.
 *
 * @param effort - The share of the `work` that may be done.
 * @param work - As much as `playOut` gets through in about a second.
 */
export function sampleOdds(state: GameState, effort: number, work: number, playOut: PlayOut): Odds {
  const generator = stateFromSeed(JSON.stringify(state));
  const random: RandomBits = () => nextWord(generator);
  const wins = state.players.map(() => 0);
  for (let games = 1, left = work * effort; ; games++) {
    left -= playOut(random, wins);
    if (left === -Infinity) return unknownOdds(state);
    const isSpent = left <= 0 && games >= FEWEST_GAMES;
    if (!isSpent && games % BATCH !== 0) continue;
    const odds = oddsFrom(wins, games);
    if (isSpent || odds.margin <= MARGIN) return odds;
  }
}
