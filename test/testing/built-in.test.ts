// The built-in games pass checkKit, and some tests that need more than it may import.
import { createNextState, isDraft } from '@reduxjs/toolkit';
import fc from 'fast-check';
import { deepStrictEqual } from 'node:assert';
import * as pubdice from 'pubdice';
import { checkKit } from 'pubdice/testing';
import { describe, expect, test } from 'vitest';
import { verifyStateOr } from '../../src/testing/subject.js';
import { attempt } from '../../src/testing/verify.js';
import { loosen, PLAIN_NAMES } from '../support/loose-text.js';
import { badStored } from '../support/refusals.js';
import { refusalOf, sum, throughJson } from '../support/values.js';
import { settingsFor, trialsOf } from './support.js';

const { kits, referee } = pubdice;

const anything = fc.anything({
  key: fc.constantFrom('type', 'seat', 'keep', 'faces', 'players', 'format', 'game', 'toString'),
  ...{ withBigInt: true, withBoxedValues: true, withDate: true, withMap: true, withSet: true },
  ...{ withNullPrototype: true, withSparseArray: true, withTypedArray: true, maxDepth: 2 },
});

describe.each(kits.map((kit) => [kit.game.id, kit]))('%s', (id, kit) => {
  const { game } = kit;
  const moments = () => trialsOf(kit).flatMap((trial) => trial.moments);

  // Farkle's bots and odds take ten seconds to check, so the slow suite alone has it.
  test.runIf(id !== 'farkle')('passes checkKit', () => {
    checkKit(kit, { ...settingsFor(kit), games: 6 });
  });

  test('is checked under more than one value of every house rule', () => {
    const valuesOf = (name) =>
      new Set(trialsOf(kit).map(({ over }) => JSON.stringify(over.rules[name])));
    const houseRules = Object.keys(kit.options).filter((name) => !kit.options[name].resumes);
    expect(houseRules.filter((name) => valuesOf(name).size < 2)).toEqual([]);
  });

  test('takes a state that is an Immer draft', () => {
    for (const { state, action, events, next } of moments()) {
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

  test('refuses arbitrary values, whatever they are given as', () => {
    const [trial] = trialsOf(kit);
    const state = trial.moments[0].next;
    fc.assert(
      fc.property(anything, (value) => {
        deepStrictEqual(
          game.step(state, value).refusal,
          refusalOf(() => game.parseMove(value)),
        );
        expect(refusalOf(() => game.parseState(value)).code).toBe('bad-state');
        verifyStateOr(trial, ['bad-options'], () => game.start(value));
        for (const field of ['players', 'rules', 'actionCount', 'turn', 'result']) {
          verifyStateOr(trial, ['bad-state'], () => game.parseState({ ...state, [field]: value }));
        }
      }),
      { numRuns: 50 },
    );
  });

  test.each([
    [{ format: 2 }, 'format', 'format must be 1, not 2.'],
    [{ game: 'yatzy' }, 'game', `game must be "${id}", not "yatzy".`],
    [{ players: 3 }, 'players', undefined],
    [{ players: [...'abcA'] }, 'players', 'players must be names that differ, not "A".'],
    [{ rules: null }, 'rules', 'rules must be an object, not null.'],
    [{ rules: { plyers: 0 } }, 'plyers', 'Unknown option "plyers". Did you mean "players"?'],
  ])('names the cause in a state with %j', (change, field, cause) => {
    const state = { ...moments()[0].state, ...change };
    expect(refusalOf(() => game.parseState(state))).toEqual(badStored('state', field, cause));
  });

  test('refuses JSON that has not been parsed, and a state that cannot be read', () => {
    expect(refusalOf(() => game.parseState('{}'))).toEqual(
      badStored('state', 'state', 'state must be an object, not "{}".'),
    );
    const throwing = new Proxy({}, { get: () => JSON.parse('') });
    expect(refusalOf(() => game.parseState(throwing))).toEqual(
      badStored('state', 'state', 'state cannot be read.'),
    );
  });

  test('has odds that add up to the number of winners', () => {
    const [{ states, over }] = trialsOf(kit).sort((a, b) => a.states.length - b.states.length);
    const { win } = kit.odds(states.at(-2));
    // In Bunco, the number of winners is not known until the end.
    if (id === 'bunco') expect(sum(win)).toBeGreaterThan(1 - 1e-9);
    else expect(sum(win)).toBeCloseTo(over.result.winners.length, 6);
  });

  test.runIf(kit.carryOn)('lets a player leave in most positions, but not too many', () => {
    const states = moments().map(({ state }) => state);
    const roomy = states.filter(({ players }) => players.length > kit.players.min);
    const refused = roomy.filter(
      (state) => attempt(() => kit.carryOn(state, { without: [1] })).refusal,
    );
    expect(refused.length).toBeLessThan(roomy.length / 2);
    const without = [...states[0].players.keys()];
    expect(refusalOf(() => kit.carryOn(states[0], { without })).rule).toBe('table.leaving');
  });

  test.each(['en', 'nb'])('is the same game when it is written loosely, in %s', (language) => {
    for (const { record, over, random } of trialsOf(kit).slice(0, 6)) {
      const players = PLAIN_NAMES.slice(0, over.players.length);
      const opening = { ...record, actions: record.actions.slice(0, 40) };
      const strict = referee.formatNotation(opening, { language, players });
      const text = loosen(strict, language, random);
      const verdict = referee.judge(text);
      expect(verdict.outcome, `${verdict.text}\n${text}`).toBe('legal');
      deepStrictEqual(verdict.state, referee.judge(strict).state);
    }
  });

  test('is judged as a record, also in JSON, up to its first fault', () => {
    for (const { record, states } of trialsOf(kit).slice(0, 3)) {
      deepStrictEqual(referee.judge(JSON.stringify(record)), referee.judge(record));
      const stray = { ...game.legalMoves(states[0])[0], faces: Array(99).fill(1) };
      const broken = referee.judge({ ...record, actions: [...record.actions, stray] });
      deepStrictEqual(
        [broken.outcome, broken.refused.line, broken.state],
        ['broken', record.actions.length + 1, states[record.actions.length]],
      );
    }
  });
});

test('every kit is exported by name, with its game, and no exported kit is missing from kits', () => {
  const names = kits.map(({ game }) => `${game.id}Kit`);
  const exported = Object.keys(pubdice).filter((name) => /(?<!^define)Kit$/.test(name));
  expect(names.toSorted()).toEqual(exported.sort());
  for (const kit of kits) {
    expect(pubdice[`${kit.game.id}Kit`]).toBe(kit);
    expect(pubdice[kit.game.id]).toBe(kit.game);
  }
});
