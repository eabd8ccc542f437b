import { describe, expect, test } from 'vitest';
import { luckyShare, shareWon } from './matches.js';

const GAMES = 4000;

describe.each([
  { players: 2 },
  { players: 2, aces: 'wild' },
  { players: 2, lockKept: true },
  { players: 2, aces: 'high', kickers: false, ties: 'no-horse' },
  { players: 4 },
])('with %j', (options) => {
  test.each([
    ['hard', 'normal'],
    ['normal', 'easy'],
  ])('%s beats %s', (level, against) => {
    const share = shareWon(level, against, options, GAMES);
    expect(share).toBeGreaterThan(luckyShare(options.players, GAMES));
  });
});

test('the easy bot still takes a fair part of its games from the hard one', () => {
  expect(shareWon('easy', 'hard', { players: 2 }, GAMES)).toBeGreaterThan(0.25);
});
