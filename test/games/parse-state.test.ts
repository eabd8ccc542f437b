import { describe, expect, test } from 'vitest';
import { aces, horse } from '../../src/index.js';
import { playAtRandom } from '../support/games.js';
import { badStored } from '../support/refusals.js';
import { refusalOf } from '../support/values.js';

describe.each([aces, horse])('parseState of $id', (game) => {
  const sample = playAtRandom(game, { players: 3 }, 1, 25).state;

  test('gives a copy that shares nothing, without the fields that it does not know', () => {
    const objectsIn = (value) =>
      value instanceof Object ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
    const stored = JSON.parse(JSON.stringify(sample), (key, value) =>
      value?.constructor === Object && key !== 'rules'
        ? Object.fromEntries([...Object.entries(value), ['extra', 1]].reverse())
        : value,
    );
    const opened = game.parseState(stored);
    expect(JSON.stringify(opened)).toBe(JSON.stringify(sample));
    expect(objectsIn(opened).filter((part) => objectsIn(stored).includes(part))).toEqual([]);
  });

  // A database may drop `null` and an empty list.
  const needed = Object.keys(sample).filter(
    (key) => sample[key] !== null && sample[key].length !== 0,
  );

  test.each(needed)('misses %s', (field) => {
    expect(refusalOf(() => game.parseState({ ...sample, [field]: undefined })).code).toBe(
      'bad-state',
    );
  });

  test.each([
    [{ format: 2 }, 'format', 'format must be 1, not 2.'],
    [{ game: 'yatzy' }, 'game', `game must be "${game.id}", not "yatzy".`],
    [{ players: 3 }, 'players', undefined],
    [{ players: ['a', 'b', 'A'] }, 'players', 'players must be names that differ, not "A".'],
    [{ rules: null }, 'rules', 'rules must be an object, not null.'],
    [{ rules: { firts: 0 } }, 'firts', 'Unknown option "firts". Did you mean "first"?'],
  ])('names the cause in %j', (change, field, cause) => {
    expect(refusalOf(() => game.parseState({ ...sample, ...change }))).toEqual(
      badStored('state', field, cause),
    );
  });

  test('refuses JSON that has not been parsed, and a state that cannot be read', () => {
    expect(refusalOf(() => game.parseState('{}'))).toEqual(
      badStored('state', 'state', 'state must be an object, not "{}".'),
    );
    const throwing = new Proxy(sample, { get: () => JSON.parse('') });
    expect(refusalOf(() => game.parseState(throwing))).toEqual(
      badStored('state', 'state', 'state cannot be read.'),
    );
  });
});
