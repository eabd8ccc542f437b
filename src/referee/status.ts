import type { GameState } from '../core/game.js';
import { bySeatText, sentences } from '../kits/phrases.js';
import type { Namer } from '../kits/words.js';
import type { Glossary } from './glossary.js';

/** Who is to play or has won, the turn under way, and the score. */
export function status(state: GameState, glossary: Glossary, name: Namer): string {
  const { say } = glossary;
  const { turn, result } = state;
  return sentences(
    result && say.result(result.winners.map(name), result.losers.map(name)),
    turn !== null && say.toPlay(name(turn)),
    turn !== null && glossary.find((words) => words.turn?.(state, name)),
    standing(state, glossary, name),
  );
}

/** The score, in the game's words or else as the first count of its view. */
export function standing(state: GameState, glossary: Glossary, name: Namer): string {
  const special = glossary.find((words) => words.standing?.(state, name));
  if (special !== undefined) return special;
  const first = Object.entries(glossary.kit.view(state).counts).at(0);
  if (!first) return '';
  const [count, bySeat] = first;
  return `${glossary.count(count)}: ${bySeatText(bySeat, name)}.`;
}
