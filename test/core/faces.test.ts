import { expect, test } from 'vitest';
import { isFace, parseFaces } from '../../src/core/faces.js';
import { outOfRange, wrongLength } from '../support/refusals.js';
import { refusalOf } from '../support/values.js';

test('the faces are the whole numbers 1 to 6, and nothing else', () => {
  const numbers = [-7, -1, -0, 0, 1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9, 2 ** 32 + 1, NaN, Infinity];
  const others = ['1', true, [1], 1n, Symbol(), null, undefined];
  expect([...numbers, ...others].filter(isFace)).toEqual([1, 2, 3, 4, 5, 6]);
});

test('a list of faces is copied', () => {
  const faces = [6, 1];
  expect(parseFaces(faces, 2)).toEqual([6, 1]);
  expect(parseFaces(faces, 2)).not.toBe(faces);
});

test.each([
  [[1], 'Array(1)'],
  [[1, 2, 3], 'Array(3)'],
  ['12', '"12"'],
  [undefined, 'undefined'],
])('%j is not two faces', (value, found) => {
  expect(refusalOf(() => parseFaces(value, 2, 'my.rule'))).toEqual(
    wrongLength('bad-faces', 'faces', [2, 2], found, 'my.rule'),
  );
});

test.each([
  [[0, 1], '0'],
  [[1, 7], '7'],
  [[1, '2'], '"2"'],
  [new Array(2), 'undefined'],
])('the wrong face in %j is named', (value, found) => {
  expect(refusalOf(() => parseFaces(value, 2, 'my.rule'))).toEqual(
    outOfRange('bad-faces', 'face', [1, 6], found, 'my.rule'),
  );
});
