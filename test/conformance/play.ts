// Node's comparison is several times faster than `expect`, and there are thousands to make.
import { deepStrictEqual } from 'node:assert';
import { createNextState, isDraft } from '@reduxjs/toolkit';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/index.js';
import { brokenInvariants } from '../support/invariants.js';
import { deepFreeze, partsOf, throughJson } from '../support/values.js';
import { spread } from './sample.js';
import type { Subject } from './subject.js';

/** A view of a value through proxies at every depth, as Vue and Svelte give. Any write fails. */
function reactive(value) {
  if (typeof value !== 'object' || value === null) return value;
  const refuse = () => expect.unreachable('The input was changed.');
  return new Proxy(value, {
    get: (target, key) => reactive(target[key]),
    set: refuse,
    defineProperty: refuse,
    deleteProperty: refuse,
    preventExtensions: refuse,
  });
}

/** Whole games, under random options. */
export function testPlay({ game, sample }: Subject) {
  test('every game ends, and its last event says how', () => {
    for (const { actions, states, state } of sample().games) {
      const { events } = game.step(states.at(-2), actions.at(-1));
      expect(state.result, JSON.stringify(state)).not.toBeNull();
      expect(events.at(-1)).toMatchObject({ type: 'game-over', ...state.result });
    }
  });

  test('the invariants hold, actions are counted, and the player on turn has a move', () => {
    for (const { states } of sample().games) {
      states.forEach((state, at) =>
        deepStrictEqual([brokenInvariants(state), state.actionCount], [[], at]),
      );
    }
    for (const state of sample().states) {
      expect(game.legalMoves(state).length > 0).toBe(state.turn !== null);
    }
  });

  test('step, reduce, act and diceToRoll agree, on frozen inputs, and give plain JSON', () => {
    for (const { options, states } of sample().games) {
      deepStrictEqual(game.start(deepFreeze(options)), throughJson(states[0]));
    }
    for (const { state, action, events, next } of sample().moments) {
      const { faces = [] } = action;
      deepStrictEqual(game.step(state, action), { ok: true, state: next, events });
      deepStrictEqual(game.reduce(state, action), next);
      deepStrictEqual(game.act(state, action, { roll: () => faces }), action);
      deepStrictEqual([action.seat, game.diceToRoll(state, action)], [state.turn, faces.length]);
    }
  });

  test("a caller's lists are copied, and no state is frozen", () => {
    const expectOwn = (made, given) => {
      const theirs = new Set(partsOf(given));
      expect(partsOf(made).filter((part) => theirs.has(part))).toEqual([]);
    };
    for (const { options, state } of sample().games) {
      expectOwn(game.start(options), options);
      expect(
        [state, ...Object.values(state)].filter(
          (part) => part instanceof Object && Object.isFrozen(part),
        ),
      ).toEqual([]);
    }
    for (const { state, action } of sample().moments) expectOwn(game.step(state, action), action);
  });

  test('a game and its dice, saved as JSON mid-game, resume exactly as unbroken play', () => {
    const playOn = (from, dice, count) => {
      let state = from;
      while (state.turn !== null && state.actionCount < count) {
        state = game.reduce(state, game.act(state, game.legalMoves(state).at(-1), dice));
      }
      return state;
    };
    for (const { options, seed } of sample().games) {
      const dice = seededDice(seed);
      const state = playOn(game.start(options), dice, seed);
      const saved = throughJson({ state, dice: dice.save() });
      const resumed = playOn(game.parseState(saved.state), seededDice(saved.dice), 80);
      deepStrictEqual(resumed, playOn(game.start(options), seededDice(seed), 80));
    }
  });

  test('a state may be an Immer draft', () => {
    for (const { state, action, events, next } of sample().moments) {
      let told;
      const reached = createNextState(throughJson(state), (draft) => {
        expect(isDraft(draft)).toBe(true);
        told = game.step(draft, action).events;
        return game.reduce(draft, action);
      });
      // The draft is revoked by now, so reading a part that leaked into a state or an event throws.
      deepStrictEqual([reached, told], [next, events]);
    }
  });

  test('options, states and actions may be reactive proxies', () => {
    const answers = (view) => [
      sample().games.map(({ options }) => game.start(view(options))),
      spread(sample().moments, 100).map(({ state, action }) => [
        game.legalMoves(view(state)),
        game.step(view(state), view(action)),
        game.parseState(view(state)),
      ]),
    ];
    const proxied = answers((value) => reactive(throughJson(value)));
    deepStrictEqual(throughJson(proxied), answers(throughJson));
  });
}
