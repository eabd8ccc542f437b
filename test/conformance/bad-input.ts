import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordOf, replay } from '../../src/index.js';
import { damage } from '../support/damage.js';
import { brokenInvariants } from '../support/invariants.js';
import { race } from '../support/race.js';
import { randomOf } from '../support/random.js';
import { badStored } from '../support/refusals.js';
import { refusalOf, throughJson } from '../support/values.js';
import { attempt } from './attempts.js';
import { COUNTING_DICE } from './sample.js';
import type { Subject } from './subject.js';

const anything = fc.anything({
  key: fc.constantFrom('type', 'seat', 'keep', 'faces', 'players', 'format', 'game', 'toString'),
  ...{ withBigInt: true, withBoxedValues: true, withDate: true, withMap: true, withSet: true },
  ...{ withNullPrototype: true, withSparseArray: true, withTypedArray: true, maxDepth: 2 },
});

/** Expects a sound state, or else a refusal with one of the `codes` that is plain JSON. */
export function expectStateOr(codes: string[], call: () => unknown) {
  const { value, refusal } = attempt(call);
  if (!refusal) return expect(brokenInvariants(value), JSON.stringify(value)).toEqual([]);
  deepStrictEqual(refusal, throughJson(refusal));
  expect(codes).toContain(refusal.code);
  // That wording would mean that a `TypeError` was caught in place of a check.
  expect(refusal.message).not.toContain('cannot be read');
}

/** Wrong and damaged input gets a refusal that names the cause. */
export function testBadInput({ kit, game, sample }: Subject) {
  test('arbitrary values get a refusal, whatever they are given as', () => {
    const state = sample().moments[2].next;
    fc.assert(
      fc.property(anything, (value) => {
        const refusal = refusalOf(() => game.parseMove(value));
        deepStrictEqual(game.step(state, value).refusal, { ...refusal, code: 'bad-action' });
        expect(refusalOf(() => game.parseState(value)).code).toBe('bad-state');
        expectStateOr(['bad-options'], () => game.start(value));
        for (const field of ['players', 'rules', 'actionCount', 'turn', 'result']) {
          expectStateOr(['bad-state'], () => game.parseState({ ...state, [field]: value }));
        }
      }),
      { numRuns: 50 },
    );
  });

  test('damaged options, states, actions and records are refused, or lead to a sound state', () => {
    const random = randomOf(2);
    for (const { state, action, next } of sample().moments) {
      const options = { players: state.players, ...state.rules };
      expectStateOr(['bad-options'], () => game.start(damage(options, random)));
      expectStateOr(['bad-state'], () => game.parseState(damage(next, random)));
      const damaged = damage(action, random);
      const step = game.step(state, damaged);
      if (step.ok) expect(brokenInvariants(step.state)).toEqual([]);
      else
        deepStrictEqual(
          step.refusal,
          refusalOf(() => game.reduce(state, damaged)),
        );
    }
    for (const { record } of sample().records) {
      const damaged = damage({ ...record, actions: record.actions.slice(0, 8) }, random);
      expectStateOr(['bad-record', 'bad-options'], () => replay(game, damaged).state);
    }
  });

  test.each([
    [{ format: 2 }, 'format', 'format must be 1, not 2.'],
    [{ game: 'yatzy' }, 'game', `game must be "${game.id}", not "yatzy".`],
    [{ players: 3 }, 'players', undefined],
    [{ players: [...'abcA'] }, 'players', 'players must be names that differ, not "A".'],
    [{ rules: null }, 'rules', 'rules must be an object, not null.'],
    [{ rules: { plyers: 0 } }, 'plyers', 'Unknown option "plyers". Did you mean "players"?'],
  ])('parseState names the cause in %j', (change, field, cause) => {
    const state = { ...sample().states[0], ...change };
    expect(refusalOf(() => game.parseState(state))).toEqual(badStored('state', field, cause));
  });

  test('parseState refuses JSON that has not been parsed, and a state that cannot be read', () => {
    expect(refusalOf(() => game.parseState('{}'))).toEqual(
      badStored('state', 'state', 'state must be an object, not "{}".'),
    );
    const throwing = new Proxy({}, { get: () => JSON.parse('') });
    expect(refusalOf(() => game.parseState(throwing))).toEqual(
      badStored('state', 'state', 'state cannot be read.'),
    );
  });

  test.each([
    ['nothing', () => undefined],
    ['JSON text', (state) => JSON.stringify(state)],
    ["another game's state", () => race.start({ players: 2 })],
    ['a record', ({ players }) => recordOf(game, { players }, [])],
  ])('%s in place of a state is bad-state, from every method that takes one', (_, slip) => {
    const { state, action } = sample().moments[0];
    const wrong = slip(state);
    const calls = [
      ...[game.legalMoves, kit.view, kit.bot('easy'), kit.hint, kit.odds, kit.carryOn ?? kit.view],
      ...[game.diceToRoll, game.act, game.reduce].map(
        (method) => (given) => method(given, action, COUNTING_DICE),
      ),
    ];
    const codes = calls.map((call) => refusalOf(() => call(wrong)).code);
    expect([...codes, game.step(wrong, action).refusal.code]).toEqual(Array(10).fill('bad-state'));
  });
}
