import { expect, test } from 'vitest';
import { scriptedDice } from '../../src/index.js';
import { outOfRange, wrongType } from '../support/refusals.js';
import { refusalOf } from '../support/values.js';

test('shows its faces in order, from a copy of the list', () => {
  const faces = [6, 5, 4, 3, 2];
  const dice = scriptedDice(faces);
  faces.fill(1);
  expect([dice.roll(2), dice.roll(0), dice.roll(3)]).toEqual([[6, 5], [], [4, 3, 2]]);
});

test('refuses when it runs out, and then uses up nothing', () => {
  const dice = scriptedDice([6, 5, 4]);
  dice.roll(1);
  expect(refusalOf(() => dice.roll(3))).toEqual({
    code: 'dice-exhausted',
    rule: null,
    message: 'The scripted dice have run out: 3 wanted, 2 left. Add more faces.',
    details: { wanted: 3, left: 2 },
  });
  expect(dice.roll(2)).toEqual([5, 4]);
});

test('refuses a wrong script at once', () => {
  expect(refusalOf(() => scriptedDice('123'))).toEqual(
    wrongType('bad-faces', 'faces', 'a list', '"123"'),
  );
  expect(refusalOf(() => scriptedDice([1, 7]))).toEqual(
    outOfRange('bad-faces', 'face', [1, 6], '7'),
  );
});
