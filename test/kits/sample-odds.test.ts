import { describe, expect, test } from 'vitest';
import { acesKit, estimateOdds, lcrKit, mafiaKit, seededDice } from '../../src/index.js';
import { countIn, throwTally } from '../../src/kits/throw-tally.js';
import { everyThrow } from '../support/throws.js';

test.each([0, 1, 2, 3, 4])('a tally of %i dice falls as the dice do', (count) => {
  const drawn = Array.from({ length: 1296 }, (_, way) => {
    const tally = throwTally(() => way << 2, count);
    return [0, 1, 2].map((face) => countIn(tally, face)).join();
  });
  const thrown = everyThrow(4).map((faces) =>
    [1, 2, 5].map((face) => faces.slice(0, count).filter((die) => die === face).length).join(),
  );
  expect(drawn.sort()).toEqual(thrown.sort());
});

test('a tally holds the most dice that anyone throws', () => {
  const tally = throwTally(() => 0, 80);
  expect([0, 1, 2].map((face) => countIn(tally, face))).toEqual([80, 0, 0]);
});

const keepRolling = { players: 4, keepRolling: true, startingDice: [2, 0, 0, 1], first: 3 };

describe.each([
  ['LCR', lcrKit, { players: 5, startingChips: [4, 0, 1, 0, 1], first: 1 }],
  ['LCR', lcrKit, { players: 2, startingChips: [11, 2] }],
  ['Mafia Dice', mafiaKit, { players: 5, startingDice: [2, 1, 6, 3, 1], first: 2 }],
  ['Aces', acesKit, keepRolling],
  ['Aces', acesKit, { ...keepRolling, ending: 'last-ace-loses' }],
  ['Aces', acesKit, { ...keepRolling, ending: 'last-die-loses' }],
])('the loop of %s, %$', (_, kit, options) => {
  const state = kit.game.start(options);

  test('comes within half a point of play through the reducer', () => {
    const { win, margin } = kit.odds(state);
    const played = estimateOdds(kit.game, state, { games: 10_000, dice: seededDice(1) });
    const gap = Math.max(...win.map((chance, seat) => Math.abs(chance - played.win[seat])));
    expect(margin).toBeLessThanOrEqual(0.005);
    expect(gap).toBeLessThan(1.7 * Math.hypot(margin, played.margin));
  });

  test('stops early at a low effort, and says so in its margin', () => {
    expect(kit.odds(state, undefined, 0.0001).margin).toBeGreaterThan(0.01);
  });
});
