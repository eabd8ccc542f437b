import {
  parseCounts,
  parseFields,
  parseInteger,
  MAX_COUNT,
  type Fields,
} from '../../core/checks.js';
import { countOf, parseFaceList } from '../../core/faces.js';
import { leftOf, rightOf, total } from '../../core/seating.js';
import { ensure, parseStoredState } from '../../core/stored.js';
import { diceAtEnd, MAX_DICE } from './options.js';
import { apply, start } from './reducer.js';
import type { AcesState } from './types.js';

/** Opens a stored state: either the opening one, or one that follows from its last throw. */
export function parseState(value: unknown): AcesState {
  return parseStoredState('aces', value, start, (opening, stored) =>
    (stored.lastThrow ?? null) === null ? opening : replayLastThrow(opening, stored),
  );
}

/** Takes the last throw back, checks the state before it, and plays the throw again. */
function replayLastThrow(opening: AcesState, stored: Fields): AcesState {
  const size = opening.players.length;
  const lastThrow = parseFields('lastThrow', stored.lastThrow);
  const seat = parseInteger('lastThrow.seat', lastThrow.seat, 0, size - 1);
  const faces = parseFaceList('lastThrow.faces', lastThrow.faces, 1, MAX_DICE);
  const actionCount = parseInteger('actionCount', stored.actionCount, 1, MAX_COUNT) - 1;

  const dice = parseCounts('dice', stored.dice, size, 0, MAX_DICE);
  dice[seat] = faces.length;
  dice[leftOf(seat, size)] -= countOf(faces, 2);
  dice[rightOf(seat, size)] -= countOf(faces, 5);
  const centre = opening.centre + total(opening.dice) - total(dice);
  ensure(
    'dice',
    centre >= opening.centre &&
      Math.min(...dice) >= 0 &&
      total(dice) > diceAtEnd(opening.rules.ending),
  );

  return apply({ ...opening, actionCount, dice, centre }, seat, { type: 'roll' }, faces);
}
