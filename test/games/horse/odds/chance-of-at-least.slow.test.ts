import { test } from 'vitest';
import { chanceOfAtLeast } from '../../../../src/index.js';
import { naiveHand } from '../../../support/naive-hand.js';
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
