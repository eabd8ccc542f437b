import { isList, oneOf } from '../core/checks.js';
import { ensure, readStored } from '../core/stored.js';

/** Refuses all but a state of `game`. Its fields are then trusted, as the reducers trust them. */
export function checkGame(game: 'aces' | 'horse', state: unknown): void {
  readStored('bad-state', 'state', state, (fields) => {
    oneOf('game', fields.game, [game]);
    // A record names its game too, but has no players of its own.
    ensure('players', isList(fields.players));
  });
}
