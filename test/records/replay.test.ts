import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { horse, recordOf, replay, RuleError } from '../../src/index.js';
import { damage } from '../../src/testing/values.js';
import { anyGames } from '../support/games.js';
import { brokenInvariants } from '../support/invariants.js';
import { race } from '../support/race.js';
import { randomOf } from '../support/random.js';
import { badStored } from '../support/refusals.js';
import { actionOf, playHorse } from '../support/table.js';
import { deepFreeze, refusalOf, throughJson } from '../support/values.js';

const record = recordOf(horse, { players: 3, first: 0 }, ['66345', 'stand'].map(actionOf));

test('a record replays to the same state, with the events of every action', () => {
  fc.assert(
    fc.property(anyGames, ({ game, options, actions, states, state }) => {
      const stored = deepFreeze(throughJson(recordOf(game, options, actions)));
      const steps = actions.map((action, at) => ({
        action,
        events: game.step(states[at], action).events,
      }));
      deepStrictEqual(replay(game, stored), { state, steps, refused: null });
    }),
    { numRuns: 50 },
  );
});

test.each([
  [{ type: 'roll', seat: 2, faces: [1, 2, 3, 4, 5] }, 'out-of-turn'],
  [{ type: 'stand' }, 'illegal-move'],
  [{ type: 'roll' }, 'bad-faces'],
  [null, 'bad-action'],
])('it stops at %j, and says which action that was', (wrong, code) => {
  const actions = [...record.actions, wrong, actionOf('22345')];
  const { state, steps, refused } = replay(horse, { ...record, actions });
  expect(state).toEqual(playHorse({}, '66345 stand').state);
  expect(steps.map((step) => step.action)).toEqual(record.actions);
  expect(refused).toEqual({ index: 2, refusal: { ...horse.step(state, wrong).refusal, code } });
});

test("the steps do not keep the record's arrays", () => {
  const mine = throughJson(record);
  const { steps } = replay(horse, mine);
  mine.actions[0].faces.fill(1);
  expect(steps[0].action).toEqual(actionOf('66345'));
});

test.each([
  [null, 'record', 'record must be an object, not null.'],
  [{ ...record, format: 2 }, 'format', 'format must be 1, not 2.'],
  [{ ...record, game: 'aces' }, 'game', 'game must be "horse", not "aces".'],
  [{ ...record, options: [] }, 'options', 'options must be an object, not Array(0).'],
  [{ ...record, actions: null }, 'actions', 'actions must be a list, not null.'],
])('record %# cannot be started', (wrong, field, cause) => {
  expect(refusalOf(() => replay(horse, wrong))).toEqual(badStored('record', field, cause));
});

test('wrong options and too many actions keep their own codes', () => {
  const code = (change) => refusalOf(() => replay(horse, { ...record, ...change })).code;
  expect(code({ options: { players: 1 } })).toBe('bad-options');
  expect(code({ actions: new Array(100_001) })).toBe('too-large');
  expect(replay(horse, { ...record, actions: new Array(100_000) }).refused.index).toBe(0);
});

test('a damaged record is refused, or else played to a sound state', () => {
  fc.assert(
    fc.property(anyGames, fc.noBias(fc.integer()), ({ game, options, actions }, seed) => {
      const damaged = damage(recordOf(game, options, actions.slice(0, 8)), randomOf(seed));
      try {
        const { state, steps, refused } = replay(game, damaged);
        expect(brokenInvariants(state)).toEqual([]);
        expect(steps).toHaveLength(refused?.index ?? damaged.actions?.length ?? 0);
      } catch (error) {
        if (!(error instanceof RuleError)) throw error;
        expect(['bad-record', 'bad-options']).toContain(error.refusal.code);
      }
    }),
  );
});

test('a record with no actions has none, as some databases drop an empty list', () => {
  const opening = horse.start(record.options);
  expect(replay(horse, { ...record, actions: undefined })).toEqual({
    state: opening,
    steps: [],
    refused: null,
  });
});

test('of unknown options, only the _id that a database adds is let through', () => {
  const withOption = (more) =>
    replay(horse, { ...record, options: { ...record.options, ...more } });
  expect(withOption({ _id: 'a1' })).toEqual(replay(horse, record));
  expect(refusalOf(() => withOption({ id: 'a1' })).code).toBe('bad-options');
});

test("a user's own game needs only id, start and step", () => {
  const { id, start, step } = race;
  const actions = [actionOf('66'), { type: 'pass' }];
  const stored = { game: 'race', format: 1, options: { players: 2, goal: 10 }, actions };
  expect(replay({ id, start, step }, stored)).toMatchObject({
    state: { pips: [12, 0] },
    steps: [{ action: actions[0], events: [{ type: 'roll', seat: 0, faces: [6, 6] }] }],
    refused: { index: 1, refusal: { code: 'game-over', rule: 'race.goal' } },
  });
});
