import { deepStrictEqual } from 'node:assert';
import { describe, expect, test } from 'vitest';
import { replay } from '../../src/index.js';
import { mongooseFor, throughFirebase } from '../support/databases.js';
import { damage } from '../support/damage.js';
import { randomOf } from '../support/random.js';
import { partsOf, refusalOf, throughJson } from '../support/values.js';
import { expectStateOr } from './bad-input.js';
import { spread } from './sample.js';
import type { Subject } from './subject.js';

/** Each gives a way to store values like some samples, and to load them again. */
const STORES = {
  JSON: () => throughJson,
  Firebase: () => throughFirebase,
  Mongoose: mongooseFor,
};

/** States and records come back from storage as the same game. */
export function testStorage({ game, sample, thorough, nestsLists }: Subject) {
  describe.each(Object.entries(STORES))('through %s', (_, storeFor) => {
    test('a state opens as it was', () => {
      const { states, games } = sample();
      const store = storeFor(states);
      const more = thorough ? games.flatMap((played) => spread(played.states, 60)) : [];
      for (const state of [...states, ...more])
        deepStrictEqual(game.parseState(store(state)), state);
    });

    test('a record replays to the same state, even with no actions', () => {
      const { records } = sample();
      const store = storeFor(records.map(({ record }) => record));
      for (const { record, state } of records) {
        const replayed = replay(game, store(record));
        deepStrictEqual([replayed.refused, replayed.state], [null, state]);
        const { state: opening } = replay(game, store({ ...record, actions: [] }));
        deepStrictEqual(opening, game.start(record.options));
      }
    });
  });

  test('a field that Firebase never drops is missed, and other damage leaves no unsound state', () => {
    const stored = sample().states.map(throughFirebase);
    const needed = Object.keys(stored[0]).filter((field) => stored.every((each) => field in each));
    for (const state of spread(stored, 20)) {
      for (const field of needed) {
        const { code } = refusalOf(() => game.parseState({ ...state, [field]: undefined }));
        expect(code).toBe('bad-state');
      }
    }
    const random = randomOf(3);
    for (const state of stored) {
      expectStateOr(['bad-state'], () => game.parseState(damage(state, random)));
    }
  });

  test('parseState gives a copy that shares nothing, without the fields that it does not know', () => {
    for (const state of spread(sample().states, 40)) {
      const stored = JSON.parse(JSON.stringify(state), (key, value) =>
        value?.constructor === Object && key !== 'rules'
          ? Object.fromEntries([...Object.entries(value), ['extra', 1]].reverse())
          : value,
      );
      const opened = game.parseState(stored);
      const theirs = new Set(partsOf(stored));
      expect(JSON.stringify(opened)).toBe(JSON.stringify(state));
      expect(partsOf(opened).filter((part) => theirs.has(part))).toEqual([]);
    }
  });

  test('no list lies directly in a list, which Firestore would refuse', () => {
    const nests = (value) =>
      partsOf(value).some((part) => Array.isArray(part) && part.some(Array.isArray));
    expect(sample().records.some(({ record }) => nests(record))).toBe(false);
    expect(sample().states.some(nests)).toBe(Boolean(nestsLists));
  });
}
