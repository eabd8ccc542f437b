import { expect, test } from 'vitest';
import { everestKit } from '../../../src/games/everest/kit.js';
import {
  expectLikePlay,
  expectNoLuckOnAverage,
  hasty,
  lostIn,
  reviewsOf,
} from '../../support/fair-odds.js';
import { after, roll, sheetOf } from './support.js';

const SHORT = {
  players: 3,
  startingSheets: [sheetOf(1, 2, 7, 7), sheetOf(3, 3, 12), sheetOf(5, 9, 10)],
};
const LONG = { left: [2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 0, 0] };

test.each(['several', 'one'])('the odds agree with hard bots under crossing: %s', (crossing) => {
  const summed = expectLikePlay(
    everestKit,
    after({ ...SHORT, crossing }, roll(1, 2, 4)),
    'hard',
    2000,
  );
  const long = after({ crossing, startingSheets: [LONG, sheetOf(10, 11, 11, 12, 12)] });
  const sampled = expectLikePlay(everestKit, long, 'hard', 600);
  expect([summed.margin, sampled.margin > 0]).toEqual([0, true]);
});

test('a review finds that best play loses nothing, and that luck evens out', async () => {
  const reviews = await reviewsOf(everestKit, SHORT, (state) => everestKit.hint(state).move, 100);
  expect(lostIn(reviews)).toBe(0);
  expectNoLuckOnAverage(reviews);
});

test('a review takes no noise of a simulation for skill', async () => {
  const options = { players: 2, startingSheets: [LONG, LONG] };
  const [{ steps, margin }] = await reviewsOf(
    hasty(everestKit),
    options,
    everestKit.bot('hard'),
    1,
  );
  expect(margin).toBeGreaterThan(0);
  expect(steps.map(({ chosen }) => chosen)).toEqual(steps.map(({ before }) => before));
});
