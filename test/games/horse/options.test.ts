import { expect, test } from 'vitest';
import { evaluateHand, horse } from '../../../src/index.js';
import { outOfRange, wrongChoice, wrongType } from '../../support/refusals.js';
import { refusalOf } from '../../support/values.js';

const start = (options) => horse.start({ players: 2, ...options });

test('the opening state has every default filled in', () => {
  expect(horse.id).toBe('horse');
  expect(start({})).toStrictEqual({
    game: 'horse',
    format: 1,
    players: ['Player 1', 'Player 2'],
    rules: {
      horsesToWin: 2,
      first: null,
      aces: 'low',
      kickers: true,
      lockKept: false,
      ties: 'playoff',
      playUntil: 'winner',
      needsAce: false,
      largestGroup: false,
      straights: false,
      maxRolls: 3,
      leaderSetsLimit: true,
    },
    actionCount: 0,
    turn: 0,
    result: null,
    phase: 'roll-off',
    rollOff: [],
    horses: [0, 0],
    round: 0,
    leader: null,
    contenders: [0, 1],
    rollLimit: 3,
    faces: [],
    kept: [false, false, false, false, false],
    rollsUsed: 0,
    hands: [],
    lastRound: null,
  });
});

test('an undefined option is one left out', () => {
  const blank = Object.fromEntries(Object.keys(start({}).rules).map((name) => [name, undefined]));
  expect(start(blank)).toStrictEqual(start({}));
});

test.each([
  { horsesToWin: 1, first: 0, aces: 'high', ties: 'earliest' },
  { horsesToWin: 100, first: 1, aces: 'wild', ties: 'no-horse' },
  { first: null, kickers: false, lockKept: true, playUntil: 'buyer' },
])('%j is taken as given', (rules) => {
  expect(start(rules).rules).toMatchObject(rules);
});

test.each([
  [{ players: 1 }, outOfRange('bad-options', 'players', [2, 100], '1', 'horse.setup')],
  [{ players: 101 }, outOfRange('bad-options', 'players', [2, 100], '101', 'horse.setup')],
  [{ horsesToWin: 0 }, outOfRange('bad-options', 'horsesToWin', [1, 100], '0')],
  [{ horsesToWin: 101 }, outOfRange('bad-options', 'horsesToWin', [1, 100], '101')],
  [{ first: 2 }, outOfRange('bad-options', 'first', [0, 1], '2')],
  [{ first: 'Kari' }, outOfRange('bad-options', 'first', [0, 1], '"Kari"')],
  [{ maxRolls: 0 }, outOfRange('bad-options', 'maxRolls', [1, 3], '0')],
  [{ maxRolls: 4 }, outOfRange('bad-options', 'maxRolls', [1, 3], '4')],
  [{ aces: true }, wrongChoice('bad-options', 'aces', ['low', 'high', 'wild'], 'true')],
  [{ kickers: null }, wrongChoice('bad-options', 'kickers', [true, false], 'null')],
  [{ lockKept: 1 }, wrongChoice('bad-options', 'lockKept', [false, true], '1')],
  [
    { ties: 'all' },
    wrongChoice(
      'bad-options',
      'ties',
      ['playoff', 'earliest', 'no-horse', 'fewest-rolls'],
      '"all"',
    ),
  ],
  [{ playUntil: 'loser' }, wrongChoice('bad-options', 'playUntil', ['winner', 'buyer'], '"loser"')],
])('%j is refused', (options, refusal) => {
  expect(refusalOf(() => start(options))).toEqual(refusal);
});

test.each([
  [
    { needsAce: true },
    'horse.needs-ace',
    'needsAce must be false unless aces is "wild", not true.',
  ],
  [
    { straights: true, largestGroup: true },
    'horse.straights',
    'straights must be false with largestGroup, not true.',
  ],
])('%j cannot go together, in a game or for one hand', (rules, rule, message) => {
  const refusal = { code: 'bad-options', rule, message };
  expect(refusalOf(() => start(rules))).toMatchObject(refusal);
  expect(refusalOf(() => evaluateHand([1, 2, 3, 4, 5], rules))).toMatchObject(refusal);
});

test('options must be given', () => {
  expect(refusalOf(() => horse.start())).toEqual(
    wrongType('bad-options', 'options', 'an object', 'undefined'),
  );
});

test.each([
  ['horses', 'horsesToWin'],
  ['wildAces', 'aces'],
  ['player', 'players'],
  ['lock_kept', 'lockKept'],
  ['tie', 'ties'],
])('%s is unknown, and %s is offered', (name, nearest) => {
  expect(refusalOf(() => start({ [name]: 1 })).details).toMatchObject({ field: name, nearest });
});
