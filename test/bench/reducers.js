import { deepStrictEqual } from 'node:assert';
import { createRequire } from 'node:module';
import { aces, horse, horseBot, playGame, seededDice } from '../../dist/index.js';
import { bareAces, bareHorse } from './bare-reducers.js';
import { draftAces, draftHorse } from './draft-reducers.js';
import { race } from './measure.js';

// The frameworks read this as they load, and leave out their development checks.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { configureStore, createSlice } = require('@reduxjs/toolkit');
const { Client } = require('boardgame.io/client');

const GAMES = 40;

/** Plays a game through a Redux store. */
function inRedux(start, change) {
  const { actions, reducer } = createSlice({
    name: 'game',
    initialState: start(),
    reducers: { restart: start, play: (draft, { payload }) => change(draft, payload) },
  });
  const store = configureStore({ reducer });
  return (played) => {
    store.dispatch(actions.restart());
    for (const action of played) store.dispatch(actions.play(action));
    return store.getState();
  };
}

/** Plays a game through a local boardgame.io client, with no server and no undo. */
function inBoardgame(start, change) {
  const moves = { play: ({ G }, action) => change(G, action) };
  const client = Client({ game: { setup: start, moves, disableUndo: true }, debug: false });
  return (played) => {
    client.reset();
    for (const action of played) client.moves.play(action);
    return client.getState().G;
  };
}

function raceOf(game, options, bot, playOurs, playBare, change) {
  const games = Array.from({ length: GAMES }, (_, seed) =>
    playGame(game, options, { dice: seededDice(seed), bot }),
  );
  // The frameworks freeze what they are given, and frozen input would slow the others down.
  const workOf = (play, count) => {
    const records = games.slice(0, count).map(({ record }) => JSON.parse(JSON.stringify(record)));
    const opening = game.start(options);
    const states = records.map(({ actions }) => play(actions, opening));
    states.forEach((state, at) => deepStrictEqual(state, games[at].state));
    const size = records.reduce((sum, { actions }) => sum + actions.length, 0);
    return () => {
      for (let at = 0; at < count; at++) states[at] = play(records[at].actions, opening);
      return size;
    };
  };
  const start = () => game.start(options);
  return race(`${game.id}.reduce`, workOf(playOurs, GAMES), [
    { name: 'a bare reducer', work: workOf(playBare, GAMES), goal: 2.5 },
    { name: 'Redux Toolkit', work: workOf(inRedux(start, change), GAMES), goal: 1 / 30 },
    { name: 'boardgame.io', work: workOf(inBoardgame(start, change), GAMES / 4), goal: 1 / 300 },
  ]);
}

// Each loop is written out, so that each call site sees one reducer.
const withAces = (actions, state) => {
  for (const action of actions) state = aces.reduce(state, action);
  return state;
};
const withBareAces = (actions, state) => {
  for (const action of actions) state = bareAces(state, action);
  return state;
};
const withHorse = (actions, state) => {
  for (const action of actions) state = horse.reduce(state, action);
  return state;
};
const withBareHorse = (actions, state) => {
  for (const action of actions) state = bareHorse(state, action);
  return state;
};

export function reducerFigures() {
  return [
    ...raceOf(aces, { players: 4 }, undefined, withAces, withBareAces, draftAces),
    ...raceOf(horse, { players: 4, first: 0 }, horseBot, withHorse, withBareHorse, draftHorse),
  ];
}
