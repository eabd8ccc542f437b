import { certainOdds } from '../../../kits/odds.js';
import type { Hint, Odds } from '../../../kits/parts.js';
import { apply } from '../reducer.js';
import type { EverestMove, EverestState } from '../types.js';
import { everestAdvice } from './advice.js';
import { raceFrom } from './race.js';
import { sampleRace } from './sample-race.js';

/** The odds if all follow `everestAdvice`. They are exact once the sheets are short. */
export function kitOdds(state: EverestState, solution: unknown, effort: number): Odds {
  const { turn, faces } = state;
  if (turn === null) return certainOdds(state);
  if (faces.length > 0) {
    return kitOdds(afterChoice(state, everestAdvice(state)[0].move), solution, effort);
  }
  const race = raceFrom(state);
  return race ? { win: race(state), margin: 0 } : sampleRace(state, turn, effort);
}

/**
 * The moves by their chance of winning, once the race can be summed. Until then they go by the throws
 * that they leave, which are exact, and so tell close moves apart better than a simulation could.
 */
export function kitAdvice(state: EverestState): Hint<EverestMove>[] {
  const advice = everestAdvice(state);
  const race = raceFrom(state);
  if (!race) {
    return advice.map(({ move, turns }) => ({ move, worth: { measure: 'turns', value: turns } }));
  }
  return advice
    .map(({ move }) => {
      const win = race(afterChoice(state, move));
      const worth = { measure: 'chance', value: win[state.turn ?? 0] };
      return { move, worth, odds: { win, margin: 0 } };
    })
    .sort((a, b) => b.worth.value - a.worth.value);
}

/** The table once a move is chosen. A roll changes nothing until its dice are seen. */
function afterChoice(state: EverestState, move: EverestMove): EverestState {
  return move.type === 'roll' || state.turn === null ? state : apply(state, state.turn, move, []);
}
