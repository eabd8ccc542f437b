import { expect, test } from 'vitest';
import { farkle } from '../../../src/games/farkle/farkle.js';
import { farkleKit } from '../../../src/games/farkle/kit.js';
import { randomOf } from '../../support/random.js';
import { refusalOf, throughJson } from '../../support/values.js';
import { actionOf, stateAfter } from './support.js';

const TABLE = { players: ['Ann', 'Bo', 'Cy', 'Di'], target: 2000, totals: true };
const leave = (state, ...without) => farkle.start(farkleKit.carryOn(state, { without }));
const standingOf = ({ scores, opened, farkles, turn, finisher, result }) => ({
  ...{ scores, opened, farkles, turn, finisher, result },
});

test('the scores go on, and the turn under way is played again', () => {
  const state = stateAfter(TABLE, '=500 155236');
  expect(farkleKit.carryOn(state, { without: [1] })).toEqual({
    ...state.rules,
    players: ['Ann', 'Cy', 'Di'],
    first: 1,
    startingScores: [500, 0, 0],
  });
});

test('runs of farkles go on, and a player whom a penalty took to 0 has still opened', () => {
  const state = stateAfter({ ...TABLE, threeFarkles: 500 }, `=0 =500 ${'=0 '.repeat(12)}`);
  expect(leave(state, 0)).toMatchObject({
    scores: [0, 0, 0],
    opened: [true, false, false],
    farkles: [3, 0, 0],
  });
});

test('the last turns go on, and end the game if the leaver had the only one left', () => {
  const next = leave(stateAfter(TABLE, '=0 =2000 =0'), 2);
  expect(next).toMatchObject({ finisher: 1, turn: 2, result: null });
  const over = leave(stateAfter(TABLE, '=0 =2000 =2000 =0'), 0);
  expect(over).toMatchObject({ turn: null, result: { winners: [0], losers: [1, 2] } });
  expect(farkle.parseState(throughJson(over))).toStrictEqual(over);
});

test('if the finisher leaves, the next at the target is the finisher, or the race is on again', () => {
  expect(leave(stateAfter(TABLE, '=2000 =2500'), 0)).toMatchObject({ finisher: 0, turn: 1 });
  expect(leave(stateAfter(TABLE, '=2000 =500'), 0)).toMatchObject({ finisher: null, turn: 1 });
});

test.each(['last-turn', 'equal-turns', 'at-once'])(
  'with the ending %s, a game that is carried on before every turn goes just as it would have',
  (ending) => {
    const random = randomOf(21);
    for (let run = 0; run < 40; run++) {
      let state = stateAfter({ ...TABLE, ending, threeFarkles: 500, first: run % 4 });
      let carried = state;
      while (state.turn !== null) {
        const total = actionOf(state, random.pick(['=0', '=0', '=500', '=1000']));
        state = farkle.reduce(state, total);
        carried = farkle.parseState(throughJson(farkle.reduce(leave(carried), total)));
        expect(standingOf(carried)).toEqual(standingOf(state));
      }
    }
  },
);

test.each([
  [{ startingScores: [2000, 0, 0, 0], first: 1 }, 'startingScores'],
  [{ startingScores: [1950, 0, 0, 0], first: 1, finisher: 0 }, 'startingScores'],
  [{ startingScores: [2000, 0, 2000, 0], first: 1, finisher: 0 }, 'startingScores'],
  [{ startingScores: [500, 0, 0, 0], startingFarkles: 1 }, 'startingFarkles'],
])('%j is no position, for its %s', (options, field) => {
  expect(refusalOf(() => stateAfter({ ...TABLE, ...options })).details.field).toBe(field);
});
