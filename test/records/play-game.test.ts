import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import {
  aces,
  diceFrom,
  horse,
  playGame,
  recordOf,
  scriptedDice,
  seededDice,
} from '../../src/index.js';
import { acesOptions, horseOptions } from '../support/options.js';
import { race } from '../support/race.js';
import { outOfRange, wrongLength, wrongType } from '../support/refusals.js';
import { facesOf, refusalOf } from '../support/values.js';

const duel = { players: 2, first: 0, horsesToWin: 1 };

test.each([
  ['Aces', aces, acesOptions],
  ['Horse', horse, horseOptions],
])('%s is played to its end, and the record leads to the same state', (_, game, anyOptions) => {
  fc.assert(
    fc.property(anyOptions, fc.integer(), (options, seed) => {
      const { state, record } = playGame(game, options, { dice: seededDice(seed) });
      expect(state.result).not.toBeNull();
      expect(record).toEqual(recordOf(game, options, record.actions));
      expect(record.actions.reduce(game.reduce, game.start(record.options))).toEqual(state);
    }),
    { numRuns: 30 },
  );
});

describe('bots', () => {
  test('the default takes the first legal move', () => {
    const { record } = playGame(horse, duel, { dice: scriptedDice(facesOf('2234566345')) });
    expect(record.actions).toStrictEqual([
      { type: 'roll', seat: 0, faces: [2, 2, 3, 4, 5] },
      { type: 'stand', seat: 0 },
      { type: 'roll', seat: 1, faces: [6, 6, 3, 4, 5] },
    ]);
  });

  test('one bot plays every seat, or each seat has its own', () => {
    const [shared, kari, ola] = [0, 1, 2].map(() => vi.fn(() => ({ type: 'roll' })));
    const turnsOf = (bot) => bot.mock.calls.map(([state]) => state.turn);
    playGame(horse, duel, { dice: seededDice(1), bot: shared, maxActions: 6 });
    playGame(horse, duel, { dice: seededDice(1), bot: [kari, ola], maxActions: 6 });
    expect([shared, kari, ola].map(turnsOf)).toEqual([
      [0, 0, 0, 1, 1, 1],
      [0, 0, 0],
      [1, 1, 1],
    ]);
  });

  test('an illegal choice is refused, and faces of its own choosing are ignored', () => {
    const play = (move) =>
      playGame(horse, duel, {
        dice: scriptedDice(facesOf('12345')),
        bot: () => move,
        maxActions: 1,
      });
    expect(refusalOf(() => play({ type: 'stand' })).code).toBe('illegal-move');
    expect(refusalOf(() => play(undefined)).code).toBe('bad-action');
    expect(play({ type: 'roll', faces: facesOf('66666') }).state.faces).toEqual([1, 2, 3, 4, 5]);
  });
});

describe('maxActions', () => {
  test.each([0, 7])('at %i the game is returned unfinished', (maxActions) => {
    const { state, record } = playGame(aces, { players: 8 }, { dice: seededDice(1), maxActions });
    expect([state.actionCount, record.actions.length, state.result]).toEqual([
      maxActions,
      maxActions,
      null,
    ]);
  });
});

describe('wrong settings', () => {
  const dice = diceFrom(() => expect.unreachable('A die was drawn.'));
  const bot = () => ({ type: 'roll' });

  test.each([
    [undefined, wrongType('bad-options', 'settings', 'an object', 'undefined')],
    [{}, wrongType('bad-options', 'dice', 'an object', 'undefined')],
    [{ dice, bot: null }, wrongType('bad-options', 'bot', 'a function', 'null')],
    [{ dice, bot: [bot, 'me'] }, wrongType('bad-options', 'bot', 'a function', '"me"')],
    [{ dice, bot: [bot] }, wrongLength('bad-options', 'bot', [2, 2], 'Array(1)')],
    [{ dice, maxActions: -1 }, outOfRange('bad-options', 'maxActions', [0, 100_000], '-1')],
    [
      { dice, maxActions: '200000' },
      outOfRange('bad-options', 'maxActions', [0, 100_000], '"200000"'),
    ],
  ])('%j is refused before any die is drawn', (settings, refusal) => {
    expect(refusalOf(() => playGame(horse, duel, settings))).toEqual(refusal);
  });

  test('so are an unknown setting, and more actions than a record holds', () => {
    expect(refusalOf(() => playGame(horse, duel, { dice, bots: [] })).details.nearest).toBe('bot');
    expect(refusalOf(() => playGame(horse, duel, { dice, maxActions: 100_001 })).code).toBe(
      'too-large',
    );
  });
});

test("a user's own game needs only id, start, legalMoves, act and reduce", () => {
  const { id, start, legalMoves, act, reduce } = race;
  const dice = scriptedDice([1, 2, 6, 6]);
  const { state, record } = playGame(
    { id, start, legalMoves, act, reduce },
    { players: 2, goal: 10 },
    { dice },
  );
  expect(state).toMatchObject({ pips: [3, 12], result: { winners: [1], losers: [0] } });
  expect(record).toMatchObject({ game: 'race', actions: [{ faces: [1, 2] }, { faces: [6, 6] }] });
});
