import { checkGame } from '../../../core/check-game.js';
import { followThrows } from '../../../core/follow-throws.js';
import { refuse } from '../../../core/rule-error.js';
import { total } from '../../../core/seating.js';
import { tallies } from '../../../core/tallies.js';
import { apply, OUT, PASS } from '../reducer.js';
import type { MafiaState } from '../types.js';

/** The largest table with exact odds. */
export const EXACT = { players: 4, dice: 20 };

/** A face that stays with its thrower. */
const BLANK = 2;

/**
 * How a game of Mafia Dice is likely to end.
 *
 * @group Odds
 */
export interface MafiaOdds {
  /** By seat, the chance of winning. */
  readonly win: readonly number[];
  /** How many throws are still to come, on average. */
  readonly expectedThrows: number;
}

/**
 * Each seat's chance of winning at Mafia Dice, and how long the game will last. Once it is over,
 * the winner has 1 and the losers 0.
 *
 * @throws {@link RuleError} `unsupported` while more than 4 players or 20 dice are in play, where
 * `mafiaKit.odds` simulates; `bad-state` for another game's state.
 * @group Odds
 */
export function mafiaOdds(state: MafiaState): MafiaOdds {
  checkGame('mafia', state);
  const feature = tooMany(state);
  if (feature) {
    const message = `There are exact odds for up to ${EXACT.players} players with ${EXACT.dice} dice in play. Past that, mafiaKit.odds simulates the game.`;
    refuse('unsupported', { feature }, message, 'mafia.throw');
  }
  return followThrows(state, {
    heldIn: ({ dice }) => dice,
    most: EXACT.dice,
    throwsOf: (held) => tallies(held, [OUT, PASS], BLANK),
    apply,
  });
}

/** The option that puts a game past the exact odds, if any does. */
export function tooMany({ turn, dice }: MafiaState): 'players' | 'startingDice' | null {
  if (turn === null) return null;
  if (dice.length > EXACT.players) return 'players';
  return total(dice) > EXACT.dice ? 'startingDice' : null;
}
