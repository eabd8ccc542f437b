import {
  MAX_COUNT,
  parseCounts,
  parseFields,
  parseInteger,
  parseList,
  type Fields,
} from '../../core/checks.js';
import { countOf, parseFaces } from '../../core/faces.js';
import { leftOf, total } from '../../core/seating.js';
import { ensure, parseStoredState } from '../../core/stored.js';
import { MAX_DICE } from './options.js';
import { apply, PASS, start } from './reducer.js';
import type { MafiaState } from './types.js';

/** Opens a stored state: either the opening one, or one that follows from its last throw. */
export function parseState(value: unknown): MafiaState {
  return parseStoredState('mafia', value, start, (opening, stored) =>
    (stored.lastThrow ?? null) === null ? opening : throwAgain(opening, stored),
  );
}

/** Takes the last throw back, checks the table as it then stood, and plays the throw again. */
function throwAgain(opening: MafiaState, stored: Fields): MafiaState {
  const size = opening.players.length;
  const actionCount = parseInteger('actionCount', stored.actionCount, 1, MAX_COUNT) - 1;
  // Nobody is ever passed over, so the count of throws says whose this was.
  const seat = (opening.rules.first + (actionCount % size)) % size;
  const written = parseFields('lastThrow', stored.lastThrow).faces;
  const faces = parseFaces(written, parseList('lastThrow.faces', written, 1, MAX_DICE).length);

  const dice = parseCounts('dice', stored.dice, size, 0, MAX_DICE);
  dice[seat] = faces.length;
  dice[leftOf(seat, size)] -= countOf(faces, PASS);
  const out = total(opening.dice) - total(dice);
  ensure('dice', out >= 0 && dice.every((held) => held > 0));

  return apply({ ...opening, actionCount, dice, out }, seat, { type: 'roll' }, faces);
}
