import { expect, test } from 'vitest';
import { aces } from '../../../src/index.js';
import { actionOf, playAces } from '../../support/table.js';

test('aces.setup: five dice each, or three for small children', () => {
  expect(playAces({ players: 8 }).state.dice).toEqual([5, 5, 5, 5, 5, 5, 5, 5]);
  expect(playAces({ startingDice: 3 }).state.dice).toEqual([3, 3, 3]);
});

test('aces.first: seat 0 starts, unless the table names another that has dice', () => {
  expect(playAces({}).state.turn).toBe(0);
  expect(playAces({ first: 2 }).state.turn).toBe(2);
  expect(playAces({ first: 2, startingDice: [0, 4, 0] }).state.turn).toBe(1);
});

test('aces.throw: you throw all your dice, once', () => {
  const { state } = playAces({});
  expect(aces.diceToRoll(state, { type: 'roll' })).toBe(5);
  expect(aces.step(state, actionOf('1234')).refusal.rule).toBe('aces.throw');
  expect(playAces({}, '12534').state.turn).toBe(1);
});

test('aces.ones: each 1 goes to the centre', () => {
  expect(playAces({}, '11346').state).toMatchObject({ dice: [3, 5, 5], centre: 2 });
});

test('aces.twos: each 2 goes to the left', () => {
  expect(playAces({ players: 4 }, '22346').state.dice).toEqual([3, 7, 5, 5]);
  expect(playAces({ players: 4, first: 3 }, '22346').state.dice).toEqual([7, 5, 5, 3]);
});

test('aces.fives: each 5 goes to the right', () => {
  expect(playAces({ players: 4 }, '55346').state.dice).toEqual([3, 5, 5, 7]);
  expect(playAces({ players: 4, first: 3 }, '55346').state.dice).toEqual([5, 5, 7, 3]);
});

test('aces.keep: each 3, 4 and 6 stays', () => {
  expect(playAces({}, '34634').state).toMatchObject({ dice: [5, 5, 5], centre: 0 });
});

test('aces.direction: the turn goes left, and dice just passed are thrown with the rest', () => {
  const { state } = playAces({ first: 2 }, '22346');
  expect(state.turn).toBe(0);
  expect(aces.diceToRoll(state, { type: 'roll' })).toBe(7);
});

test('aces.no-dice: with no dice you still receive them from both sides', () => {
  expect(playAces({ startingDice: [2, 0, 2] }, '23').state.dice).toEqual([1, 1, 2]);
  expect(playAces({ startingDice: [2, 0, 2] }, '33 53').state.dice).toEqual([2, 1, 1]);
});

test('aces.skip: an empty hand is passed over, so one player may throw twice running', () => {
  expect(playAces({ startingDice: [1, 0, 1] }, '3').state.turn).toBe(2);
  expect(playAces({ startingDice: [1, 0, 0] }, '3').state.turn).toBe(0);
});

test('aces.last-ace: whoever throws a 1 with the last die wins', () => {
  expect(playAces({ startingDice: [1, 1, 0] }, '1').state.result).toBeNull();
  const { state } = playAces({ startingDice: [1, 1, 0] }, '1 2 1');
  expect(state).toMatchObject({ turn: null, result: { winners: [2], losers: [0, 1] } });
});

test('aces.reversed: the same throws make the winner the loser', () => {
  const result = (ending) => playAces({ startingDice: [1, 1, 0], ending }, '1 1').state.result;
  expect(result('last-ace-wins')).toEqual({ winners: [1], losers: [0, 2] });
  expect(result('last-ace-loses')).toEqual({ winners: [0, 2], losers: [1] });
});

test('aces.last-ace-loses: the last die can still be passed on', () => {
  const { state } = playAces({ startingDice: [1, 1, 0], ending: 'last-ace-loses' }, '1 2 1');
  expect(state.result).toEqual({ winners: [0, 1], losers: [2] });
});

test('aces.last-die-loses: whoever holds the only die left, once the throw is tidied, loses', () => {
  const losers = (startingDice, script) =>
    playAces({ startingDice, ending: 'last-die-loses' }, script).state.result?.losers;
  expect(losers([1, 1, 0], '3')).toBeUndefined();
  expect(losers([1, 1, 0], '1')).toEqual([1]);
  expect(losers([2, 0, 0], '13')).toEqual([0]);
  expect(losers([2, 0, 0], '15')).toEqual([2]);
});

test.each([
  ['last-ace-wins', { winners: [1], losers: [0, 2] }],
  ['last-ace-loses', { winners: [0, 2], losers: [1] }],
  ['last-die-loses', { winners: [0, 2], losers: [1] }],
])('aces.last-together: all 1s at once count as the last die, under %s', (ending, result) => {
  const { state, events } = playAces({ startingDice: [0, 2, 0], ending }, '11');
  expect(state.result).toEqual(result);
  expect(events.at(-1).rule).toBe('aces.last-together');
});

test('aces.keep-rolling: you throw again until no die leaves, or you have none', () => {
  const turn = (script) => playAces({ keepRolling: true }, script).state.turn;
  expect(['13333', '23333', '53333', '13333 2333'].map(turn)).toEqual([0, 0, 0, 0]);
  expect(['33333', '13333 3333', '11255'].map(turn)).toEqual([1, 1, 1]);
});
