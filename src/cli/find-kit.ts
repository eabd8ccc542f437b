import { kits, referee, type Kit } from 'pubdice';
import { misuse } from './exit.js';
import type { Words } from './words/languages.js';

/** The kit of the game that goes by a name in any language, or by its id. */
export function findKit(name: string): Kit | undefined {
  const id = referee.findGame(name) ?? name;
  return kits.find(({ game }) => game.id === id);
}

/** Like {@link findKit}, but an unknown name is refused with a list of the games. */
export function parseKit(name: string, words: Words): Kit {
  const ids = kits.map(({ game }) => game.id);
  return findKit(name) ?? misuse(words.unknownGame(name, ids));
}
