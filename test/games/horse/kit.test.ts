import { expect, test } from 'vitest';
import { horseKit } from '../../../src/index.js';
import { playHorse } from '../../support/table.js';

test('the view has the dice, the horses and how far the round has come', () => {
  expect(horseKit.view(playHorse({ players: 2 }, '66123 stand').state)).toMatchObject({
    faces: [],
    kept: [],
    counts: { horses: [0, 0] },
    totals: { round: 1, rollsUsed: 0, rollLimit: 1 },
  });
});

test('the one preset is to play until someone buys', () => {
  expect(horseKit.presets).toEqual({ buyer: { playUntil: 'buyer' } });
});
