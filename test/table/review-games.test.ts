import { describe, expect, test } from 'vitest';
import { horse, horseKit, recordOf, review } from '../../src/index.js';
import { actionOf } from '../support/table.js';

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
