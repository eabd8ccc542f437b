import { expect, test } from 'vitest';
import * as english from '../../src/kits/english.js';
import { marked, percent, sentences, spaced, unmarked } from '../../src/kits/phrases.js';

test('lists, counts and faces in English', () => {
  const lists = [[], ['a'], ['a', 'b'], ['a', 'b', 'c']];
  expect(lists.map(english.and)).toEqual(['', 'a', 'a and b', 'a, b and c']);
  expect([0, 1, 2].map(english.dice)).toEqual(['0 dice', '1 die', '2 dice']);
  expect([1, 2, 3, 4, 5, 6].map(english.plural).join()).toBe('ones,twos,threes,fours,fives,sixes');
  expect([english.some(1, 6), english.some(3, 2)]).toEqual(['a six', '3 twos']);
});

test('marks split the dice, and no marks set none aside', () => {
  const split = (marks) => [marked, unmarked].map((part) => spaced(part([4, 5, 6], marks)));
  expect(split([true, false, true])).toEqual(['4 6', '5']);
  expect(split(undefined)).toEqual(['', '4 5 6']);
});

test('only a certainty is 0 or 100 per cent', () => {
  expect([0, 0.004, 0.005, 0.5, 0.994, 0.996, 1].map(percent).join()).toBe(
    '0 %,<1 %,1 %,50 %,99 %,>99 %,100 %',
  );
});

test('missing sentences leave no gap', () => {
  expect(sentences('One.', false, '', null, undefined, 'Two.')).toBe('One. Two.');
});
