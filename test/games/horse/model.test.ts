import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { horse } from '../../../src/index.js';
import { gamesOf, horseGames } from '../../support/games.js';
import { brokenInvariants } from '../../support/invariants.js';
import { resumedHorseOptions } from '../../support/options.js';
import { horseModel } from './model.js';

function asTold(event) {
  const told = event.hand ? { ...event, hand: event.hand.category } : { ...event };
  delete told.rule;
  return told;
}

test.each([
  ['from the start', horseGames],
  ['that is picked up', gamesOf(horse, resumedHorseOptions)],
])('states and events agree with a naive model on random play %s', (_, games) => {
  const seen = new Set();
  fc.assert(
    fc.property(games, ({ options, actions, states }) => {
      const model = horseModel(options);
      const { players, rules } = states[0];
      const shared = { game: 'horse', format: 1, players, rules };
      // Node's comparison is several times faster than `expect`, and there are thousands to make.
      states.forEach((state, actionCount) => {
        if (actionCount > 0) model.play(actions[actionCount - 1]);
        deepStrictEqual(state, { ...shared, actionCount, ...model.table });
        deepStrictEqual(brokenInvariants(state), []);
        seen.add(`${state.phase} to a ${rules.playUntil}`);
      });
      const events = actions.flatMap((action, at) => horse.step(states[at], action).events);
      deepStrictEqual(events.map(asTold), model.told);
    }),
  );
  expect(seen.size, 'each of four phases under both kinds of ending').toBe(8);
});
