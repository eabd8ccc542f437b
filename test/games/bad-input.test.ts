import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { aces, horse, RuleError } from '../../src/index.js';
import { damage } from '../support/damage.js';
import { acesGames, horseGames, playAtRandom } from '../support/games.js';
import { brokenInvariants } from '../support/invariants.js';
import { randomOf } from '../support/random.js';
import { deepFreeze, refusalOf, throughJson } from '../support/values.js';

const anything = fc.anything({
  key: fc.constantFrom('type', 'seat', 'keep', 'faces', 'players', 'format', 'game', 'toString'),
  ...{ withBigInt: true, withBoxedValues: true, withDate: true, withMap: true, withSet: true },
  ...{ withNullPrototype: true, withSparseArray: true, withTypedArray: true, maxDepth: 2 },
});

/** Expects a sound state, or else a refusal with `code` that is plain JSON. */
function expectStateOr(code: string, attempt) {
  try {
    expect(brokenInvariants(attempt())).toEqual([]);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    expect(error.refusal).toStrictEqual({ ...throughJson(error.refusal), code });
    // That wording would mean that a `TypeError` was caught in place of a check.
    expect(error.message).not.toContain('cannot be read');
  }
}

describe.each([
  ['Aces', aces, acesGames],
  ['Horse', horse, horseGames],
])('%s', (_, game, games) => {
  const sample = playAtRandom(game, { players: 3 }, 1, 25).state;

  test('arbitrary values get a refusal, whatever they are given as', () => {
    fc.assert(
      fc.property(anything, (value) => {
        expect(game.step(sample, value).refusal).toEqual(refusalOf(() => game.parseMove(value)));
        expect(game.step(sample, value).refusal.code).toBe('bad-action');
        expect(refusalOf(() => game.parseState(value)).code).toBe('bad-state');
        expectStateOr('bad-options', () => game.start(value));
        for (const field of ['players', 'rules', 'actionCount', 'turn', 'result']) {
          expectStateOr('bad-state', () => game.parseState({ ...sample, [field]: value }));
        }
      }),
    );
  });

  test('damaged options, states and actions are refused, or else lead to a sound state', () => {
    fc.assert(
      fc.property(games, fc.noBias(fc.integer()), ({ options, actions, states }, seed) => {
        const random = randomOf(seed);
        for (let tries = 0; tries < 8; tries++) {
          const at = random.below(states.length);
          const state = deepFreeze(states[at]);
          expectStateOr('bad-options', () => game.start(damage(options, random)));
          expectStateOr('bad-state', () => game.parseState(damage(state, random)));
          const action = damage(actions[at] ?? { type: 'roll' }, random);
          const step = game.step(state, action);
          if (step.ok) expect(brokenInvariants(step.state)).toEqual([]);
          else expect(step.refusal).toEqual(refusalOf(() => game.reduce(state, action)));
        }
      }),
    );
  });
});
