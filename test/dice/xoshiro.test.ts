import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextWord } from '../../src/dice/xoshiro.js';
import { xoshiro } from './reference.js';

function outputs(state: number[], length: number) {
  const words = Int32Array.from(state);
  return Array.from({ length }, () => nextWord(words));
}

test('the state 1, 2, 3, 4 gives the published outputs of xoshiro128**', () => {
  expect(outputs([1, 2, 3, 4], 6)).toEqual([11520, 0, 5927040, 70819200, 2031721883, 1637235492]);
});

test('any state gives the outputs of a BigInt version', () => {
  fc.assert(
    fc.property(fc.array(fc.integer(), { minLength: 4, maxLength: 4 }), (state) => {
      const reference = xoshiro(state);
      const expected = Array.from({ length: 50 }, () => Number(reference.next().value));
      expect(outputs(state, 50)).toEqual(expected);
    }),
  );
});
