import { refusalOf } from './bad-input.js';
import { parseFields, isFields, isList, parseChoice, type Fields } from './checks.js';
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
    const stored = parseFields(noun, value);
    parseChoice('format', stored.format, [1]);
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
 * Opens a stored state. `rebuild` gets the opening state under the stored players and rules, and
 * makes the state that the stored one claims to be. The two must then agree, field by field. If
 * `rebuild` plays the game's reducer to get there, no invariant has to be written a second time.
 *
 * A field that should be `null` or an empty list may be missing, as some databases drop those.
 *
 * @throws {@link RuleError} `bad-state`, with the first cause.
 * @group Your own game
 */
export function parseStoredState<State extends GameState>(
  game: State['game'],
  value: unknown,
  start: (options: unknown) => State,
  rebuild: (opening: State, stored: Readonly<Record<string, unknown>>) => State,
): State {
  return readStored('bad-state', 'state', value, (stored) => {
    parseChoice('game', stored.game, [game]);
    const { players } = stored;
    ensure('players', isList(players));
    const { rules = {} } = stored;
    const opening = start({ ...withoutStorageKeys(parseFields('rules', rules)), players });
    // A game with no options has empty rules, which a database may drop.
    ensure('rules', stored.rules !== undefined || Object.keys(opening.rules).length === 0);
    const state = rebuild(opening, stored);
    for (const [field, expected] of Object.entries(state)) {
      // The rules were checked by `start`, which fills in those that a later release added.
      ensure(field, field === 'rules' || matches(expected, stored[field]));
    }
    return state;
  });
}

/** Options without the `_id` that Mongoose gives every object. */
export function withoutStorageKeys(options: Fields): Fields {
  return Object.fromEntries(Object.entries(options).filter(([key]) => key !== '_id'));
}

/** Whether `found` holds all that `expected` does. Other fields, and their order, do not count. */
function matches(expected: unknown, found: unknown): boolean {
  if (found === undefined) return expected === null || (isList(expected) && expected.length === 0);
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
