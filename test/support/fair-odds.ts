import { expect } from 'vitest';
import { seededDice } from '../../src/dice/seeded.js';
import { estimateOdds } from '../../src/kits/estimate-odds.js';
import { playGame } from '../../src/records/play-game.js';
import { review } from '../../src/table/review.js';
import { sum } from './values.js';

/** Holds a kit's odds against games through the reducer, to 3.5 standard deviations. */
export function expectLikePlay(kit, state, level, games: number) {
  const odds = kit.odds(state);
  const played = estimateOdds(kit.game, state, { games, dice: seededDice(7), bot: kit.bot(level) });
  const gaps = odds.win.map((chance, seat) => Math.abs(chance - played.win[seat]));
  expect(odds.margin).toBeLessThanOrEqual(0.005);
  expect(Math.max(...gaps)).toBeLessThan(1.8 * Math.hypot(odds.margin, played.margin));
  return odds;
}

/** A kit that spends next to nothing on its simulations, for tests of many reviews. */
export const hasty = (kit) => ({
  ...kit,
  odds: (state, solution) => kit.odds(state, solution, 0.0002),
  advice: (state, solution) => kit.advice(state, solution, 0.0002),
});

/** The reviews of some seeded games. */
export async function reviewsOf(kit, options, bot, games: number, solution?) {
  const reviews = [];
  for (let seed = 0; seed < games; seed++) {
    const { record } = playGame(kit.game, options, { dice: seededDice(seed), bot });
    reviews.push(await review(kit, record, { solution }));
  }
  return reviews;
}

/** The mean luck of the first seat is within three standard errors of nothing, though each game has some. */
export function expectNoLuckOnAverage(reviews) {
  const lucks = reviews.map(({ luck }) => luck[0]);
  const spread = Math.sqrt(sum(lucks.map((luck) => luck * luck)) / lucks.length);
  expect(spread).toBeGreaterThan(0.2);
  expect(Math.abs(sum(lucks) / lucks.length)).toBeLessThan((3 * spread) / Math.sqrt(lucks.length));
}

/** What all the players gave up in some reviews. */
export const lostIn = (reviews) =>
  sum(reviews.flatMap(({ steps }) => steps.map(({ lost }) => lost)));
