import { expect, test } from 'vitest';
import {
  aces,
  newSecret,
  parseCounts,
  playGame,
  replay,
  seededDice,
  verifyDice,
} from '../../src/index.js';
import { refusalOf } from '../support/values.js';

const { actions, ...rest } = playGame(
  aces,
  { players: 3 },
  { dice: seededDice(1), maxActions: 2 },
).record;

test('a record whose actions go by another name is not taken for one with none', async () => {
  const renamed = { ...rest, moves: actions };
  expect(refusalOf(() => replay(aces, renamed))).toMatchObject({
    code: 'bad-record',
    details: { field: 'actions' },
  });
  await expect(
    verifyDice(aces, renamed, { ...(await newSecret()), seeds: ['a'] }),
  ).rejects.toMatchObject({ refusal: { code: 'bad-record' } });
  expect(replay(aces, rest).steps).toEqual([]);
});

test('only a list of no counts may be missing', () => {
  expect(parseCounts('faces', undefined, 0, 1, 6)).toEqual([]);
  expect(refusalOf(() => parseCounts('faces', undefined, 1, 1, 6)).details.field).toBe('faces');
  expect(refusalOf(() => parseCounts('faces', [1], 0, 1, 6)).details.field).toBe('faces');
});
