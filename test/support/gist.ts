import type { GameState, Kit } from '../../src/index.js';

/** A state without where its dice lie, which notation does not keep. */
export function gistOf(kit: Kit, state: GameState) {
  const { faces, kept, counts, totals } = kit.view(state);
  const { players, rules, actionCount, turn, result } = state;
  const dice = faces.map((face, die) => `${face} ${kept[die]}`).sort();
  return { players, rules, actionCount, turn, result, dice, counts, totals };
}
