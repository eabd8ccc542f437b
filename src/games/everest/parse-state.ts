import {
  MAX_COUNT,
  parseCounts,
  parseFields,
  parseInteger,
  parseList,
  type Fields,
} from '../../core/checks.js';
import { countOf, parseFaces } from '../../core/faces.js';
import { total, type Seat } from '../../core/seating.js';
import { ensure, parseStoredState } from '../../core/stored.js';
import { THROW_SIZE, type Cross } from './crosses.js';
import { checkMove, parseCross } from './moves.js';
import { apply, start } from './reducer.js';
import { COPIES, stillOpen, TOP, type EverestSheet } from './sheet.js';
import type { EverestState } from './types.js';

/** Opens a stored state: either the opening one, or one that follows from its last throw. */
export function parseState(value: unknown): EverestState {
  return parseStoredState('everest', value, start, (opening, stored) =>
    (stored.lastThrow ?? null) === null ? opening : replayTurn(opening, stored),
  );
}

/** Takes the latest turn back, checks the state before it, and plays the turn again. */
function replayTurn(opening: EverestState, stored: Fields): EverestState {
  const size = opening.players.length;
  const lastThrow = parseFields('lastThrow', stored.lastThrow);
  const seat = parseInteger('lastThrow.seat', lastThrow.seat, 0, size - 1);
  const faces = parseFaces(lastThrow.faces, THROW_SIZE);
  const numbers = parseCross(lastThrow.crossed);
  const sheets = parseList('sheets', stored.sheets, size, size).map((sheet, owner) =>
    parseSheetBefore(sheet, owner === seat ? numbers : [], opening.sheets[owner]),
  );

  const taken = numbers.length > 0 ? 2 : 1;
  const least = fewestActions(opening, sheets, seat) + taken;
  const actionCount = parseInteger('actionCount', stored.actionCount, least, MAX_COUNT) - taken;
  const thrown = apply({ ...opening, actionCount, sheets }, seat, { type: 'roll' }, faces);
  if (numbers.length === 0) return thrown;

  const move = { type: 'cross', seat, numbers } as const;
  ensure('lastThrow', thrown.faces.length > 0);
  checkMove(thrown, move);
  return apply(thrown, seat, move, []);
}

/** A stored sheet before `numbers` were crossed off. It had no more open than at the start, nor none. */
function parseSheetBefore(value: unknown, numbers: Cross, opening: EverestSheet): EverestSheet {
  const counts = parseCounts('sheets', parseFields('sheets', value).left, TOP, 0, COPIES);
  const left = counts.map((count, at) => count + countOf(numbers, at + 1));
  ensure('sheets', total(left) > 0 && left.every((count, at) => count <= opening.left[at]));
  return { left };
}

/** The fewest actions that can have led to these sheets, with `seat` to throw. */
function fewestActions(opening: EverestState, sheets: readonly EverestSheet[], seat: Seat): number {
  const { first, crossing } = opening.rules;
  const size = sheets.length;
  const mostAtOnce = crossing === 'one' ? 1 : THROW_SIZE;
  const crosses = sheets.map((sheet, owner) =>
    Math.ceil((stillOpen(opening.sheets[owner]) - stillOpen(sheet)) / mostAtOnce),
  );
  const place = (of: Seat): number => (of - first + size) % size;
  // Those who come before `seat` in a lap have had one turn more than there are full laps.
  const laps = crosses.map((count, owner) => (place(owner) < place(seat) ? count - 1 : count));
  return Math.max(...laps) * size + place(seat) + total(crosses);
}
