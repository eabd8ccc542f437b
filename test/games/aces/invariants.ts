import type { AcesState } from '../../../src/index.js';
import { sum } from '../../support/values.js';

/** The name of each invariant of Aces, with whether it holds. */
export function invariants({ players, rules, dice, centre, turn, result }: AcesState) {
  const { startingDice, ending } = rules;
  const dealt = Array.isArray(startingDice) ? sum(startingDice) : +startingDice * players.length;
  const singledOut = ending === 'last-ace-wins' ? result?.winners : result?.losers;
  return {
    'dice are conserved': sum(dice) + centre === dealt + (rules.startingCentre ?? 0),
    'each seat has a count of dice': dice.length === players.length && Math.min(...dice) >= 0,
    'the player on turn has dice': turn === null || dice[turn] > 0,
    'the last die ends the game': !!result === sum(dice) < (ending === 'last-die-loses' ? 2 : 1),
    'the last die singles out one player': !singledOut || singledOut.length === 1,
  };
}
