import { expect, test } from 'vitest';
import { aces, horse, recordOf } from '../../src/index.js';
import { race } from '../support/race.js';
import { badStored } from '../support/refusals.js';
import { refusalOf } from '../support/values.js';

test('the options come out with their defaults filled in', () => {
  const actions = [{ type: 'roll', faces: [1, 2, 3] }];
  expect(recordOf(aces, { players: 3, startingDice: 3 }, actions)).toStrictEqual({
    game: 'aces',
    format: 1,
    options: {
      players: ['Player 1', 'Player 2', 'Player 3'],
      startingDice: 3,
      first: 0,
      ending: 'last-ace-wins',
      keepRolling: false,
    },
    actions,
  });
});

test("nothing of the caller's is kept", () => {
  const options = { players: ['Kari', 'Ola'] };
  const action = { type: 'roll', keep: [true, true, true, true, false], faces: [6] };
  const actions = [action];
  const record = recordOf(horse, options, actions);
  const before = structuredClone(record);
  for (const list of [options.players, action.keep, action.faces, actions]) list.pop();
  action.type = 'stand';
  expect(record).toEqual(before);
});

test('actions are not judged, so that a disputed game can be recorded', () => {
  const actions = [{ type: 'stand', seat: 9, note: null }, null, 'stand', [1]];
  expect(recordOf(horse, { players: 2 }, actions).actions).toStrictEqual(actions);
});

test('wrong options, and actions that are no list, are refused', () => {
  expect(refusalOf(() => recordOf(horse, { players: 1 }, [])).code).toBe('bad-options');
  expect(refusalOf(() => recordOf(horse, { players: 2 }, 'roll'))).toEqual(
    badStored('record', 'actions', 'actions must be a list, not "roll".'),
  );
});

test('a record holds at most 100,000 actions', () => {
  const record = (length) => recordOf(horse, { players: 2 }, Array(length).fill({ type: 'stand' }));
  expect(record(100_000).actions.length).toBe(100_000);
  expect(refusalOf(() => record(100_001))).toEqual({
    code: 'too-large',
    rule: null,
    message: 'Too large: the limit is 100000 actions in a record.',
    details: { what: 'actions', limit: 100_000 },
  });
});

test("a user's own game needs only id and start", () => {
  expect(recordOf({ id: 'race', start: race.start }, { players: ['Kari', 'Ola'] }, [])).toEqual({
    game: 'race',
    format: 1,
    options: { players: ['Kari', 'Ola'], goal: 20 },
    actions: [],
  });
});
