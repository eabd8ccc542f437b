import { describe, expect, test } from 'vitest';
import { everestKit } from '../../../src/games/everest/kit.js';
import { sampleRace } from '../../../src/games/everest/odds/sample-race.js';
import { review } from '../../../src/table/review.js';
import { after, cross, roll, sheetOf } from './support.js';

/** A 1 shows in 91 throws. A 12 is the sum of all three dice in 25, and of two 6s in 16 more. */
const [ONE, TWELVE] = [91 / 216, 41 / 216];

/** The chance of the second of two players, who each wait for one number. */
const second = (first, own) => ((1 - first) * own) / (1 - (1 - first) * (1 - own));
const close = (chance) => expect.closeTo(chance, 12);

const DUEL = { players: 2, startingSheets: [sheetOf(1, 12), sheetOf(1)] };

describe('the odds', () => {
  test('of a race for one number each are exact', () => {
    expect(everestKit.odds(after({ startingSheets: [sheetOf(12), sheetOf(1)], first: 1 }))).toEqual(
      {
        win: [close(second(ONE, TWELVE)), close(1 - second(ONE, TWELVE))],
        margin: 0,
      },
    );
  });

  test('are within their margin of the sum about 19 times in 20 when simulated', () => {
    const misses = Array.from({ length: 144 }, (_, at) => {
      const [one, other] = [1 + (at % 12), 1 + Math.floor(at / 12)];
      const same = sheetOf(one, other, other === one ? 13 - one : one);
      const state = after({ players: 3, startingSheets: [same, sheetOf(other, 13 - one), same] });
      const { win, margin } = sampleRace(state, 0, 1e-6);
      return Math.abs(win[1] - everestKit.odds(state).win[1]) / margin;
    });
    expect(misses.filter((miss) => miss > 1).length).toBeLessThan(15);
    expect(misses.filter((miss) => miss > 0.3).length).toBeGreaterThan(30);
  });
});

describe('the advice', () => {
  test('goes by the chance of winning once the race can be summed', () => {
    expect(everestKit.advice(after(DUEL, roll(1, 5, 6)))).toMatchObject([
      { move: cross(12), worth: { measure: 'chance', value: close(second(ONE, ONE)) } },
      {
        move: cross(1),
        odds: { win: [close(second(ONE, TWELVE)), expect.any(Number)], margin: 0 },
      },
    ]);
  });
});

describe('a review', () => {
  test('charges a player who takes the 1 and leaves the 12', async () => {
    const record = {
      game: 'everest',
      format: 1,
      options: DUEL,
      actions: [roll(1, 5, 6), cross(1)],
    };
    const { steps, margin } = await review(everestKit, record);
    expect(steps[1]).toMatchObject({
      best: cross(12),
      lost: close(second(ONE, ONE) - second(ONE, TWELVE)),
    });
    expect(margin).toBe(0);
  });
});
