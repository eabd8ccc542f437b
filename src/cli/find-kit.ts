import type { Kit } from 'pubdice';
import type { Context } from './context.js';
import { misuse } from './exit.js';
import { excerpt } from './text.js';

/** The kit of the game that has an id, or goes by a name in any language. */
export function findKit(name: string, { kits, referee }: Context): Kit | undefined {
  const withId = (id: string | null): Kit | undefined => kits.find(({ game }) => game.id === id);
  return withId(name) ?? withId(referee.findGame(name));
}

/** Like {@link findKit}, but an unknown name is refused with a list of the games. */
export function parseKit(name: string, context: Context): Kit {
  const { say, list } = context.words;
  const ids = context.kits.map(({ game }) => game.id);
  return (
    findKit(name, context) ??
    misuse(say('misuse.unknownGame', { typed: excerpt(name), games: list(ids, 'or') }))
  );
}
