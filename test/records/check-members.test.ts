import { describe, expect, test } from 'vitest';
import { horse, playGame, recordOf, replay, seededDice } from '../../src/index.js';
import { refusalOf } from '../support/values.js';

const options = { players: 2 };

describe.each([
  ['playGame', (game) => playGame(game, options, { dice: seededDice(1) }), 'act'],
  ['recordOf', (game) => recordOf(game, options, []), 'start'],
  ['replay', (game) => replay(game, recordOf(horse, options, [])), 'step'],
])('%s', (_, call, method) => {
  test.each([
    ['an id', 'horse', 'game must be a game object, such as horse, not "horse".'],
    ['nothing', undefined, 'game must be a game object, such as horse, not undefined.'],
    ['a state', horse.start(options), 'game.start must be a function, not undefined.'],
    ['half a game', { ...horse, [method]: 1 }, `game.${method} must be a function, not 1.`],
  ])('refuses %s in place of a game', (_, game, message) => {
    expect(refusalOf(() => call(game))).toMatchObject({ code: 'bad-options', message });
  });
});
