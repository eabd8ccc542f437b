import { expect, test } from 'vitest';
import { chanceOfAtLeast } from '../../../../src/index.js';
import reference from '../../../fixtures/odds.json';
import { naiveHand } from '../../../support/naive-hand.js';
import { facesOf, refusalOf } from '../../../support/values.js';
import { expectClose, sum, throwsOf } from './helpers.js';

const CATEGORIES = [
  'nothing',
  'one-pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'full-house',
  'four-of-a-kind',
  'five-of-a-kind',
];

test.each(reference.chanceOfAtLeast)(
  'matches the reference for $rolls rolls with aces $aces',
  ({ aces, rolls, ...chances }) => {
    const found = Object.keys(chances).map((name) => chanceOfAtLeast(name, { aces, rolls }));
    expectClose(found, Object.values(chances));
  },
);

test('five of a kind in three rolls is the published fraction', () => {
  expectClose([chanceOfAtLeast('five-of-a-kind', { rolls: 3 })], [347897 / 7558272], 1e-15);
});

test.each([
  ['five-of-a-kind', '66662', 0, 0],
  ['five-of-a-kind', '66662', 1, 1 / 6],
  ['five-of-a-kind', '66266', 2, 11 / 36],
  ['five-of-a-kind', '26666', 3, 91 / 216],
  ['full-house', '22553', 1, 1 / 3],
  ['three-of-a-kind', '22555', 0, 1],
  ['full-house', '22555', 2, 1],
  ['nothing', '12345', 0, 1],
])('%s from %s with %i rolls left', (category, faces, rolls, chance) => {
  expectClose([chanceOfAtLeast(category, { faces: facesOf(faces), rolls })], [chance], 1e-15);
});

test.each([
  { aces: 'low' },
  { aces: 'high', straights: true },
  { aces: 'wild', straights: true },
  { aces: 'wild', needsAce: true, largestGroup: true },
  { aces: 'wild', needsAce: true, lockKept: true },
])('matches a plain search from any hand, under %j', (rules) => {
  for (const [goal, category] of CATEGORIES.entries()) {
    if (category === 'straight' && !rules.straights) continue;
    const known = new Map();
    const once = (key, work) => known.get(key) ?? known.set(key, work()).get(key);
    const prize = (faces) =>
      once(`prize ${faces}`, () => +(CATEGORIES.indexOf(naiveHand(faces, rules).category) >= goal));
    const keeping = (kept, rolls) =>
      once(`keep ${kept} ${rolls}`, () =>
        sum(
          throwsOf(5 - kept.length).map(({ faces, chance }) =>
            rules.lockKept
              ? chance * holding(kept, faces, rolls - 1)
              : chance * holding([], [...kept, ...faces].sort(), rolls - 1),
          ),
        ),
      );
    const holding = (locked, free, rolls) =>
      once(`hold ${locked} ${free} ${rolls}`, () => {
        const now = prize([...locked, ...free].sort());
        if (rolls === 0) return now;
        const keeps = free.reduce((all, face) => all.flatMap((k) => [k, [...k, face]]), [locked]);
        const legal = keeps.filter(
          (kept) => !rules.needsAce || kept.length === 0 || kept.includes(1),
        );
        return Math.max(now, ...legal.map((kept) => keeping(kept.toSorted(), rolls)));
      });

    const hands = throwsOf(5).filter((_, at) => at % 8 === goal);
    expectClose(
      hands.map(({ faces }) => chanceOfAtLeast(category, { ...rules, faces, rolls: 2 })),
      hands.map(({ faces }) => holding([], faces, 2)),
    );
    expectClose([chanceOfAtLeast(category, { ...rules, rolls: 3 })], [keeping([], 3)]);
  }
});

test('the empty faces of a turn not yet begun are no dice', () => {
  const chance = chanceOfAtLeast('one-pair', { rolls: 1, faces: [], aces: undefined });
  expectClose([chance], [1 - 720 / 7776]);
});

test.each([
  ['straight', { rolls: 1 }, 'bad-options', 'category'],
  [undefined, { rolls: 1 }, 'bad-options', 'category'],
  ['two-pair', undefined, 'bad-options', 'options'],
  ['two-pair', 3, 'bad-options', 'options'],
  ['two-pair', { roll: 1 }, 'bad-options', 'roll'],
  ['two-pair', {}, 'bad-options', 'rolls'],
  ['two-pair', { rolls: 0 }, 'bad-options', 'rolls'],
  ['two-pair', { rolls: 4 }, 'bad-options', 'rolls'],
  ['two-pair', { rolls: 1.5 }, 'bad-options', 'rolls'],
  ['two-pair', { rolls: '2' }, 'bad-options', 'rolls'],
  ['two-pair', { rolls: -1, faces: [1, 2, 3, 4, 5] }, 'bad-options', 'rolls'],
  ['two-pair', { rolls: 3, faces: [1, 2, 3, 4, 5], lockKept: true }, 'bad-options', 'rolls'],
  ['two-pair', { rolls: 1, lockKept: 'yes' }, 'bad-options', 'lockKept'],
  ['two-pair', { rolls: 1, aces: 'joker' }, 'bad-options', 'aces'],
  ['two-pair', { rolls: 1, aces: null }, 'bad-options', 'aces'],
  ['two-pair', { rolls: 1, faces: [6, 6] }, 'bad-faces', 'faces'],
  ['two-pair', { rolls: 1, faces: '66521' }, 'bad-faces', 'faces'],
  ['two-pair', { rolls: 1, faces: null }, 'bad-faces', 'faces'],
  ['two-pair', { rolls: 1, faces: [1, 2, 3, 4, 7] }, 'bad-faces', 'face'],
])('refuses %s with %j', (category, options, code, field) => {
  expect(refusalOf(() => chanceOfAtLeast(category, options))).toMatchObject({
    code,
    details: { field },
  });
});
