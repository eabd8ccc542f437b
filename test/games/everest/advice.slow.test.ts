import { expect, test } from 'vitest';
import { seededDice } from '../../../src/dice/seeded.js';
import { everest } from '../../../src/games/everest/everest.js';
import { everestKit } from '../../../src/games/everest/kit.js';
import { everestAdvice } from '../../../src/games/everest/odds/advice.js';
import { estimateOdds } from '../../../src/kits/estimate-odds.js';
import { after } from './support.js';

// Computed apart from the library.
test.each([
  ['several', 18.452971],
  ['one', 24.844802],
])('under %s, a new sheet needs %d throws', (crossing, turns) => {
  expect(everestAdvice(after({ crossing }))[0].turns).toBeCloseTo(turns, 6);
});

test.each([
  ['several', 'normal', 'easy'],
  ['several', 'hard', 'normal'],
  ['one', 'normal', 'easy'],
  ['one', 'hard', 'normal'],
])('under %s, %s beats %s, even when it goes second', (crossing, better, worse) => {
  const bot = [worse, better].map((level) => everestKit.bot(level));
  const settings = { games: 2000, dice: seededDice('everest'), bot };
  const { win, margin } = estimateOdds(everest, after({ crossing }), settings);
  expect(win[1] - margin).toBeGreaterThan(0.5);
});
