import { expect, test } from 'vitest';
import { aces, recordOf, referee } from '../../src/index.js';
import { actionOf } from '../support/table.js';
import { refusalOf } from '../support/values.js';
import { acesTrio, duel, faultIn } from './support.js';

const { formatNotation } = referee;

test('10 MB of text is read, and one character more is not', () => {
  const text = duel('# ').padEnd(10_000_000, 'x');
  expect(faultIn(text)).toBeNull();
  expect(faultIn(`${text}x`)).toEqual([1, 'too-large']);
});

test('the action after the 100,000th is refused', () => {
  const text = acesTrio(`Dice: 1 0 0 / ${'Kari: 3\n'.repeat(100_001)}`);
  expect(faultIn(text)).toEqual([100_004, 'too-large']);
});

// Were any of these to backtrack, the test would run into its timeout.
test.each(['"', '"\\', ' ', '1', '1 ', ',', 'ﷺ', 'keep', 'the ', 'Kari:'])(
  'a long run of %j is refused',
  (piece) => {
    const run = piece.repeat(33_000);
    for (const text of [`${run}x: 1`, `Kari: ${run}x`, `Hester: ${run}x`, `Round ${run}x`]) {
      expect(faultIn(duel(`Kari: 4\n${`${text}\n`.repeat(10)}`))[0]).toBeLessThanOrEqual(5);
      expect(faultIn(duel(`${text}\n`.repeat(10)))[0]).toBeLessThanOrEqual(4);
    }
  },
);

test('a game too long to be read back is not written', () => {
  const options = { players: 3, startingDice: [80, 0, 0] };
  const actions = Array(60_000).fill(actionOf('3'.repeat(80)));
  expect(refusalOf(() => formatNotation(recordOf(aces, options, actions))).code).toBe('too-large');
});
