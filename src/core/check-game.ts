import { isFields, isList, parseChoice } from './checks.js';
import { ensure, readStored } from './stored.js';

/** Refuses all but a state of `game`. It is cheap, as the other fields are then trusted. */
export function checkGame(game: string, state: unknown): void {
  // A record names its game too, but has no players of its own.
  if (isFields(state) && state.game === game && isList(state.players)) return;
  readStored('bad-state', 'state', state, (fields) => {
    parseChoice('game', fields.game, [game]);
    ensure('players', false);
  });
}
