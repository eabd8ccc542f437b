import { expect, test } from 'vitest';
import { aces, acesKit, acesOdds } from '../../../src/index.js';

const opening = aces.start({ players: 3, startingDice: 2 });

test('the view has the last throw, the dice in hand and those in the centre', () => {
  expect(acesKit.view(opening).faces).toEqual([]);
  expect(acesKit.view(aces.reduce(opening, { type: 'roll', faces: [1, 3] }))).toMatchObject({
    faces: [1, 3],
    counts: { dice: [1, 2, 2] },
    totals: { centre: 1 },
  });
});

test('the presets are three dice for children, and the last ace losing', () => {
  expect(acesKit.presets).toEqual({
    children: { startingDice: 3 },
    reversed: { ending: 'last-ace-loses' },
  });
});

test('the odds are the exact ones', () => {
  expect(acesKit.odds(opening).win).toEqual(acesOdds(opening).win);
});
