import fc from 'fast-check';
import { expect, test } from 'vitest';
import { horse, horseKit, settle } from '../../../src/index.js';
import { naiveHand } from '../../support/naive-hand.js';
import { facesOf, refusalOf } from '../../support/values.js';
import { HAND_RULES } from './every-rule.js';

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
  ['23456', '66634', { straights: true }, 1, 'horse.straights'],
  ['22233', '23456', { straights: true }, 1, 'horse.straights'],
  ['12345', '22345', { straights: true, aces: 'high' }, -1, 'horse.straights'],
  ['11246', '66634', { straights: true, aces: 'wild' }, 1, 'horse.straights'],
  ['23456', '12345', { straights: true, kickers: false }, 1, 'horse.higher-faces'],
  ['34561', '23456', { straights: true, aces: 'high' }, 1, 'horse.ace-rank'],
  ['44422', '55512', { largestGroup: true }, -1, 'horse.largest-group'],
  ['44461', '44423', { largestGroup: true }, 0, 'horse.largest-group'],
  ['55523', '44423', { largestGroup: true }, 1, 'horse.higher-faces'],
  ['66666', '12345', { aces: 'wild', needsAce: true }, -1, 'horse.needs-ace'],
  ['66666', '22345', { aces: 'wild', needsAce: true }, 0, 'horse.needs-ace'],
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
      'Sideterningene avgjør. Hvis sideterningene ikke telte, hadde det blitt uavgjort. Hvis bare den største gruppen telte, hadde det blitt uavgjort.',
  );
  expect(between('66666', '12345', horseKit.presets.barDice, { players }).text).toBe(
    'Ola wins. Kari has nothing (no ace): 6 6 6 6 6. Ola has one pair (fives): 1 2 3 4 5 counts as 5 5 4 3 2. ' +
      'Straights do not count. A hand with no ace is nothing. If a hand needed no ace, Kari would win.',
  );
});

test('a straight is named by its faces, and the text says which there are', () => {
  expect(between('34561', '66624', horseKit.presets.pokerDice).text).toContain(
    'Hand A has a straight (3 4 5 6 1): 3 4 5 6 1. Hand B has three of a kind (sixes): 6 6 6 2 4. The straights are 2 to 6 and 3 4 5 6 1,',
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
  ['fewest-rolls', 'The fewest rolls win.'],
])("a tie is told by the table's rule: %s", (ties, sentence) => {
  const { rules } = horse.start({ players: 2, ties });
  expect(between('66523', '66523', rules).text).toContain(sentence);
  expect(between('66523', '66423', rules).text).not.toContain(sentence);
});

test('otherwise lists exactly the single changes that give another answer', () => {
  const faces = fc.array(fc.constantFrom(1, 2, 3, 4, 5, 6), { minLength: 5, maxLength: 5 });
  const differences = (a, b) => Object.keys(a).filter((name) => a[name] !== b[name]).length;
  const OFF = { needsAce: false, largestGroup: false, straights: false };
  fc.assert(
    fc.property(faces, faces, fc.constantFrom(...HAND_RULES), (a, b, rules) => {
      const orderUnder = (each) => {
        const [first, second] = [a, b].map((hand) => naiveHand(hand, each).strength);
        return first > second ? 1 : first < second ? -1 : 0;
      };
      const expected = HAND_RULES.filter((each) => differences(each, rules) === 1)
        .map((each) => ({ rules: each, order: orderUnder(each) }))
        .filter(({ order }) => order !== orderUnder(rules));
      const { order, otherwise } = settle(a, b, rules);
      expect(order).toBe(orderUnder(rules));
      expect(
        new Set(otherwise.map((other) => ({ ...other, rules: { ...OFF, ...other.rules } }))),
      ).toEqual(new Set(expected));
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
