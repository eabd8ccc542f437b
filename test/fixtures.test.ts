// These files were written by the first release, and every later one must open them. Add to them,
// but never change an entry. A later release may add fields, so only the stored ones are compared.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { farkle, farkleOdds, kits, referee, replay, seededDice, verifyDice } from '../src/index.js';
import savedDice from './fixtures/dice.json';
import fair from './fixtures/first-release/fair-game.json';
import solved from './fixtures/first-release/farkle-solution.json';
import records from './fixtures/records.json';
import states from './fixtures/states.json';
import { brokenInvariants } from './support/invariants.js';

const kitOf = (id) => kits.find(({ game }) => game.id === id);

function expectToOpenAndPlayOn(stored, seed) {
  const { game, bot } = kitOf(stored.game);
  const choose = bot('easy');
  const dice = seededDice(seed);
  let state = game.parseState(stored);
  expect(state).toMatchObject(stored);
  for (let played = 0; state.turn !== null && played < 10_000; played++) {
    state = game.reduce(state, game.act(state, choose(state), dice));
  }
  expect(state.result).not.toBeNull();
  expect(brokenInvariants(state)).toEqual([]);
}

function expectToReplay(record, state) {
  expect(replay(kitOf(record.game).game, record)).toMatchObject({ state, refused: null });
}

test.each(Object.entries(states))('a stored state opens and plays to an end: %s', (name, state) => {
  expectToOpenAndPlayOn(state, name);
});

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
  expectToReplay(record, state);
});

const GAMES = new URL('fixtures/first-release/games/', import.meta.url);

// Many of these players have a name that a later reader could take for a word or a house rule,
// such as I, Ghost or Max rolls. The notation has those names without quotation marks.
describe.each(readdirSync(GAMES))('the games in %s', (file) => {
  const games = JSON.parse(readFileSync(new URL(file, GAMES), 'utf8'));

  describe.each(Object.entries(games))('%s', (name, { record, state, ...notation }) => {
    test('opens as a state and as a record', () => {
      expectToOpenAndPlayOn(state, name);
      expectToReplay(record, state);
    });

    test.each(['en', 'nb'])('opens as notation in %s', (language) => {
      expect(referee.judge(notation[language])).toMatchObject({ outcome: 'legal', state });
      expect(referee.parseNotation(notation[language])).toMatchObject(record);
    });
  });
});

test('a stored solution of Farkle gives the same odds', () => {
  const { win } = farkleOdds(farkle.parseState(solved.state), solved.solution);
  expect(win).toEqual(solved.win.map((chance) => expect.closeTo(chance, 6)));
});

test('a stored proof still vouches for its game', async () => {
  expect(await verifyDice(kitOf(fair.record.game).game, fair.record, fair.proof)).toMatchObject({
    ok: true,
  });
  expectToReplay(fair.record, fair.state);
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
