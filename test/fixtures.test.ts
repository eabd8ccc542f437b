// These files were written by the first release, and every later one must open them. Add to them,
// but never change an entry. A later release may add fields, so only the stored ones are compared.
import { expect, test } from 'vitest';
import { aces, horse, replay, seededDice } from '../src/index.js';
import savedDice from './fixtures/dice.json';
import records from './fixtures/records.json';
import states from './fixtures/states.json';
import { brokenInvariants } from './support/invariants.js';

const GAMES = { aces, horse };

test.each(Object.entries(states))(
  'a stored state opens and plays to an end: %s',
  (name, stored) => {
    const game = GAMES[stored.game];
    const dice = seededDice(name);
    let state = game.parseState(stored);
    expect(state).toMatchObject(stored);
    for (let played = 0; state.turn !== null && played < 1000; played++) {
      state = game.reduce(state, game.act(state, game.legalMoves(state)[0], dice));
    }
    expect(state.result).not.toBeNull();
    expect(brokenInvariants(state)).toEqual([]);
  },
);

test('the stored states cover every phase of Horse and every ending of Aces', () => {
  const kinds = Object.values(states).map(
    (state) => state.phase ?? (state.result ? state.rules.ending : 'under way'),
  );
  expect(new Set(kinds)).toEqual(
    new Set([
      'roll-off',
      'round',
      'playoff',
      'over',
      'under way',
      'last-ace-wins',
      'last-ace-loses',
      'last-die-loses',
    ]),
  );
});

test.each(Object.entries(records))('a stored record replays: %s', (_, { record, state }) => {
  expect(replay(GAMES[record.game], record)).toMatchObject({ state, refused: null });
});

test.each(savedDice)(
  'dice saved $drawn faces into $seed go on',
  ({ seed, drawn, saved, faces }) => {
    expect(seededDice(saved).roll(faces.length)).toEqual(faces);
    expect(
      seededDice(seed)
        .roll(drawn + faces.length)
        .slice(drawn),
    ).toEqual(faces);
  },
);
