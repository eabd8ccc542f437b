import { expect, test } from 'vitest';
import { likeness, nearest } from '../../src/core/nearest.js';

test.each([
  ['dice', 'dice', 1],
  ['dice', 'pub', 0],
  ['', 'dice', 0],
  ['ab', 'ba', 1 / 2],
  ['aaa', 'a', 1 / 2],
  ['horse', 'house', 4 / 5],
  ['abcbdab', 'bdcaba', 8 / 13],
])('%j and %j are %d alike', (a, b, share) => {
  expect([likeness(a, b), likeness(b, a)]).toEqual([share, share]);
});

test('case does not count, in the word or in the candidates', () => {
  expect(nearest('TIES', ['aces', 'ties'])).toBe('ties');
  expect(nearest('ties', ['aces', 'TIES'])).toBe('TIES');
});

test('the earliest candidate wins a draw', () => {
  expect(nearest('ab', ['xy', 'ax', 'xb'])).toBe('ax');
});
