import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { aces, horse, seededDice } from '../../src/index.js';
import { acesGames, horseGames, playAtRandom } from '../support/games.js';
import { brokenInvariants } from '../support/invariants.js';
import { deepFreeze, throughJson } from '../support/values.js';

// Node's comparison is several times faster than `expect`, and there are thousands to make.
describe.each([
  ['Aces', aces, acesGames],
  ['Horse', horse, horseGames],
])('%s, over random options and play', (_, game, games) => {
  const always = (holds, numRuns = 60) => fc.assert(fc.property(games, holds), { numRuns });

  test('the invariants hold, and the player on turn always has a move', () => {
    always(({ states }) => {
      expect(states.flatMap(brokenInvariants)).toEqual([]);
      expect(states.map((state) => game.legalMoves(state).length > 0)).toEqual(
        states.map((state) => state.turn !== null),
      );
      expect(states.map((state) => state.actionCount)).toEqual([...states.keys()]);
    }, 100);
  });

  test('every state survives JSON and parseState', () => {
    always(({ states }) => {
      for (const state of states) {
        const stored = throughJson(state);
        deepStrictEqual([stored, game.parseState(stored)], [state, state]);
      }
    });
  });

  test('step, reduce, act and diceToRoll agree, on frozen inputs', () => {
    always(({ options, actions, states }) => {
      deepStrictEqual(game.start(deepFreeze(options)), states[0]);
      actions.forEach((action, at) => {
        const state = deepFreeze(states[at]);
        const { faces = [] } = deepFreeze(action);
        const step = game.step(state, action);
        deepStrictEqual([step.state, game.reduce(state, action)], [states[at + 1], states[at + 1]]);
        deepStrictEqual(step.events, throughJson(step.events));
        deepStrictEqual(game.act(state, action, { roll: () => faces }), action);
        deepStrictEqual([action.seat, game.diceToRoll(state, action)], [state.turn, faces.length]);
      });
    }, 30);
  });

  test("a caller's arrays are copied, and no state is frozen", () => {
    always(({ actions, states, state: last }) => {
      const reached = actions.reduce((state, action, at) => {
        const mine = throughJson(action);
        const next = game.reduce(state, mine);
        mine.faces?.fill(0);
        mine.keep?.fill(null);
        deepStrictEqual(next, states[at + 1]);
        return next;
      }, states[0]);
      const parts = [reached, ...Object.values(reached)].filter((part) => part instanceof Object);
      expect(parts.filter(Object.isFrozen)).toEqual([]);
      expect(reached).toEqual(last);
    }, 20);
  });

  test('a game and its dice, saved as JSON mid-game, resume exactly as unbroken play', () => {
    const playOn = (from, dice, count) => {
      let state = from;
      while (state.turn !== null && state.actionCount < count) {
        state = game.reduce(state, game.act(state, game.legalMoves(state).at(-1), dice));
      }
      return state;
    };
    always(({ options, actions: { length } }) => {
      const dice = seededDice(length);
      const state = playOn(game.start(options), dice, length / 2);
      const saved = throughJson({ state, dice: dice.save() });
      const resumed = playOn(game.parseState(saved.state), seededDice(saved.dice), 500);
      expect(resumed).toEqual(playOn(game.start(options), seededDice(length), 500));
    }, 20);
  });
});

test('100 players play Horse down to a buyer', () => {
  const options = { players: 100, horsesToWin: 1, playUntil: 'buyer' };
  const { states, state } = playAtRandom(horse, options, 1, 100_000);
  const sample = [...states.filter((_, at) => at % 250 === 0), state];
  expect(state.result.losers).toHaveLength(1);
  expect(sample.flatMap(brokenInvariants)).toEqual([]);
  deepStrictEqual(sample.map(horse.parseState), sample);
});
