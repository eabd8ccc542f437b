import { existsSync, readdirSync } from 'node:fs';
import type { GameState } from '../../src/index.js';
import { brokenInvariants as brokenIn } from '../../src/testing/subject.js';

const GAMES = new URL('../games/', import.meta.url);

/** By id, what each game adds in `test/games/<id>/invariants.ts`. */
export const OWN_INVARIANTS = {};
for (const id of readdirSync(GAMES)) {
  if (!existsSync(new URL(`${id}/invariants.ts`, GAMES))) continue;
  OWN_INVARIANTS[id] = (await import(`../games/${id}/invariants.ts`)).invariants;
}

/** The names of the invariants that a state breaks: those of any game, and its game's own. */
export const brokenInvariants = (state: GameState) => brokenIn(state, OWN_INVARIANTS[state.game]);
