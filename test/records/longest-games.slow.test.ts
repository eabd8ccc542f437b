import { expect, test } from 'vitest';
import { aces, horse, playGame } from '../../src/index.js';
import { playHorse } from '../support/table.js';

const duel = { players: 2, first: 0, horsesToWin: 1 };

test.each([
  ['Aces', aces, { players: 3 }],
  ['the roll-off', horse, { players: 2 }],
  ['a play-off', horse, duel],
  ['void rounds', horse, { ...duel, ties: 'no-horse' }],
])('dice that always show 3 do not hang %s', (_, game, options) => {
  const { state } = playGame(game, options, { dice: { roll: (count) => Array(count).fill(3) } });
  expect([state.actionCount, state.result]).toEqual([100_000, null]);
  expect(game.parseState(state)).toEqual(state);
});

test('the longest roll-off that a state can hold opens', () => {
  const oneOutEachPass = Array.from({ length: 99 }, (_, pass) => `${'3 '.repeat(99 - pass)}1`);
  const script = `${'3 '.repeat(100 * 1001)} ${oneOutEachPass.join(', ')}`;
  const { state } = playHorse({ players: 100, first: null }, script);
  expect([state.rollOff.length, state.leader]).toEqual([1099, 0]);
  expect(horse.parseState(state).actionCount).toBe(state.actionCount);
});
