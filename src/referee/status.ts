import type { GameResult, GameState } from '../core/game.js';
import type { Namer } from '../kits/narrator.js';
import { bySeatText, sentences } from '../kits/phrases.js';
import type { GameGlossary, RefereeWords } from './registry.js';

/** Who is to play or has won, the turn under way, and the score. */
export function status(state: GameState, glossary: GameGlossary, name: Namer): string {
  const { kit, words, shared } = glossary;
  const { turn, result } = state;
  return sentences(
    result && resultText(result, shared, name),
    turn !== null && shared.say('toPlay', { name: name(turn) }),
    turn !== null && kit.narrator.turn?.(state, words, name),
    standing(state, glossary, name),
  );
}

/** The score, in the game's words or else as the first count of its view. */
export function standing(state: GameState, glossary: GameGlossary, name: Namer): string {
  const { kit, words, shared } = glossary;
  const narrated = kit.narrator.standing?.(state, words, name);
  if (narrated !== undefined) return narrated;
  const first = Object.entries(kit.view(state).counts).at(0);
  if (!first) return '';
  const [count, bySeat] = first;
  return shared.say('standing', {
    label: glossary.count(count),
    counts: bySeatText(bySeat, words, name),
  });
}

/** Who won, or who lost if all the others won. */
export function resultText(
  { winners, losers }: GameResult,
  { say, list }: RefereeWords,
  name: Namer,
): string {
  if (winners.length === 0) return say('result.nobody');
  if (winners.length > 1 && losers.length === 1)
    return say('result.loses', { name: name(losers[0]) });
  return say('result.wins', { names: list(winners.map(name)), count: winners.length });
}
