import { describe, expect, test } from 'vitest';
import {
  acesKit,
  horse,
  horseKit,
  lcrKit,
  mafiaKit,
  playGame,
  recordOf,
  review,
  seededDice,
} from '../../src/index.js';
import { actionOf } from '../support/table.js';

const sum = (values) => values.reduce((total, each) => total + each, 0);

async function reviews(kit, options, games, bot = kit.bot('easy')) {
  const all = [];
  for (let seed = 0; seed < games; seed++) {
    const { record } = playGame(kit.game, options, { dice: seededDice(seed), bot });
    all.push(await review(kit, record));
  }
  return all;
}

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
    const all = await reviews(kit, options, 150);
    for (const seat of [0, 1, 2])
      expect(deviation(all.map(({ luck }) => luck[seat]))).toBeLessThan(3);
    expect(all.map(({ skill, margin }) => [skill, margin])).toEqual(all.map(() => [[0, 0, 0], 0]));
  });

  test('in Horse, luck averages to nothing for a bad player too, and skill does not', async () => {
    const standAtOnce = (state) => horse.legalMoves(state)[0];
    const bots = [standAtOnce, horseKit.bot('hard')];
    const all = await reviews(horseKit, { players: 2, first: 1 }, 100, bots);
    expect(deviation(all.map(({ luck }) => luck[0]))).toBeLessThan(3);
    expect(deviation(all.map(({ skill }) => skill[0]))).toBeGreaterThan(5);
    expect(sum(all.map(({ skill }) => skill[0]))).toBeLessThan(0);
  });

  test.each([{ players: 4 }, { players: 3, playUntil: 'buyer', ties: 'no-horse' }])(
    'in Horse with %j, the hints lose nothing, and the review is exact',
    async (options) => {
      const all = await reviews(horseKit, options, 5, (state) => horseKit.hint(state).move);
      for (const { steps, margin } of all) {
        expect([margin, sum(steps.map(({ lost }) => lost))]).toEqual([0, 0]);
        for (const { seat, before, chosen } of steps) {
          expect(chosen[seat]).toBeGreaterThan(before[seat] - 1e-9);
        }
      }
    },
  );
});

describe('a blunder in Horse, worked by hand', () => {
  // For the only horse, seat 1 has 6 6 2 6 6 and one roll to beat five 5s. Only five 6s do.
  const options = { players: 2, first: 0, horsesToWin: 1, ties: 'earliest' };
  const opening = ['12345', '55555', 'stand', '66266'].map(actionOf);
  const keeping = (marks, faces) => ({
    type: 'roll',
    keep: [...marks].map((x) => x === 'x'),
    faces,
  });

  test.each([
    ['the four 6s', keeping('xx-xx', [1]), 1 / 6, 0],
    ['three 6s', keeping('xx-x-', [6, 6]), 1 / 36, 1],
    ['the 2', keeping('--x--', [6, 6, 6, 6]), 0, 0],
    ['nothing', { type: 'roll', faces: [1, 2, 3, 4, 5] }, 1 / 7776, 0],
    ['all', { type: 'stand' }, 0, 0],
  ])('keeping %s', async (_, action, chosen, after) => {
    const { steps } = await review(horseKit, recordOf(horse, options, [...opening, action]));
    const step = steps.at(-1);
    expect(step.best).toEqual({ type: 'roll', keep: [true, true, false, true, true] });
    expect([step.before[1], step.chosen[1], step.after[1], step.lost]).toEqual(
      [1 / 6, chosen, after, 1 / 6 - chosen].map((chance) => expect.closeTo(chance, 12)),
    );
  });
});
