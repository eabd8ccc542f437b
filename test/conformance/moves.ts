import { deepStrictEqual } from 'node:assert';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { throughJson } from '../support/values.js';
import { after, refusalsIn, strayMoves } from './attempts.js';
import type { Subject } from './subject.js';

/** Which moves are accepted, and which rule is cited. */
export function testMoves({ kit, game, sample, playsAtOnce }: Subject) {
  const unknownRules = (items) => items.filter(({ rule }) => !Object.hasOwn(kit.rules, rule));

  test('every legal move is listed once, is plain JSON, and is accepted', () => {
    for (const state of sample().underWay) {
      const moves = game.legalMoves(state);
      deepStrictEqual(throughJson(moves).map(game.parseMove), [...moves]);
      expect(new Set(moves.map((move) => JSON.stringify(move))).size).toBe(moves.length);
      for (const move of moves)
        deepStrictEqual(after(kit, state, move).actionCount, state.actionCount + 1);
    }
  });

  test('any other move is refused, unless it is another way to write a legal one', () => {
    for (const { state, move, value, refusal } of strayMoves(kit, sample())) {
      const moves = game.legalMoves(state);
      const agrees = refusal
        ? !moves.some((legal) => isDeepStrictEqual(legal, move))
        : moves.some((legal) => isDeepStrictEqual(after(kit, state, legal), value));
      if (!agrees) expect.unreachable(JSON.stringify({ state, move, refusal }));
    }
  });

  test('a move out of turn, by nobody, or after the end is refused', () => {
    for (const { state, action } of sample().moments) {
      const size = state.players.length;
      const codeFor = (seat) => game.step(state, { ...action, seat }).refusal?.code;
      expect(codeFor(size)).toBe('out-of-turn');
      // A game may take the move for one too many in the turn before, and cite that rule.
      if (!playsAtOnce)
        expect(codeFor((action.seat + 1) % size)).toMatch(/out-of-turn|illegal-move/);
    }
    for (const { state, actions } of sample().games) {
      expect(game.step(state, { type: actions[0].type }).refusal?.code).toBe('game-over');
      expect(game.step(state, actions.at(-1)).refusal?.code).toMatch(/game-over|illegal-move/);
    }
  });

  test('a face too many, too few or too high is refused', () => {
    for (const { state, action } of sample().moments) {
      const { faces = [] } = action;
      const wrong = faces.length > 0 ? [faces.slice(1), faces.with(0, 7), undefined] : [];
      for (const each of [[...faces, 1], ...wrong]) {
        expect(game.step(state, { ...action, faces: each }).refusal?.code).toBe('bad-faces');
      }
    }
  });

  test('kept in place of keep is refused, and any other unknown field is dropped', () => {
    for (const { state, action, next } of sample().moments) {
      deepStrictEqual(game.reduce(state, { ...action, colour: 'red' }), next);
      const { keep, ...rest } = action;
      if (!keep) continue;
      const { refusal } = game.step(state, { ...rest, kept: keep });
      expect(refusal).toMatchObject({ code: 'bad-action', details: { field: 'kept' } });
    }
  });

  test('every event and every refusal of a well-formed move cites a rule of the kit', () => {
    expect(unknownRules(sample().moments.flatMap(({ events }) => events))).toEqual([]);
    const refusals = refusalsIn(kit, sample()).map(({ refusal }) => refusal);
    expect(unknownRules(refusals.filter(({ code }) => code !== 'bad-action'))).toEqual([]);
    expect(Object.keys(kit.rules).filter((id) => !id.startsWith(`${game.id}.`))).toEqual([]);
  });
}
