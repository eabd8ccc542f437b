import {
  MAX_COUNT,
  parseCounts,
  parseFields,
  parseInteger,
  type Fields,
} from '../../core/checks.js';
import { countOf, parseFaceList } from '../../core/faces.js';
import { leftOf, total } from '../../core/seating.js';
import { ensure, parseStoredState } from '../../core/stored.js';
import { MAX_DICE } from './options.js';
import { apply, PASS, start } from './reducer.js';
import type { MafiaState } from './types.js';

/** Opens a stored state: either the opening one, or one that follows from its last throw. */
export function parseState(value: unknown): MafiaState {
  return parseStoredState('mafia', value, start, (opening, stored) =>
    (stored.lastThrow ?? null) === null ? opening : replayLastThrow(opening, stored),
  );
}

/** Takes the last throw back, checks the state before it, and plays the throw again. */
function replayLastThrow(opening: MafiaState, stored: Fields): MafiaState {
  const size = opening.players.length;
  const actionCount = parseInteger('actionCount', stored.actionCount, 1, MAX_COUNT) - 1;
  // Nobody is ever passed over, so the count of throws says whose this was.
  const seat = (opening.rules.first + (actionCount % size)) % size;
  const lastThrow = parseFields('lastThrow', stored.lastThrow);
  const faces = parseFaceList('lastThrow.faces', lastThrow.faces, 1, MAX_DICE);

  const dice = parseCounts('dice', stored.dice, size, 0, MAX_DICE);
  dice[seat] = faces.length;
  dice[leftOf(seat, size)] -= countOf(faces, PASS);
  const out = opening.out + total(opening.dice) - total(dice);
  ensure('dice', out >= opening.out && dice.every((held) => held > 0));

  return apply({ ...opening, actionCount, dice, out }, seat, { type: 'roll' }, faces);
}
