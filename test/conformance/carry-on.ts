import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { randomOf } from '../support/random.js';
import { refusalOf, throughJson } from '../support/values.js';
import { attempt } from './attempts.js';
import type { Subject } from './subject.js';

/** A game picked up by those who stay. */
export function testCarryOn({ kit, game, sample }: Subject) {
  const scoreOf = (state) => Object.values(kit.view(state).counts)[0];
  const houseRules = Object.entries(kit.options)
    .filter(([, { kind, resumes }]) => !resumes && ['choice', 'integer'].includes(kind))
    .map(([name]) => name);

  test.each([
    ['nobody', 0],
    ['one player', 1],
  ])('when %s leaves, the others keep their order, scores and house rules', (_, leaving) => {
    const random = randomOf(4);
    const states = sample().underWay.filter(
      ({ players }) => players.length - leaving >= kit.players.min,
    );
    let refused = 0;
    for (const state of states) {
      const without = leaving ? [random.below(state.players.length)] : [];
      const { value: options, refusal } = attempt(() => kit.carryOn(state, { without }));
      if (refusal) {
        expect(['bad-options', 'unsupported']).toContain(refusal.code);
        refused++;
        continue;
      }
      const staying = (list) => list.filter((_, seat) => !without.includes(seat));
      const rulesOf = ({ rules }) => houseRules.map((name) => rules[name]);
      const next = game.start(options);
      deepStrictEqual(options, throughJson(options));
      deepStrictEqual(
        [next.players, scoreOf(next), rulesOf(next), next.result],
        [staying(state.players), staying(scoreOf(state)), rulesOf(state), null],
      );
    }
    // The options cannot express some positions near the end, of which the sample has many.
    expect(refused).toBeLessThan(states.length / 2);
  });

  test('too few players, and a game that is over, are refused', () => {
    const [state] = sample().underWay;
    const without = [...state.players.keys()].slice(kit.players.min - 1);
    expect(refusalOf(() => kit.carryOn(state, { without })).rule).toBe('table.leaving');
    expect(refusalOf(() => kit.carryOn(sample().over[0])).code).toBe('game-over');
  });
}
