import { checkGame } from '../../../core/check-game.js';
import { followThrows } from '../../../core/follow-throws.js';
import { refuse } from '../../../core/rule-error.js';
import { total } from '../../../core/seating.js';
import { tallies } from '../../../core/tallies.js';
import { apply, CENTRE, diceFor, DOT, LEFT, RIGHT } from '../reducer.js';
import type { LcrState } from '../types.js';

/** The largest table with exact odds. */
export const EXACT = { players: 4, chips: 12 };

/**
 * How a game of LCR is likely to end.
 *
 * @group Odds
 */
export interface LcrOdds {
  /** By seat, the chance of winning. */
  readonly win: readonly number[];
  /** How many throws are still to come, on average. */
  readonly expectedThrows: number;
}

/**
 * Each seat's chance of winning at LCR, and how long the game will last. Once it is over, the
 * winner has 1 and the losers 0.
 *
 * @throws {@link RuleError} `unsupported` with more than 4 players, or while they hold more than
 * 12 chips, where `lcrKit.odds` simulates; `bad-state` for another game's state.
 * @group Odds
 */
export function lcrOdds(state: LcrState): LcrOdds {
  checkGame('lcr', state);
  const feature = tooMany(state);
  if (feature) {
    const message = `There are exact odds for up to ${EXACT.players} players with ${EXACT.chips} chips between them. Past that, lcrKit.odds simulates the game.`;
    refuse('unsupported', { feature }, message, 'lcr.throw');
  }
  return followThrows(state, {
    heldIn: ({ chips }) => chips,
    most: EXACT.chips,
    throwsOf: (held) => tallies(diceFor(held), [LEFT, CENTRE, RIGHT], DOT),
    apply,
  });
}

/** The option that puts a game past the exact odds, if any does. */
export function tooMany({ turn, chips }: LcrState): 'players' | 'startingChips' | null {
  if (turn === null) return null;
  if (chips.length > EXACT.players) return 'players';
  return total(chips) > EXACT.chips ? 'startingChips' : null;
}
