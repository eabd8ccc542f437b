import { describe, expect, test } from 'vitest';
import { horseKit } from '../../../src/index.js';
import { luckyShare, shareWon } from './matches.js';

describe.each([
  { players: 2 },
  { players: 2, lockKept: true },
  { players: 2, aces: 'high', kickers: false, ties: 'no-horse' },
  { players: 4, aces: 'wild' },
])('with %j', (options) => {
  test.each([
    ['hard', 'normal', 1500],
    ['normal', 'easy', 500],
  ])('%s beats %s', (level, against, games) => {
    const share = shareWon(level, against, options, games);
    expect(share).toBeGreaterThan(luckyShare(options.players, games));
  });
});

// The edges are smaller here, so it takes more games to show them.
describe.each(['barDice', 'pokerDice'])('in %s', (preset) => {
  const options = { players: 2, ...horseKit.presets[preset], horsesToWin: 5 };

  test.each([
    ['hard', 'normal'],
    ['normal', 'easy'],
  ])('%s beats %s', (level, against) => {
    expect(shareWon(level, against, options, 8000)).toBeGreaterThan(luckyShare(2, 8000));
  });
});

test('the easy bot still takes a fair part of its games from the hard one', () => {
  expect(shareWon('easy', 'hard', { players: 2 }, 1000)).toBeGreaterThan(0.25);
});
