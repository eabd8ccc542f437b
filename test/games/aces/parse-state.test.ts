import { expect, test } from 'vitest';
import { aces } from '../../../src/index.js';
import { badStored } from '../../support/refusals.js';
import { playAces } from '../../support/table.js';
import { refusalOf } from '../../support/values.js';

const opening = playAces({}).state;
// Seat 1 has just thrown. The dice lie 4, 2 and 7, with 2 in the centre.
const middle = playAces({}, '12346 122534').state;
const over = playAces({ startingDice: [1, 1, 0] }, '1 1').state;

const refusal = (state, change) => refusalOf(() => aces.parseState({ ...state, ...change }));

test('options that a stored state lacks are filled in', () => {
  expect(aces.parseState({ ...middle, rules: {} })).toStrictEqual(middle);
});

test('a throw of all 80 dice opens', () => {
  const { state } = playAces({ startingDice: [80, 0, 0] }, '2'.repeat(80));
  expect(aces.parseState(state)).toEqual(state);
});

test.each([
  ['a throw before the first', opening, { actionCount: 1 }, 'actionCount'],
  ['other dice than were dealt', opening, { dice: [4, 6, 5] }, 'dice'],
  ['the wrong player starting', opening, { turn: 1 }, 'turn'],
  ['no last throw in mid-game', middle, { lastThrow: null }, 'actionCount'],
  ['a lost die', middle, { centre: 1 }, 'centre'],
  ['more dice than were dealt', middle, { dice: [7, 2, 7] }, 'dice'],
  ['fewer dice on the left than were just passed', middle, { dice: [10, 2, 1] }, 'dice'],
  ['fewer dice on the right than were just passed', middle, { dice: [0, 2, 11] }, 'dice'],
  ['a thrower who kept a 1', middle, { dice: [4, 3, 7] }, 'dice'],
  ['the wrong player on turn', middle, { turn: 0 }, 'turn'],
  ['an early result', middle, { result: over.result }, 'result'],
  ['no result at the end', over, { result: null }, 'result'],
  ['the wrong winner', over, { result: { winners: [0], losers: [1, 2] } }, 'result'],
  ['a turn after the end', over, { turn: 0 }, 'turn'],
  ['a throw after the end', over, { rules: { ...over.rules, ending: 'last-die-loses' } }, 'dice'],
])('a state with %s is refused', (_, state, change, field) => {
  expect(refusal(state, change)).toEqual(badStored('state', field));
});

test.each([
  [{ lastThrow: 0 }, 'lastThrow', 'an object, not 0'],
  [{ lastThrow: { seat: 3, faces: [1] } }, 'lastThrow.seat', 'a whole number from 0 to 2, not 3'],
  [{ lastThrow: { seat: 1, faces: [] } }, 'lastThrow.faces', 'a list of 1 to 80, not Array(0)'],
  [{ lastThrow: { seat: 1, faces: [7] } }, 'face', 'a whole number from 1 to 6, not 7'],
  [{ actionCount: 0 }, 'actionCount', 'a whole number from 1 to 9007199254740991, not 0'],
  [{ dice: [4, 2] }, 'dice', 'a list of 3, not Array(2)'],
  [{ dice: [4, 2, '7'] }, 'dice', 'a whole number from 0 to 80, not "7"'],
])('%j is refused with its cause', (change, field, cause) => {
  expect(refusal(middle, change)).toEqual(badStored('state', field, `${field} must be ${cause}.`));
});
