import { describe, expect, test } from 'vitest';
import { acesKit, horse, horseKit, lcrKit, mafiaKit } from '../../src/index.js';
import { reviewsOf } from '../support/fair-odds.js';
import { sum } from '../support/values.js';

/** How many standard errors the mean is from 0. */
function deviation(values) {
  const mean = sum(values) / values.length;
  return Math.abs(mean) / (Math.hypot(...values.map((value) => value - mean)) / values.length);
}

describe('over many games', () => {
  test.each([
    ['Aces', acesKit, { players: 3, startingDice: [2, 0, 0] }],
    ['Mafia Dice', mafiaKit, { players: 3, startingDice: [1, 2, 2] }],
    ['LCR', lcrKit, { players: 3, startingChips: [1, 1, 3] }],
  ])('luck in %s averages to nothing, and there is no skill', async (_, kit, options) => {
    const all = await reviewsOf(kit, options, kit.bot('easy'), 150);
    for (const seat of [0, 1, 2])
      expect(deviation(all.map(({ luck }) => luck[seat]))).toBeLessThan(3);
    expect(all.map(({ skill, margin }) => [skill, margin])).toEqual(all.map(() => [[0, 0, 0], 0]));
  });

  test('in Horse, luck averages to nothing for a bad player too, and skill does not', async () => {
    const standAtOnce = (state) => horse.legalMoves(state)[0];
    const bots = [standAtOnce, horseKit.bot('hard')];
    const all = await reviewsOf(horseKit, { players: 2, first: 1 }, bots, 100);
    expect(deviation(all.map(({ luck }) => luck[0]))).toBeLessThan(3);
    expect(deviation(all.map(({ skill }) => skill[0]))).toBeGreaterThan(5);
    expect(sum(all.map(({ skill }) => skill[0]))).toBeLessThan(0);
  });

  test.each([{ players: 4 }, { players: 3, playUntil: 'buyer', ties: 'no-horse' }])(
    'in Horse with %j, the hints lose nothing, and the review is exact',
    async (options) => {
      const all = await reviewsOf(horseKit, options, (state) => horseKit.hint(state).move, 5);
      for (const { steps, margin } of all) {
        expect([margin, sum(steps.map(({ lost }) => lost))]).toEqual([0, 0]);
        for (const { seat, before, chosen } of steps) {
          expect(chosen[seat]).toBeGreaterThan(before[seat] - 1e-9);
        }
      }
    },
  );
});
