import { expect, test } from 'vitest';
import { compareHands, evaluateHand } from '../../../../src/index.js';
import { facesOf } from '../../../support/values.js';

const hand = (digits: string, rules?) => evaluateHand(facesOf(digits), rules);
const compare = (a: string, b: string, rules?) => compareHands(facesOf(a), facesOf(b), rules);

/** Expects each hand to beat the next, seen from both sides. */
function expectBestFirst(hands: string[], rules?) {
  hands.slice(1).forEach((worse, at) => {
    const orders = [compare(hands[at], worse, rules), compare(worse, hands[at], rules)];
    expect(orders, `${hands[at]} against ${worse}`).toEqual([1, -1]);
  });
}

test('horse.ranking: the worst hand of a category beats the best of the next', () => {
  expectBestFirst(['11111', '66665', '11112', '66655', '11122', '66654']);
  expectBestFirst(['11123', '66554', '11223', '66543']);
  expect(
    ['44444', '44442', '44422', '44423', '44223', '44123'].map((d) => hand(d).category),
  ).toEqual([
    'five-of-a-kind',
    'four-of-a-kind',
    'full-house',
    'three-of-a-kind',
    'two-pair',
    'one-pair',
  ]);
});

test('horse.no-straights: a straight loses to the lowest pair', () => {
  expect([hand('12345').category, hand('23456').category]).toEqual(['nothing', 'nothing']);
  expectBestFirst(['11234', '23456']);
});

test('horse.nothing: five different faces still rank among themselves', () => {
  expectBestFirst(['65432', '65431', '64321', '54321']);
  expect(hand('12345').rank).toBe(0);
});

test('horse.higher-faces: the three before the two, and the higher pair first', () => {
  expectBestFirst(['44411', '33366', '33355']);
  expectBestFirst(['66552', '66225', '66223', '55332']);
});

test('horse.ace-rank: the ace is lowest, or above the 6', () => {
  expectBestFirst(['66234', '22345', '11345']);
  expectBestFirst(['11234', '66123', '66543'], { aces: 'high' });
  expect(hand('36124', { aces: 'high' }).faces).toEqual([1, 6, 4, 3, 2]);
});

test('horse.kickers: leftover dice decide, highest first, unless the table ignores them', () => {
  expectBestFirst(['44621', '44532', '44531']);
  expect(compare('44621', '44532', { kickers: false })).toBe(0);
  expect(compare('65432', '54321', { kickers: false })).toBe(0);
  expectBestFirst(['44433', '44422', '66551', '66445'], { kickers: false });
});

test('horse.wild-aces: an ace joins a pair', () => {
  expect(hand('14426').category).toBe('one-pair');
  expect(hand('14426', { aces: 'wild' }).category).toBe('three-of-a-kind');
});

test('horse.wild-best: each ace makes the best hand, which ties its natural twin', () => {
  const wild = { aces: 'wild' };
  expect(hand('11335', wild)).toMatchObject({ category: 'four-of-a-kind', faces: [3, 3, 3, 3, 5] });
  expect(hand('12255', wild).faces).toEqual([5, 5, 5, 2, 2]);
  expect(hand('11111', wild).faces).toEqual([6, 6, 6, 6, 6]);
  expect([compare('11111', '66666', wild), compare('11335', '33335', wild)]).toEqual([0, 0]);
});

test('horse.straights: above three of a kind and below a full house, by the top face', () => {
  const straights = true;
  expectBestFirst(['11122', '23456', '12345', '66654', '13456'], { straights });
  expectBestFirst(['22233', '34561', '23456', '11165', '12345'], { straights, aces: 'high' });
  expectBestFirst(['23456', '12345'], { straights, kickers: false });
  const wild = { straights, aces: 'wild' };
  expect(['12345', '11246', '23456'].map((dice) => hand(dice, wild).faces.join(''))).toEqual(
    Array(3).fill('65432'),
  );
  expect(hand('11123', wild).category).toBe('four-of-a-kind');
});

test('horse.largest-group: its size, then its face, and nothing else', () => {
  const rules = { largestGroup: true };
  expectBestFirst(['22221', '44412', '33366', '66123', '55446', '65432'], rules);
  expect([hand('33366', rules).category, hand('55446', rules).category]).toEqual([
    'three-of-a-kind',
    'one-pair',
  ]);
  expect([compare('33366', '33312', rules), compare('65432', '54321', rules)]).toEqual([0, 0]);
});

test('horse.needs-ace: without an ace even five 6s are nothing, and all such hands tie', () => {
  const rules = { aces: 'wild', needsAce: true };
  expectBestFirst(['12345', '66666'], rules);
  expect([hand('66666', rules).category, compare('66666', '23456', rules)]).toEqual(['nothing', 0]);
  expect(hand('23456', { ...rules, straights: true }).category).toBe('nothing');
});

test('the order of the dice never matters', () => {
  expect([compare('66552', '25656'), compare('12345', '54321')]).toEqual([0, 0]);
});
