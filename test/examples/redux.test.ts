import { configureStore, createSlice, isDraft } from '@reduxjs/toolkit';
import { aces, playGame, scriptedDice, seededDice } from 'pubdice';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { acesSlice, opened, played, roll } from '../../docs/examples/redux/aces-slice.js';
import { store as exampleStore } from '../../docs/examples/redux/store.js';

const chat = createSlice({
  name: 'chat',
  initialState: [],
  reducers: { said: (lines, { payload }) => void lines.push(payload) },
});

function storeWith(dice, log = []) {
  const logger = () => (next) => (action) => (log.push(action), next(action));
  return configureStore({
    reducer: { aces: acesSlice.reducer, chat: chat.reducer },
    middleware: (defaults) => defaults({ thunk: { extraArgument: { dice } } }).concat(logger),
  });
}

function playOut(store) {
  for (let turn; (turn = store.getState().aces.state.turn) !== null;) {
    store.dispatch(roll(turn));
    expect(store.getState().aces.refusal).toBeNull();
  }
  return store.getState().aces.state;
}

// Redux Toolkit reports a value that is not serialisable on the console, and does not throw.
beforeEach(() => void vi.spyOn(console, 'error'));
afterEach(() => {
  expect(console.error).not.toHaveBeenCalled();
  vi.restoreAllMocks();
});

describe('the Redux Toolkit slice', () => {
  it('plays on Immer drafts the game that plain states give', () => {
    const options = { players: ['Åse', 'Bjørn', 'Siri', 'Per'], startingDice: [5, 3, 0, 2] };
    const store = storeWith(seededDice('redux'));
    store.dispatch(opened(aces.start(options)));
    const state = playOut(store);
    expect(state).toEqual(playGame(aces, options, { dice: seededDice('redux') }).state);
    expect(Object.values(state).some(isDraft)).toBe(false);
    expect(store.getState().aces.events.at(-1).type).toBe('game-over');
  });

  it("leaves the table alone on other slices' actions, even one shaped like a roll", () => {
    const store = storeWith(scriptedDice([]));
    const before = store.getState().aces;
    store.dispatch(chat.actions.said('Skål'));
    store.dispatch({ type: 'roll', faces: [1, 1, 1, 1, 1] });
    expect(store.getState().aces).toBe(before);
    expect(store.getState().chat).toEqual(['Skål']);
  });

  it('keeps a refusal in the store, and draws no die for it', () => {
    const store = storeWith(scriptedDice([1, 2, 3, 4, 5, /**/ 3, 3, 3, 3, 3, 3]));
    store.dispatch(roll(0));
    const { state } = store.getState().aces;
    store.dispatch(roll(0));
    expect(store.getState().aces.refusal.code).toBe('out-of-turn');
    expect(store.getState().aces.state).toBe(state);
    store.dispatch(roll(1));
    expect(store.getState().aces).toMatchObject({ state: { dice: [2, 6, 6] }, refusal: null });
  });

  it('takes the faces of real dice, and refuses wrong ones', () => {
    const store = storeWith(scriptedDice([]));
    store.dispatch(played({ type: 'roll', faces: [1, 1, 7, 3, 3] }));
    expect(store.getState().aces.refusal.code).toBe('bad-faces');
    store.dispatch(played({ type: 'roll', faces: [1, 1, 2, 3, 3] }));
    expect(store.getState().aces.state).toMatchObject({ dice: [2, 6, 5], centre: 2 });
  });

  it('gives the same game when its log is replayed with no dice', () => {
    const log = [];
    const state = playOut(storeWith(seededDice('log'), log));
    expect(log.reduce(acesSlice.reducer, undefined).state).toEqual(state);
  });

  it('finishes a game in the example store', () => {
    expect(playOut(exampleStore)).toMatchObject({ dice: [0, 0, 0], centre: 15 });
  });
});
