import { expect, test } from 'vitest';
import { horse, rulebook } from '../../src/index.js';
import { refusalOf } from '../support/values.js';
import * as program from './program.js';

// `npm run typecheck` compiles the program. These tests run it.

const HORSE = 'Game: Horse\nPlayers: Kari, Ola\nKari: 1 2 3 4 6\nOla: 6 6 1 2 3';

test('every released value is still exported', () => {
  expect(program.VALUES).not.toContain(undefined);
});

test('the released rulebooks hold the released rules, in their order', () => {
  const ids = program.CLOSED.rulebooks.flatMap((game) => rulebook(game).map(({ id }) => id));
  expect(ids).toEqual(Object.keys(program.RULE_NUMBERS));
});

test('a verdict holds a state of Aces or Horse, and cites only their rules', () => {
  expect(program.scoreIn(HORSE)).toEqual([0, 1]);
  expect(program.scoreIn('Game: Aces\nPlayers: A, B, C\nA: 1 2 3 4 6')).toEqual([3, 6, 5]);
  expect(program.scoreIn('Game: Farkle\nPlayers: A, B')).toEqual([]);
  const cited = program.rulesCited(`${HORSE}\nOla: keep 6 6, roll 6 6 6`, { language: 'nb' });
  expect(cited).toEqual([12, 4, 14, 12, 4, 17, 19]);
});

test('a record is retold, and hands are settled by the rules of a state', () => {
  const { rules } = horse.start({ players: 2, aces: 'high' });
  expect(Object.keys(rules)).toEqual(program.CLOSED.horseRules);
  expect(program.retell(HORSE, 'en')[0]).toBe('Kari rolls 1 2 3 4 6.');
  expect(program.deciding([1, 1, 2, 3, 4], [6, 6, 2, 3, 4], rules)).toBe(8);
});

test('an unknown option always has a text for its nearest name', () => {
  const suggest = (options) => program.suggestion(refusalOf(() => horse.start(options)));
  expect(suggest({ players: 2, kikers: true })).toBe('KICKERS');
  expect(suggest({ players: 2, zzz: true })).toEqual(expect.any(String));
});

test('a game whose state does not name its game is played', () => {
  const { counting } = program;
  const state = counting.reduce(counting.start({ players: 1 }), { type: 'roll', faces: [4] });
  expect(state.sum).toBe(4);
});
