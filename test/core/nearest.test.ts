import { expect, test } from 'vitest';
import { likeness, nearest, probablyMeant } from '../../src/core/nearest.js';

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

test.each([
  ['kikers', 'kickers'],
  ['KIKERS', 'kickers'],
  ['startingdce', 'startingDice'],
  ['DICE', 'startingDice'],
  ['ice', undefined],
  ['straights', undefined],
  // Three letters of five in common is not yet near, but four is.
  ['fiXXt', undefined],
  ['firXt', 'first'],
  ['rules', undefined],
])('%j is probably meant as %j', (word, meant) => {
  expect(probablyMeant(word, ['ties', 'kickers', 'first', 'startingDice'])).toBe(meant);
});

test('the caller may ask for more or less likeness, and may have no candidates', () => {
  expect(probablyMeant('horse', ['HOUSE'], 0.8)).toBeUndefined();
  expect(probablyMeant('horse', ['HOUSE'], 0.7)).toBe('HOUSE');
  expect(probablyMeant('horse', [])).toBeUndefined();
});
