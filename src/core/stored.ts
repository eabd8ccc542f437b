import { refusalOf } from './bad-input.js';
import { fieldsOf, isFields, isList, oneOf, type Fields } from './checks.js';
import type { GameState } from './game.js';
import { refuse } from './rule-error.js';

/**
 * Runs `read` over stored data. Whatever stops it is refused under `code`, with the first cause.
 * That lets stored data be checked by the code that checks options and actions.
 */
export function readStored<Value>(
  code: 'bad-state' | 'bad-record',
  noun: string,
  value: unknown,
  read: (stored: Fields) => Value,
): Value {
  try {
    const stored = fieldsOf(noun, value);
    oneOf('format', stored.format, [1]);
    return read(stored);
  } catch (error) {
    const { details, message } = refusalOf(error, noun);
    refuse(code, { field: 'field' in details ? details.field : noun }, `Bad ${noun}: ${message}`);
  }
}

/** Stops `readStored` unless an invariant of `field` holds. */
export function ensure(field: string, holds: boolean): asserts holds {
  if (!holds) refuse('bad-state', { field }, `${field} does not fit the rest.`);
}

/**
 * Opens a stored state. `rebuild` plays the game's reducer up to the state that the stored one
 * claims to be, and the two must then agree. So no invariant has to be written a second time.
 */
export function parseStoredState<State extends GameState>(
  game: State['game'],
  value: unknown,
  start: (options: unknown) => State,
  rebuild: (opening: State, stored: Fields) => State,
): State {
  return readStored('bad-state', 'state', value, (stored) => {
    oneOf('game', stored.game, [game]);
    const { players } = stored;
    ensure('players', isList(players));
    const state = rebuild(start({ ...fieldsOf('rules', stored.rules), players }), stored);
    for (const [field, expected] of Object.entries(state)) {
      // The rules were checked by `start`, which fills in those that a later release added.
      ensure(field, field === 'rules' || matches(expected, stored[field]));
    }
    return state;
  });
}

/** Whether `found` holds all that `expected` does. Other fields, and their order, do not count. */
function matches(expected: unknown, found: unknown): boolean {
  if (isList(expected)) {
    return (
      isList(found) &&
      found.length === expected.length &&
      expected.every((entry, index) => matches(entry, found[index]))
    );
  }
  if (!isFields(expected)) return expected === found;
  return (
    isFields(found) && Object.keys(expected).every((key) => matches(expected[key], found[key]))
  );
}
