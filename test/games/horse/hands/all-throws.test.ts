import { describe, expect, test } from 'vitest';
import { evaluateHand } from '../../../../src/index.js';
import counts from '../../../fixtures/hand-counts.json';
import { naiveHand } from '../../../support/naive-hand.js';
import { everyThrow } from '../../../support/throws.js';

const THROWS = everyThrow(5);

describe.each(counts)('all 7,776 throws, aces $aces', (row) => {
  const { aces, ranksWithKickers, ranksWithoutKickers, ...byCategory } = row;

  test.each([true, false])('agree with a naive evaluator, kickers %s', (kickers) => {
    const naive = THROWS.map((faces) => naiveHand(faces, { aces, kickers }));
    const strengths = [...new Set(naive.map((hand) => hand.strength))].sort();
    const wrong = THROWS.filter((thrown, at) => {
      const { category, rank, faces } = evaluateHand(thrown, { aces, kickers });
      const expected = naive[at];
      return (
        category !== expected.category ||
        rank !== strengths.indexOf(expected.strength) ||
        faces.join() !== expected.faces.join()
      );
    });
    expect(wrong.slice(0, 5)).toEqual([]);
  });

  test.each([true, false])('give the known counts, kickers %s', (kickers) => {
    const hands = THROWS.map((faces) => evaluateHand(faces, { aces, kickers }));
    const tally = {};
    for (const { category } of hands) tally[category] = (tally[category] ?? 0) + 1;
    expect(tally).toEqual(byCategory);
    const ranks = new Set(hands.map((hand) => hand.rank));
    expect(ranks.size).toBe(kickers ? ranksWithKickers : ranksWithoutKickers);
  });
});
