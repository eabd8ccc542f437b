// Slips that are easy to make with Horse. The conformance suite has those that any game invites.
import { expect, test } from 'vitest';
import { compareHands, evaluateHand, horse } from '../../../src/index.js';
import { wrongType } from '../../support/refusals.js';
import { playHorse } from '../../support/table.js';
import { refusalOf } from '../../support/values.js';

test('a state in place of its rules is refused, as its wild aces would be lost', () => {
  const state = horse.start({ players: 2, aces: 'wild' });
  const [pairs, triple] = [
    [1, 1, 3, 3, 5],
    [4, 4, 4, 2, 3],
  ];
  const expected = 'the rules of a state, as in state.rules';
  const refusal = wrongType('bad-options', 'rules', expected, 'Object');
  expect(refusalOf(() => compareHands(pairs, triple, state))).toEqual(refusal);
  expect(refusalOf(() => evaluateHand(pairs, state))).toEqual(refusal);
  expect(compareHands(pairs, triple, state.rules)).toBe(1);
});

test('kept in place of keep does not throw all five dice, but other fields are dropped', () => {
  const { state } = playHorse({}, '66123');
  const kept = [true, true, false, false, false];
  expect(refusalOf(() => horse.diceToRoll(state, { type: 'roll', kept })).code).toBe('bad-action');
  expect(horse.diceToRoll(state, { type: 'roll', colour: 'red' })).toBe(5);
});

test('an option that Horse does not have is not taken for one that it has', () => {
  const { message } = refusalOf(() => horse.start({ players: 2, straights: true }));
  expect(message).toMatch(/^Unknown option "straights"\. The options are players, horsesToWin, /);
});
