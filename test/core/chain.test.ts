import { expect, test } from 'vitest';
import { followChain } from '../../src/core/chain.js';
import { tallies } from '../../src/core/tallies.js';

test('a fair gambler with 3 of 10 coins wins 3 times in 10, after 3 × 7 bets', () => {
  const bet = (coins) => [-1, 1].map((won) => ({ position: coins + won, chance: 0.5 }));
  const { ends, steps } = followChain(3, Number, (coins) => (coins % 10 ? bet(coins) : []));
  expect(ends).toMatchObject([
    { position: 0, chance: expect.closeTo(0.7, 12) },
    { position: 10, chance: expect.closeTo(0.3, 12) },
  ]);
  expect(steps).toBeCloseTo(21, 11);
});

test('a position can lead to itself: a six takes six throws', () => {
  const throwOnce = [
    { position: 0, chance: 5 / 6 },
    { position: 1, chance: 1 / 6 },
  ];
  expect(followChain(0, Number, (sixes) => (sixes ? [] : throwOnce)).steps).toBeCloseTo(6, 12);
});

test('tallies stand for the 36 throws of two dice', () => {
  const ways = tallies(2, [1, 6], 3).map(({ faces, chance }) => [faces.join(''), chance * 36]);
  const counts = { 33: 16, 63: 8, 66: 1, 13: 8, 16: 2, 11: 1 };
  expect(ways).toHaveLength(6);
  for (const [faces, count] of ways) expect(count).toBeCloseTo(counts[faces], 12);
});
