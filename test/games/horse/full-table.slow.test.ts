import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { horse } from '../../../src/index.js';
import { playAtRandom } from '../../support/games.js';
import { brokenInvariants } from '../../support/invariants.js';

test('100 players play Horse down to a buyer', () => {
  const options = { players: 100, horsesToWin: 1, playUntil: 'buyer' };
  const { states, state } = playAtRandom(horse, options, 1, 100_000);
  const sample = [...states.filter((_, at) => at % 250 === 0), state];
  expect(state.result.losers).toHaveLength(1);
  expect(sample.flatMap(brokenInvariants)).toEqual([]);
  deepStrictEqual(sample.map(horse.parseState), sample);
});
