import type { GameState, Kit } from '../../src/index.js';

/** The parts of a state that notation keeps. The order in which the dice lie is not one of them. */
export function gistOf(kit: Kit, state: GameState) {
  const { faces, kept, counts, totals } = kit.view(state);
  const { players, rules, actionCount, turn, result } = state;
  const dice = faces.map((face, die) => `${face} ${kept[die]}`).sort();
  return { players, rules, actionCount, turn, result, dice, counts, totals };
}
