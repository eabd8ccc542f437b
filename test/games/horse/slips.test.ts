// Slips that are easy to make with Horse. checkKit has those that any game invites.
import { expect, test } from 'vitest';
import {
  chanceOfAtLeast,
  compareHands,
  evaluateHand,
  horse,
  horseAdvice,
  horseBot,
  horseGameOdds,
  horseOdds,
  settle,
} from '../../../src/index.js';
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

const DICE = [1, 1, 3, 3, 5];

/** A turn under way, whose rules have been changed by hand. */
function edited(rules) {
  const { state } = playHorse({ players: 2 }, '66123');
  return { ...state, rules: { ...state.rules, ...rules } };
}

test.each([
  ['evaluateHand', (rules) => evaluateHand(DICE, rules)],
  ['compareHands', (rules) => compareHands(DICE, DICE, rules)],
  ['settle', (rules) => settle(DICE, DICE, rules)],
  ['chanceOfAtLeast', (rules) => chanceOfAtLeast('full-house', { ...rules, rolls: 1 })],
  ['horseOdds', (rules) => horseOdds(edited(rules))],
  ['horseGameOdds', (rules) => horseGameOdds(edited(rules))],
  ['horseAdvice', (rules) => horseAdvice(edited(rules))],
  ['horseBot', (rules) => horseBot(edited(rules))],
])('%s takes the rules of a state, and refuses a misspelt one', (_, ask) => {
  const { rules } = horse.start({ players: 2, startingHorses: [1, 0], startingRound: 2 });
  expect(ask(rules)).toEqual(ask({}));
  for (const [field, nearest] of Object.entries({ ace: 'aces', kicker: 'kickers' })) {
    for (const misspelt of [{ [field]: 'wild' }, { ...rules, [field]: 'wild' }]) {
      expect(refusalOf(() => ask(misspelt))).toMatchObject({
        code: 'bad-options',
        details: { reason: 'unknown', field, nearest },
      });
    }
  }
});

test('a misspelt rule is refused every time, also in rules that have passed before', () => {
  const rules = { aces: 'wild' };
  evaluateHand(DICE, rules);
  rules.kicker = false;
  const fields = [1, 2].map(() => refusalOf(() => evaluateHand(DICE, rules)).details.field);
  expect(fields).toEqual(['kicker', 'kicker']);
});

test('kept in place of keep does not throw all five dice, but other fields are dropped', () => {
  const { state } = playHorse({}, '66123');
  const kept = [true, true, false, false, false];
  expect(refusalOf(() => horse.diceToRoll(state, { type: 'roll', kept })).code).toBe('bad-action');
  expect(horse.diceToRoll(state, { type: 'roll', colour: 'red' })).toBe(5);
});

test('an option that Horse does not have is not taken for one that it has', () => {
  const { message } = refusalOf(() => horse.start({ players: 2, flushes: true }));
  expect(message).toMatch(/^Unknown option "flushes"\. The options are players, horsesToWin, /);
});
