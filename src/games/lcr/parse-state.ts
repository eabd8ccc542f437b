import {
  MAX_COUNT,
  parseCounts,
  parseFields,
  parseInteger,
  type Fields,
} from '../../core/checks.js';
import { countOf, parseFaceList } from '../../core/faces.js';
import { leftOf, rightOf, total } from '../../core/seating.js';
import { ensure, parseStoredState } from '../../core/stored.js';
import { holders, MAX_CHIPS } from './options.js';
import { apply, CENTRE, diceFor, LEFT, MAX_DICE, RIGHT, start } from './reducer.js';
import type { LcrState } from './types.js';

/** Opens a stored state: either the opening one, or one that follows from its last throw. */
export function parseState(value: unknown): LcrState {
  return parseStoredState('lcr', value, start, (opening, stored) =>
    (stored.lastThrow ?? null) === null ? opening : replayLastThrow(opening, stored),
  );
}

/** Takes the last throw back, checks the state before it, and plays the throw again. */
function replayLastThrow(opening: LcrState, stored: Fields): LcrState {
  const size = opening.players.length;
  const chips = parseCounts('chips', stored.chips, size, 0, MAX_CHIPS);
  const lastThrow = parseFields('lastThrow', stored.lastThrow);
  const seat = parseInteger('lastThrow.seat', lastThrow.seat, 0, size - 1);
  const faces = parseFaceList('lastThrow.faces', lastThrow.faces, 1, MAX_DICE);

  const [toLeft, toCentre, toRight] = [LEFT, CENTRE, RIGHT].map((face) => countOf(faces, face));
  chips[seat] += toLeft + toCentre + toRight;
  chips[leftOf(seat, size)] -= toLeft;
  chips[rightOf(seat, size)] -= toRight;
  const centre = opening.centre + total(opening.chips) - total(chips);
  ensure('chips', centre >= opening.centre && Math.min(...chips) >= 0 && holders(chips) > 1);
  ensure('lastThrow', faces.length === diceFor(chips[seat]));

  const actionCount = parseInteger('actionCount', stored.actionCount, 1, MAX_COUNT) - 1;
  return apply({ ...opening, actionCount, chips, centre }, seat, { type: 'roll' }, faces);
}
