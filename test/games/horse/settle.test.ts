import fc from 'fast-check';
import { expect, test } from 'vitest';
import { horse, settle } from '../../../src/index.js';
import { naiveHand } from '../../support/naive-hand.js';
import { facesOf, refusalOf } from '../../support/values.js';

const between = (a, b, ...rest) => settle(facesOf(a), facesOf(b), ...rest);

test.each([
  ['22234', '66554', {}, 1, 'horse.ranking'],
  ['23456', '11234', {}, -1, 'horse.no-straights'],
  ['22333', '54321', {}, 1, 'horse.no-straights'],
  ['12345', '12346', {}, -1, 'horse.kickers'],
  ['23456', '13456', {}, 1, 'horse.kickers'],
  ['12345', '66334', { aces: 'wild' }, -1, 'horse.no-straights'],
  ['13456', '11234', {}, -1, 'horse.nothing'],
  ['33322', '22266', {}, 1, 'horse.higher-faces'],
  ['66223', '55332', {}, 1, 'horse.higher-faces'],
  ['66552', '66225', {}, 1, 'horse.higher-faces'],
  ['11234', '22345', {}, -1, 'horse.ace-rank'],
  ['11234', '66234', { aces: 'high' }, 1, 'horse.ace-rank'],
  ['66523', '66423', {}, 1, 'horse.kickers'],
  ['66523', '66423', { kickers: false }, 0, 'horse.kickers'],
  ['11111', '66666', { aces: 'wild' }, 0, 'horse.wild-best'],
  ['11335', '44466', { aces: 'wild' }, 1, 'horse.ranking'],
  ['66523', '32566', {}, 0, 'horse.ties'],
  ['66523', '32566', { ties: 'earliest' }, 0, 'horse.ties'],
])('%s against %s under %j', (a, b, rules, order, rule) => {
  expect(between(a, b, rules)).toMatchObject({ order, rule });
  expect(between(b, a, rules)).toMatchObject({ order: 0 - order, rule });
});

test('the text says who wins, why, and what would change it', () => {
  const players = ['Kari', 'Ola'];
  expect(between('11335', '44466', { aces: 'wild' }, { players }).text).toBe(
    'Kari wins. Kari has four of a kind (threes): 1 1 3 3 5 counts as 3 3 3 3 5. ' +
      'Ola has a full house (fours over sixes): 4 4 4 6 6. The better kind of hand wins. ' +
      'If aces were low, Ola would win. If aces were high, Ola would win.',
  );
  expect(between('66423', '66523', {}, { language: 'nb' }).text).toBe(
    'Hånd B vinner. Hånd A har ett par (seksere): 6 6 4 2 3. Hånd B har ett par (seksere): 6 6 5 2 3. ' +
      'Sideterningene avgjør. Hvis sideterningene ikke telte, hadde det blitt uavgjort.',
  );
});

test.each([
  ['12345', '12346'],
  ['66234', '23456'],
])('%s against %s is told once that straights do not count', (a, b) => {
  expect(between(a, b).text.match(/Straights do not count/g)).toHaveLength(1);
});

test.each([
  ['playoff', 'They play off for the horse.'],
  ['earliest', 'The first to make the hand takes the horse.'],
  ['no-horse', 'Nobody takes the horse.'],
])("a tie is told by the table's rule: %s", (ties, sentence) => {
  const { rules } = horse.start({ players: 2, ties });
  expect(between('66523', '66523', rules).text).toContain(sentence);
  expect(between('66523', '66423', rules).text).not.toContain(sentence);
});

test('otherwise lists exactly the single changes that give another answer', () => {
  const faces = fc.array(fc.constantFrom(1, 1, 2, 5, 6), { minLength: 5, maxLength: 5 });
  const all = ['low', 'high', 'wild'].flatMap((aces) =>
    [true, false].map((kickers) => ({ aces, kickers })),
  );
  fc.assert(
    fc.property(faces, faces, fc.constantFrom(...all), (a, b, rules) => {
      const orderUnder = (each) => {
        const [first, second] = [a, b].map((hand) => naiveHand(hand, each).strength);
        return first > second ? 1 : first < second ? -1 : 0;
      };
      const expected = all
        .filter(({ aces, kickers }) => (aces === rules.aces) !== (kickers === rules.kickers))
        .map((each) => ({ rules: each, order: orderUnder(each) }))
        .filter(({ order }) => order !== orderUnder(rules));
      const { order, otherwise } = settle(a, b, rules);
      expect(order).toBe(orderUnder(rules));
      expect(new Set(otherwise)).toEqual(new Set(expected));
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['bad-faces', () => between('1234', '12345')],
  ['bad-faces', () => between('12345', '12347')],
  ['bad-options', () => between('12345', '12345', { aces: 'joker' })],
  ['bad-options', () => between('12345', '12346', { ties: 'duel' })],
  ['bad-options', () => between('12345', '12346', { kicker: false })],
  ['bad-options', () => between('12345', '12345', null)],
])('wrong input is refused as %s', (code, attempt) => {
  expect(refusalOf(attempt).code).toBe(code);
});
