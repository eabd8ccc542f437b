import { createNextState, isDraft } from '@reduxjs/toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGames } from '../support/games.js';
import { throughJson } from '../support/values.js';

/** A view of a value through proxies at every depth, as Vue and Svelte give. Any write fails. */
function reactive(value) {
  if (typeof value !== 'object' || value === null) return value;
  const refuse = () => expect.unreachable('The state was changed.');
  return new Proxy(value, {
    get: (target, key) => reactive(target[key]),
    set: refuse,
    defineProperty: refuse,
    deleteProperty: refuse,
    preventExtensions: refuse,
  });
}

test('a whole game can be played on Immer drafts', () => {
  fc.assert(
    fc.property(anyGames, ({ game, actions, states, state }) => {
      const events = [];
      const reached = actions.reduce(
        (now, action) =>
          createNextState(now, (draft) => {
            expect(isDraft(draft)).toBe(true);
            events.push(game.step(draft, action).events);
            return game.reduce(draft, action);
          }),
        throughJson(states[0]),
      );
      // The drafts are revoked by now, so reading one that leaked into a state or an event throws.
      expect(reached).toEqual(state);
      expect(events).toEqual(actions.map((action, at) => game.step(states[at], action).events));
    }),
    { numRuns: 20 },
  );
});

test('options, states and actions may be reactive proxies', () => {
  fc.assert(
    fc.property(anyGames, ({ game, options, actions, states }) => {
      const answers = (view) => [
        game.start(view(options)),
        ...actions
          .slice(0, 40)
          .map((action, at) => [
            game.legalMoves(view(states[at])),
            game.step(view(states[at]), view(action)),
            game.parseState(view(states[at])),
          ]),
      ];
      expect(JSON.stringify(answers(reactive))).toBe(JSON.stringify(answers((value) => value)));
    }),
    { numRuns: 20 },
  );
});
