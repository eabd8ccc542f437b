import { expect, test } from 'vitest';
import { horse, horseBot, playGame, seededDice } from '../../../../src/index.js';
import { playHorse } from '../../../support/table.js';
import { refusalOf } from '../../../support/values.js';

test('the larger the crowd still to play, the better the hand it holds out for', () => {
  // One roll in 19 beats this full house: it mostly survives 8 players, and hardly ever 99.
  const moveAt = (players) => horseBot(playHorse({ players }, '22266').state).type;
  expect([moveAt(9), moveAt(100)]).toEqual(['stand', 'roll']);
});

test.each([
  ['playoff', 'stand'],
  ['earliest', 'roll'],
  ['no-horse', 'roll'],
])('in a crowd, with five 5s that only tie, the rule %s makes it %s', (ties, type) => {
  const { state } = playHorse({ players: 11, ties }, '12345 55555 stand 55555');
  expect(horseBot(state).type).toBe(type);
});

test('it plays a whole game at a table too large to solve', () => {
  const options = { players: 10, horsesToWin: 1, aces: 'wild', kickers: false, ties: 'no-horse' };
  expect(playGame(horse, options, { dice: seededDice(1), bot: horseBot }).state.phase).toBe('over');
});

test('it has no move once the game is over', () => {
  const { state } = playHorse({ players: 2, horsesToWin: 1 }, '66521 stand 12345');
  expect(refusalOf(() => horseBot(state))).toMatchObject({ code: 'game-over', rule: 'horse.win' });
});
