import { expect, test } from 'vitest';
import { diceFrom } from '../../src/index.js';
import { wrongType } from '../support/refusals.js';
import { refusalOf } from '../support/values.js';

test.each([
  [0, 1],
  [0.999999, 6],
  [1 - 2 ** -53, 6],
])('a random function giving %d rolls %i', (share, face) => {
  expect(diceFrom(() => share).roll(1)).toEqual([face]);
});

test('each face takes a sixth of the range, with one call a die', () => {
  let calls = 0;
  const faces = diceFrom(() => (calls++ + 0.5) / 600).roll(600);
  expect(faces).toEqual([1, 2, 3, 4, 5, 6].flatMap((face) => Array(100).fill(face)));
});

test.each([
  [1, '1'],
  [-0.001, '-0.001'],
  [NaN, 'NaN'],
  ['0.5', '"0.5"'],
  [null, 'null'],
  [0n, '0n'],
])('a result of %s is refused', (share, found) => {
  expect(refusalOf(() => diceFrom(() => share).roll(1))).toEqual(
    wrongType('bad-faces', 'random()', 'at least 0 and below 1', found),
  );
});

test('a number in place of the function is refused at once', () => {
  expect(refusalOf(() => diceFrom(0.5))).toEqual(
    wrongType('bad-options', 'random', 'a function', '0.5'),
  );
});
