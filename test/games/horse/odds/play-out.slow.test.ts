import { test } from 'vitest';
import { estimateOdds, horse, horseBot, horseKit, seededDice } from '../../../../src/index.js';
import { playHorse } from '../../../support/table.js';
import { expectClose } from './helpers.js';

test.each([
  [{ players: 12, horsesToWin: 1 }, ''],
  [{ players: 10, startingHorses: [1, 0, 0, 1, 1, 0, 0, 0, 0, 1] }, '12345 44442 stand 66623'],
  [{ players: 10, horsesToWin: 1, aces: 'wild', ties: 'no-horse' }, ''],
])('in a crowd, the odds of %j after "%s" are those of horseBot', (options, script) => {
  const { state } = playHorse(options, script);
  const played = estimateOdds(horse, state, { games: 4000, dice: seededDice(1), bot: horseBot });
  const { win, margin } = horseKit.odds(state);
  expectClose(win, played.win, 1.7 * Math.hypot(margin, played.margin));
});
