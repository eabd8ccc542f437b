import { describe, expect, test } from 'vitest';
import { evaluateHand } from '../../../../src/index.js';
import counts from '../../../fixtures/hand-counts.json';
import { naiveHand } from '../../../support/naive-hand.js';
import { everyThrow } from '../../../support/throws.js';
import { HAND_RULES } from '../every-rule.js';

const THROWS = everyThrow(5);

/** How many throws fall in each category. */
function tally(rules) {
  const byCategory = {};
  for (const faces of THROWS) {
    const { category } = evaluateHand(faces, rules);
    byCategory[category] = (byCategory[category] ?? 0) + 1;
  }
  return byCategory;
}

test.each(HAND_RULES)('all 7,776 throws agree with a naive evaluator under %j', (rules) => {
  // The naive evaluator is slow, and the order of the dice plays no part in it.
  const known = new Map();
  const naive = THROWS.map((faces) => {
    const key = faces.toSorted().join();
    return known.get(key) ?? known.set(key, naiveHand(faces, rules)).get(key);
  });
  const strengths = [...new Set(naive.map((hand) => hand.strength))].sort();
  const wrong = THROWS.filter((thrown, at) => {
    const { category, rank, faces } = evaluateHand(thrown, rules);
    const expected = naive[at];
    return (
      category !== expected.category ||
      rank !== strengths.indexOf(expected.strength) ||
      faces.join() !== expected.faces.join()
    );
  });
  expect(wrong.slice(0, 5)).toEqual([]);
});

describe.each(counts)('all 7,776 throws, aces $aces', (row) => {
  const { aces, ranksWithKickers, ranksWithoutKickers, ...byCategory } = row;

  test.each([true, false])('give the known counts, kickers %s', (kickers) => {
    expect(tally({ aces, kickers })).toEqual(byCategory);
    const ranks = new Set(THROWS.map((faces) => evaluateHand(faces, { aces, kickers }).rank));
    expect(ranks.size).toBe(kickers ? ranksWithKickers : ranksWithoutKickers);
  });
});

test('there are two straights of 120 orders each, and 5 ** 5 throws with no ace', () => {
  expect(tally({ straights: true }).straight).toBe(240);
  expect(tally({ straights: true, aces: 'high' }).straight).toBe(240);
  expect(tally({ needsAce: true, aces: 'wild' }).nothing).toBe(3125);
});
