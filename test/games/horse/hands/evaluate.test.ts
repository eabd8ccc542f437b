import { expect, test } from 'vitest';
import { ACE_RANKS } from '../../../../src/games/horse/hands/hand.js';
import { combinations } from '../../../../src/core/combinations.js';
import { compareHands, evaluateHand, horse } from '../../../../src/index.js';
import { outOfRange, wrongChoice, wrongLength, wrongType } from '../../../support/refusals.js';
import { refusalOf } from '../../../support/values.js';
import { HAND_RULES } from '../every-rule.js';

const faces = Object.freeze([1, 6, 2, 6, 4]);

test('aces are low and kickers count by default', () => {
  const plain = evaluateHand(faces, { aces: 'low', kickers: true });
  // Below it lie 6 hands of nothing, 50 lower pairs, and 6 6 3 2 1.
  expect(plain).toStrictEqual({ category: 'one-pair', rank: 57, faces: [6, 6, 4, 2, 1] });
  expect(evaluateHand(faces)).toBe(plain);
  expect(evaluateHand(faces, { aces: undefined, kickers: undefined })).toBe(plain);
});

test('the rules of a Horse state fit', () => {
  const { rules } = horse.start({ players: 2, aces: 'wild' });
  expect(evaluateHand(faces, rules).category).toBe('three-of-a-kind');
});

test('a rules object that changes is read afresh', () => {
  const rules = { aces: 'low' };
  evaluateHand(faces, rules);
  rules.aces = 'wild';
  expect(evaluateHand(faces, rules).category).toBe('three-of-a-kind');
});

test.each(ACE_RANKS)('hands are shared, so they are frozen: aces %s', (aces) => {
  const hand = evaluateHand(faces, { aces });
  expect([hand, hand.faces].map(Object.isFrozen)).toEqual([true, true]);
});

test('up to five dice fall in 1, 6, 21, 56, 126 and 252 ways', () => {
  expect([0, 1, 2, 3, 4, 5].map((dice) => combinations(dice).length)).toEqual([
    1, 6, 21, 56, 126, 252,
  ]);
  expect(combinations(2).slice(5, 7)).toEqual([
    [1, 6],
    [2, 2],
  ]);
});

test.each([
  [[1, 2, 3, 4], wrongLength('bad-faces', 'faces', [5, 5], 'Array(4)')],
  [[1, 2, 3, 4, 5, 6], wrongLength('bad-faces', 'faces', [5, 5], 'Array(6)')],
  ['12345', wrongLength('bad-faces', 'faces', [5, 5], '"12345"')],
  [null, wrongLength('bad-faces', 'faces', [5, 5], 'null')],
  [[0, 2, 3, 4, 5], outOfRange('bad-faces', 'face', [1, 6], '0')],
  [[1, 2, 3, 4, 7], outOfRange('bad-faces', 'face', [1, 6], '7')],
  [[1, 2, '3', 4, 5], outOfRange('bad-faces', 'face', [1, 6], '"3"')],
  [[1, 2, 3.5, 4, 5], outOfRange('bad-faces', 'face', [1, 6], '3.5')],
])('the faces %j are refused', (wrong, refusal) => {
  expect(refusalOf(() => evaluateHand(wrong))).toEqual(refusal);
  expect(refusalOf(() => compareHands(wrong, faces))).toEqual(refusal);
  expect(refusalOf(() => compareHands(faces, wrong))).toEqual(refusal);
});

test.each([
  [{ aces: 'joker' }, wrongChoice('bad-options', 'aces', ['low', 'high', 'wild'], '"joker"')],
  [{ kickers: 0 }, wrongChoice('bad-options', 'kickers', [true, false], '0')],
  [
    { aces: 'joker', kickers: 0 },
    wrongChoice('bad-options', 'aces', ['low', 'high', 'wild'], '"joker"'),
  ],
  [{ needsAce: 1 }, wrongChoice('bad-options', 'needsAce', [false, true], '1')],
  [{ largestGroup: null }, wrongChoice('bad-options', 'largestGroup', [false, true], 'null')],
  [{ straights: 'no' }, wrongChoice('bad-options', 'straights', [false, true], '"no"')],
  ['wild', wrongType('bad-options', 'rules', 'an object', '"wild"')],
  [null, wrongType('bad-options', 'rules', 'an object', 'null')],
])('the rules %j are refused, even once every table has been built', (rules, refusal) => {
  for (const known of HAND_RULES) evaluateHand(faces, known);
  expect(refusalOf(() => evaluateHand(faces, rules))).toEqual(refusal);
  expect(refusalOf(() => compareHands(faces, faces, rules))).toEqual(refusal);
});
