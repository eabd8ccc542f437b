import {
  MAX_COUNT,
  parseCounts,
  parseFields,
  parseInteger,
  parseList,
  type Fields,
} from '../../core/checks.js';
import { countOf, parseFaces } from '../../core/faces.js';
import { leftOf, rightOf, total } from '../../core/seating.js';
import { ensure, parseStoredState } from '../../core/stored.js';
import { holders, MAX_CHIPS } from './options.js';
import { apply, CENTRE, diceFor, LEFT, MAX_DICE, RIGHT, start } from './reducer.js';
import type { LcrState } from './types.js';

/** Opens a stored state: either the opening one, or one that follows from its last throw. */
export function parseState(value: unknown): LcrState {
  return parseStoredState('lcr', value, start, (opening, stored) =>
    (stored.lastThrow ?? null) === null ? opening : throwAgain(opening, stored),
  );
}

/** Takes the last throw back, checks the table as it then stood, and plays the throw again. */
function throwAgain(opening: LcrState, stored: Fields): LcrState {
  const size = opening.players.length;
  const chips = parseCounts('chips', stored.chips, size, 0, MAX_CHIPS);
  const { seat: thrower, faces: written } = parseFields('lastThrow', stored.lastThrow);
  const seat = parseInteger('lastThrow.seat', thrower, 0, size - 1);
  const faces = parseFaces(written, parseList('lastThrow.faces', written, 1, MAX_DICE).length);

  const [toLeft, toCentre, toRight] = [LEFT, CENTRE, RIGHT].map((face) => countOf(faces, face));
  chips[seat] += toLeft + toCentre + toRight;
  chips[leftOf(seat, size)] -= toLeft;
  chips[rightOf(seat, size)] -= toRight;
  const centre = total(opening.chips) - total(chips);
  ensure('chips', Math.min(centre, ...chips) >= 0 && holders(chips) > 1);
  ensure('lastThrow', faces.length === diceFor(chips[seat]));

  const actionCount = parseInteger('actionCount', stored.actionCount, 1, MAX_COUNT) - 1;
  return apply({ ...opening, actionCount, chips, centre }, seat, { type: 'roll' }, faces);
}
