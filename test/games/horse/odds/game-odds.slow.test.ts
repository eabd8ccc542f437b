import { expect, test } from 'vitest';
import { horseGameOdds } from '../../../../src/games/horse/odds/game-odds.js';
import { estimateOdds, horse, horseBot, horseKit, seededDice } from '../../../../src/index.js';
import { playHorse } from '../../../support/table.js';
import { expectClose } from './helpers.js';

test.each([
  [{ players: 3, first: null, startingHorses: [0, 1, 0] }, '5 2'],
  [{ players: 2, ties: 'no-horse', aces: 'wild', kickers: false, horsesToWin: 3 }, '66125'],
  [{ players: 3, ties: 'earliest', lockKept: true, playUntil: 'buyer' }, '55532 stand'],
  [
    { players: 4, ties: 'no-horse', kickers: false, playUntil: 'buyer', horsesToWin: 1 },
    '44432 stand 44456',
  ],
])('bots win as often as the odds say, with %j after %s', (options, script) => {
  const games = 3000;
  const { state } = playHorse(options, script);
  const played = estimateOdds(horse, state, { games, dice: seededDice(script), bot: horseBot });
  horseGameOdds(state).win.forEach((chance, seat) => {
    const deviation = Math.sqrt((chance * (1 - chance)) / games);
    expect(Math.abs(played.win[seat] - chance)).toBeLessThan(3.5 * deviation);
  });
});

test.each([
  [{ players: 8, horsesToWin: 4 }, 1 / 8],
  [{ players: 8, horsesToWin: 3, playUntil: 'buyer' }, 7 / 8],
  [{ players: 5, horsesToWin: 10, ties: 'no-horse' }, 1 / 5],
  [{ players: 5, lockKept: true, ties: 'earliest' }, 1 / 5],
])('at the limit, all stand equal before the roll-off of %j', (options, share) => {
  const state = horse.start({ aces: 'wild', kickers: false, ...options });
  expect(horseKit.odds(state).margin).toBe(0);
  expectClose(horseKit.odds(state).win, Array(options.players).fill(share));
});
