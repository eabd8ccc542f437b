import { expect, test } from 'vitest';
import { aces } from '../../../src/index.js';
import { outOfRange, wrongChoice, wrongLength, wrongType } from '../../support/refusals.js';
import { refusalOf } from '../../support/values.js';

const start = (options) => aces.start({ players: 3, ...options });

test('the opening state has every default filled in', () => {
  expect(aces.id).toBe('aces');
  expect(start({})).toStrictEqual({
    game: 'aces',
    format: 1,
    players: ['Player 1', 'Player 2', 'Player 3'],
    rules: { startingDice: 5, first: 0, ending: 'last-ace-wins', keepRolling: false },
    actionCount: 0,
    turn: 0,
    result: null,
    dice: [5, 5, 5],
    centre: 0,
    lastThrow: null,
  });
});

test('an undefined option is one left out', () => {
  const blank = {
    startingDice: undefined,
    first: undefined,
    ending: undefined,
    keepRolling: undefined,
  };
  expect(start(blank)).toStrictEqual(start({}));
});

test.each([
  { startingDice: 1 },
  { startingDice: 10 },
  { startingDice: [0, 0, 1] },
  { startingDice: [80, 0, 0] },
  { startingDice: [0, 1, 1], ending: 'last-die-loses' },
  { first: 2, ending: 'last-ace-loses', keepRolling: true },
])('%j is taken as given', (rules) => {
  expect(start(rules).rules).toMatchObject(rules);
});

test("the caller's lists are copied", () => {
  const options = { players: ['Kari', 'Ola', 'Per'], startingDice: [1, 2, 3] };
  const state = start(options);
  options.players.reverse();
  options.startingDice.reverse();
  expect(state.players).toEqual(['Kari', 'Ola', 'Per']);
  expect([state.dice, state.rules.startingDice]).toEqual([
    [1, 2, 3],
    [1, 2, 3],
  ]);
});

const ENDINGS = ['last-ace-wins', 'last-ace-loses', 'last-die-loses'];

test.each([
  [{ players: 2 }, outOfRange('bad-options', 'players', [3, 8], '2', 'aces.setup')],
  [{ players: 9 }, outOfRange('bad-options', 'players', [3, 8], '9', 'aces.setup')],
  [
    { players: undefined },
    wrongLength('bad-options', 'players', [3, 8], 'undefined', 'aces.setup'),
  ],
  [{ startingDice: 0 }, outOfRange('bad-options', 'startingDice', [1, 10], '0')],
  [{ startingDice: 11 }, outOfRange('bad-options', 'startingDice', [1, 10], '11')],
  [{ startingDice: [5, 5] }, wrongLength('bad-options', 'startingDice', [3, 3], 'Array(2)')],
  [{ startingDice: [5, 5, -1] }, outOfRange('bad-options', 'startingDice', [0, 80], '-1')],
  [{ first: 3 }, outOfRange('bad-options', 'first', [0, 2], '3')],
  [{ first: null }, outOfRange('bad-options', 'first', [0, 2], 'null')],
  [{ ending: 'reversed' }, wrongChoice('bad-options', 'ending', ENDINGS, '"reversed"')],
  [{ keepRolling: 'yes' }, wrongChoice('bad-options', 'keepRolling', [false, true], '"yes"')],
])('%j is refused', (options, refusal) => {
  expect(refusalOf(() => start(options))).toEqual(refusal);
});

test.each([
  [[0, 0, 0], 'last-ace-wins', 1, '0'],
  [[40, 40, 1], 'last-ace-loses', 1, '81'],
  [[0, 1, 0], 'last-die-loses', 2, '1'],
])('%j is the wrong number of dice under %s', (startingDice, ending, min, found) => {
  expect(refusalOf(() => start({ startingDice, ending }))).toEqual({
    code: 'bad-options',
    rule: null,
    message: `startingDice must be ${min} to 80 dice in all, not ${found}.`,
    details: { reason: 'total', field: 'startingDice', found, min, max: 80 },
  });
});

test('options must be an object, with known names', () => {
  expect(refusalOf(() => aces.start(3))).toEqual(
    wrongType('bad-options', 'options', 'an object', '3'),
  );
  expect(refusalOf(() => start({ dice: 3 })).details.nearest).toBe('startingDice');
});
