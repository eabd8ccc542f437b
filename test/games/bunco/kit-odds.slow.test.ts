import { expect, test } from 'vitest';
import { buncoKit } from '../../../src/games/bunco/kit.js';
import {
  expectLikePlay,
  expectNoLuckOnAverage,
  hasty,
  reviewsOf,
} from '../../support/fair-odds.js';
import { play } from './support.js';

test.each([
  { players: 4, startingRound: 4, wipeOut: true, startingWins: [1, 1, 0, 0], ghosts: [1] },
  { players: 12, startingRound: 5, movement: 'ladder', tripleEndsTurn: true },
  { players: 12, startingRound: 5, startingWins: [2, 2, 0, 0, 0, 0, 0, 0, 2, 0, 0, 2] },
  {
    players: 8,
    sets: 2,
    startingSet: 2,
    startingRound: 5,
    winner: 'buncos',
    startingBuncos: [1, 0, 0, 0, 0, 1, 0, 0],
  },
])('the odds agree closely with play under %j', (options) => {
  expectLikePlay(buncoKit, play(options).state, 'normal', 6000);
});

test('the odds agree with play over rounds, with a ghost', () => {
  const options = { startingRound: 5, startingWins: [1, 0, 0, 1, 0, 1, 0, 0], ghosts: [3] };
  expect(expectLikePlay(buncoKit, play(options).state, 'normal', 1500).win[3]).toBe(0);
});

test('the longest evening has odds, in which a ghost has no chance', () => {
  const { win, margin } = buncoKit.odds(play({ players: 24, sets: 4, ghosts: [5] }).state);
  expect(win.filter((chance) => chance < 0.03 || chance > 0.07)).toEqual([0]);
  expect(win[5]).toBe(0);
  expect(margin).toBeLessThanOrEqual(0.005);
});

test('an evening has no skill, and its luck evens out', async () => {
  const reviews = await reviewsOf(
    hasty(buncoKit),
    { players: 4, startingRound: 6 },
    buncoKit.bot('normal'),
    25,
  );
  expect(new Set(reviews.flatMap(({ skill }) => skill))).toEqual(new Set([0]));
  expectNoLuckOnAverage(reviews);
});
