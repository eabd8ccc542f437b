import { createNextState } from '@reduxjs/toolkit';
import { describe, expect, test } from 'vitest';
import {
  aces,
  acesOdds,
  horse,
  horseAdvice,
  horseBot,
  horseKit,
  horseOdds,
  recordOf,
  seededDice,
} from '../../../../src/index.js';
import states from '../../../fixtures/states.json';
import { playAtRandom } from '../../../support/games.js';
import { deepFreeze, refusalOf, throughJson } from '../../../support/values.js';

/** Overwrites all that can be overwritten in a value. */
function scribbleOn(value) {
  for (const [key, part] of Object.entries(value)) {
    if (typeof part === 'object') scribbleOn(part);
    Reflect.set(value, key, NaN);
  }
}

describe.each([
  { name: 'acesOdds', ask: acesOdds, game: aces, other: horse },
  { name: 'horseOdds', ask: horseOdds, game: horse, other: aces },
  { name: 'horseAdvice', ask: horseAdvice, game: horse, other: aces },
  { name: 'horseBot', ask: horseBot, game: horse, other: aces },
])('$name', ({ ask, game, other }) => {
  const options = { players: 3 };
  const states = playAtRandom(game, options, 1, 40).states.filter(({ turn }) => turn !== null);

  test('refuses a state of the other game', () => {
    expect(refusalOf(() => ask(other.start(options)))).toMatchObject({
      code: 'bad-state',
      message: `Bad state: game must be "${game.id}", not "${other.id}".`,
    });
  });

  test('refuses what is no state at all', () => {
    for (const value of [
      undefined,
      null,
      3,
      'horse',
      [],
      {},
      options,
      recordOf(game, options, []),
    ]) {
      expect(refusalOf(() => ask(value)).code).toBe('bad-state');
    }
  });

  test('gives the same for a frozen state and an Immer draft, and keeps no part of it', () => {
    for (const state of states) {
      let answer;
      createNextState(throughJson(state), (draft) => void (answer = ask(draft)));
      expect(answer).toEqual(ask(deepFreeze(throughJson(state))));
    }
  });

  test('is not swayed by what a caller does to an answer, or by what was asked in between', () => {
    const answers = states.map((state) => throughJson(ask(state)));
    for (const state of states) scribbleOn(ask(state));
    expect(states.toReversed().map(ask).toReversed()).toEqual(answers);
  });
});

test('a state stored before the later house rules is refused until parseState has opened it', () => {
  const stored = Object.values(states).find(({ phase }) => phase === 'round');
  expect(stored.rules).not.toHaveProperty('maxRolls');
  const uses = [
    (state) => horse.act(state, horse.legalMoves(state)[0], seededDice(1)),
    (state) =>
      horse.reduce(state, horse.act(horse.parseState(state), { type: 'roll' }, seededDice(1))),
    horseOdds,
    horseBot,
    horseKit.odds,
    horseKit.advice,
  ];
  for (const use of uses) {
    expect(refusalOf(() => use(stored))).toMatchObject({
      code: 'bad-state',
      message: expect.stringContaining('horse.parseState'),
    });
    use(horse.parseState(stored));
  }
});
