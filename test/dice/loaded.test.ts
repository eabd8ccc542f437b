import { expect, test } from 'vitest';
import { loadedDice, scriptedDice, seededDice } from '../../src/index.js';
import { refusalOf } from '../support/values.js';

const THROWS = 60_000;

/** Pearson's statistic with 5 degrees of freedom passes this once in a thousand times. */
const CHI_SQUARED_LIMIT = 20.515;

function chiSquared(faces, weights) {
  const sum = weights.reduce((a, b) => a + b);
  return weights.reduce((statistic, weight, at) => {
    const expected = (faces.length * weight) / sum;
    const found = faces.filter((face) => face === at + 1).length;
    return statistic + (found - expected) ** 2 / expected;
  }, 0);
}

test.each([[[1, 1, 1, 1, 1, 1]], [[1, 1, 1, 1, 1, 5]], [[0.3, 0.001, 0.2, 0.1, 0.15, 0.249]]])(
  'faces come as often as the weights %j say',
  (weights) => {
    const faces = loadedDice(weights, seededDice('loaded')).roll(THROWS);
    expect(chiSquared(faces, weights)).toBeLessThan(CHI_SQUARED_LIMIT);
  },
);

test('a load of a tenth on one face is told from fair dice', () => {
  const faces = loadedDice([1, 1, 1, 1, 1, 1.1], seededDice('loaded')).roll(THROWS);
  expect(chiSquared(faces, [1, 1, 1, 1, 1, 1])).toBeGreaterThan(CHI_SQUARED_LIMIT);
});

test('a face with no weight never comes, even at the ends of the line', () => {
  const extremes = scriptedDice([...Array(12).fill(1), ...Array(12).fill(6)]);
  expect(loadedDice([0, 0.1, 0, 0.2, 0.7, 0], extremes).roll(2)).toEqual([2, 5]);
});

test('the faces do not depend on how the draws are split, or on later changes to the weights', () => {
  const weights = [1, 2, 3, 4, 5, 6];
  const [whole, split] = [1, 1].map((seed) => loadedDice(weights, seededDice(seed)));
  const faces = whole.roll(20);
  weights.fill(0);
  expect([...split.roll(7), ...split.roll(0), ...split.roll(13)]).toEqual(faces);
});

test.each([
  [[1, 1, 1, 1, 1]],
  [[0, 0, 0, 0, 0, 0]],
  [[1, 1, 1, 1, 1, -1]],
  [[1, 1, 1, 1, 1, NaN]],
  [[1, 1, 1, 1, 1, Infinity]],
  [[1, 1, 1, 1, 1, '1']],
  [undefined],
])('the weights %j are refused', (weights) => {
  expect(refusalOf(() => loadedDice(weights, seededDice(1)))).toMatchObject({
    code: 'bad-options',
    details: { field: 'weights' },
  });
});

test('a missing source, and one that gives no faces, are refused', () => {
  const even = [1, 1, 1, 1, 1, 1];
  expect(refusalOf(() => loadedDice(even)).details.field).toBe('dice');
  const broken = loadedDice(even, { roll: (count) => Array(count).fill(0) });
  expect(refusalOf(() => broken.roll(1)).code).toBe('bad-faces');
});
