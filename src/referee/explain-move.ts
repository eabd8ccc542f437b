import type { GameState } from '../core/game.js';
import { printable } from '../core/show.js';
import type { Hint, KitMove } from '../kits/parts.js';
import { sentences } from '../kits/phrases.js';
import { writeMove } from '../notation/write.js';
import type { GameGlossary } from './registry.js';

/** A move in the game's words, or else as a player would type it. */
export function explainMove(state: GameState, given: KitMove, glossary: GameGlossary): string {
  const { kit, words } = glossary;
  const move = kit.game.parseMove(given);
  return printable(kit.narrator.move?.(state, move, words) ?? writeMove(state, move, glossary));
}

/** A hinted move, and what it is worth. */
export function explainHint(
  state: GameState,
  { move, worth }: Hint,
  glossary: GameGlossary,
): string {
  const { kit, words, shared } = glossary;
  const { say, percent } = shared;
  const told = worth && kit.narrator.worth?.(worth, words, state);
  return sentences(
    say('best', { move: explainMove(state, move, glossary) }),
    told ?? (worth?.measure === 'chance' && say('chance', { chance: percent(worth.value) })),
  );
}
