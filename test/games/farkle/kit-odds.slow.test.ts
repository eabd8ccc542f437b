import { expect, test } from 'vitest';
import { farkleKit } from '../../../src/games/farkle/kit.js';
import { solveFarkle } from '../../../src/games/farkle/odds/solve.js';
import { seededDice } from '../../../src/dice/seeded.js';
import { playGame } from '../../../src/records/play-game.js';
import { review } from '../../../src/table/review.js';
import {
  expectLikePlay,
  expectNoLuckOnAverage,
  hasty,
  lostIn,
  reviewsOf,
} from '../../support/fair-odds.js';
import { sum } from '../../support/values.js';
import { PRESETS, stateAfter } from './support.js';

const LAST_TURNS = { players: 4, startingScores: [1200, 900, 0, 700], finisher: 0, first: 1 };

test.each([
  [{ startingScores: [0, 600] }, ''],
  [{ players: 3, ending: 'equal-turns', first: 1, startedBy: 0, minimum: 350 }, ''],
  [{ players: 3, ending: 'at-once', dice: 5, hotDice: 'forced' }, '11155'],
  [{ ...PRESETS.zilch, startingScores: [-300, 100], startingFarkles: [2, 1] }, ''],
  [{ players: 3, piggyback: true, startingScores: [100, 100, 0], totals: true }, '666236 !'],
  [{ ...LAST_TURNS, piggyback: true }, '155236 1>52346'],
  [{ ...LAST_TURNS, totals: true }, '=400'],
])('the odds agree closely with normal bots under %j', (options, script) => {
  expectLikePlay(farkleKit, stateAfter({ ...options, target: 1200 }, script), 'normal', 6000);
});

test.each([
  [{ players: 3 }, '155236'],
  [{ players: 3, piggyback: true, opening: 0 }, '444236 !'],
  [{ ending: 'at-once', threeFarkles: 1000, opening: 0, startingFarkles: 2 }, ''],
])('and in a game to 1,000 under %j', (options, script) => {
  expectLikePlay(farkleKit, stateAfter({ ...options, target: 1000 }, script), 'normal', 1500);
});

test('the odds of the largest game fall a little from seat to seat', () => {
  const { win, margin } = farkleKit.odds(stateAfter({ players: 20, target: 100_000 }));
  expect(margin).toBeLessThan(0.02);
  expect(win.filter((chance) => Math.abs(chance - 0.05) > 0.015)).toEqual([]);
});

test('without a solution, normal bots have no skill, and their luck evens out', async () => {
  const reviews = await reviewsOf(
    hasty(farkleKit),
    { players: 3, target: 500 },
    farkleKit.bot('normal'),
    40,
  );
  expect(reviews.filter(({ skill }) => Math.abs(skill[0]) > 1e-9)).toEqual([]);
  expectNoLuckOnAverage(reviews);
});

test('without a solution, the hard bot loses nothing', async () => {
  expect(
    lostIn(
      await reviewsOf(hasty(farkleKit), { players: 3, target: 1000 }, farkleKit.bot('hard'), 3),
    ),
  ).toBe(0);
});

test('without a solution, a review finds much the same losses as with one', async () => {
  const options = { players: 2, target: 4000 };
  const solution = await solveFarkle(options);
  const [exact, gaps] = [[], []];
  for (const seed of [1, 2, 3, 4]) {
    const settings = { dice: seededDice(seed), bot: farkleKit.bot('easy') };
    const { record } = playGame(farkleKit.game, options, settings);
    const solved = await review(farkleKit, record, { solution });
    const { steps } = await review(hasty(farkleKit), record);
    exact.push(lostIn([solved]));
    gaps.push(...steps.map(({ lost }, at) => Math.abs(lost - solved.steps[at].lost)));
  }
  expect(sum(gaps)).toBeLessThan(sum(exact) / 4);
});

test('a review of a solved game is exact: best play loses nothing, and luck evens out', async () => {
  const options = { players: 2, target: 1500 };
  const solution = await solveFarkle(options);
  const best = (state) => farkleKit.hint(state, solution).move;
  const reviews = await reviewsOf(farkleKit, options, best, 100, solution);
  expect(reviews.filter(({ margin, skill }) => margin > 0 || Math.abs(skill[0]) > 1e-5)).toEqual(
    [],
  );
  expect(lostIn(reviews)).toBe(0);
  expectNoLuckOnAverage(reviews);
});
