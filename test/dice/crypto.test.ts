import { afterEach, expect, test, vi } from 'vitest';
import { cryptoDice } from '../../src/index.js';
import { refusalOf } from '../support/values.js';

afterEach(() => vi.unstubAllGlobals());

test("the platform's Web Crypto gives every face, and another stream each time", () => {
  const faces = cryptoDice().roll(1000);
  expect(new Set(faces)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  expect(cryptoDice().roll(1000)).not.toEqual(faces);
});

test('each random word is used once, and words are fetched in batches', () => {
  // Batch 1 is all 1s, and so on, but for a 6 at each end.
  let batch = 0;
  const getRandomValues = (words) => words.fill(5).fill(batch++, 1, -1);
  vi.stubGlobal('crypto', { getRandomValues });
  const dice = cryptoDice();
  const faces = [...dice.roll(200), ...dice.roll(312)];
  expect(faces.join('')).toBe(`6${'1'.repeat(254)}66${'2'.repeat(254)}6`);
  expect(batch).toBe(2);
});

test.each([undefined, null, {}])('a crypto of %o is refused, with what else to use', (crypto) => {
  vi.stubGlobal('crypto', crypto);
  expect(refusalOf(cryptoDice)).toEqual({
    code: 'unsupported',
    rule: null,
    message: 'This platform has no Web Crypto. Use diceFrom or seededDice.',
    details: { feature: 'crypto' },
  });
});
