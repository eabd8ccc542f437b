import { existsSync, readdirSync } from 'node:fs';
import type { GameState } from '../../src/index.js';
import { ascends } from './values.js';

const GAMES = new URL('../games/', import.meta.url);

/** By id, what each game adds in `test/games/<id>/invariants.ts`. */
const BY_GAME = {};
for (const id of readdirSync(GAMES)) {
  if (!existsSync(new URL(`${id}/invariants.ts`, GAMES))) continue;
  BY_GAME[id] = (await import(`../games/${id}/invariants.ts`)).invariants;
}

function common({ players, turn, result }: GameState) {
  const seats = result && [...result.winners, ...result.losers];
  return {
    'a game has either a turn or a result': (turn === null) !== (result === null),
    'the turn is a seat': turn === null || turn in players,
    'a result lists every seat once':
      !seats || (seats.length === players.length && players.every((_, at) => seats.includes(at))),
    'a result ascends': !result || (ascends(result.winners) && ascends(result.losers)),
  };
}

/** The names of the invariants that a state breaks: those of any game, and its game's own. */
export function brokenInvariants(state: GameState) {
  const broken = [];
  for (const checks of [common(state), BY_GAME[state.game]?.(state)]) {
    for (const name in checks) if (!checks[name]) broken.push(name);
  }
  return broken;
}
