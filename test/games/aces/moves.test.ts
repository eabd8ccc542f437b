import { expect, test } from 'vitest';
import { aces } from '../../../src/index.js';
import { outOfRange, wrongChoice, wrongLength } from '../../support/refusals.js';
import { playAces } from '../../support/table.js';

const { state } = playAces({ startingDice: 2 });
const { state: over } = playAces({ startingDice: [2, 0, 0] }, '11');

test('the one move is to roll, until the game is over', () => {
  expect(aces.legalMoves(state)).toStrictEqual([{ type: 'roll' }]);
  expect(aces.legalMoves(over)).toEqual([]);
});

test('parseMove keeps the type and the seat alone', () => {
  const message = { type: 'roll', seat: 1, faces: [1, 1], keep: [], note: 'hi' };
  expect(aces.parseMove(message)).toStrictEqual({ type: 'roll', seat: 1 });
});

test('an action is checked for its shape, the end, the turn and then its faces', () => {
  const action = { type: 'roll', seat: 1, faces: [7] };
  expect(aces.step(over, { ...action, type: 'stand' }).refusal).toEqual(
    wrongChoice('bad-action', 'type', ['roll'], '"stand"'),
  );
  expect(aces.step(over, action).refusal.code).toBe('game-over');
  expect(aces.step(state, action).refusal).toMatchObject({
    code: 'out-of-turn',
    rule: 'aces.direction',
  });
  expect(aces.step(state, { ...action, seat: 0 }).refusal).toEqual(
    wrongLength('bad-faces', 'faces', [2, 2], 'Array(1)', 'aces.throw'),
  );
  expect(aces.step(state, { type: 'roll', faces: [1, 7] }).refusal).toEqual(
    outOfRange('bad-faces', 'face', [1, 6], '7', 'aces.throw'),
  );
});

test.each([
  ['last-ace-wins', 'aces.last-ace'],
  ['last-ace-loses', 'aces.last-ace-loses'],
  ['last-die-loses', 'aces.last-die-loses'],
])('a throw after the end under %s cites %s', (ending, rule) => {
  const ended = playAces({ startingDice: [2, 0, 0], ending }, '11').state;
  expect(aces.step(ended, { type: 'roll', faces: [] }).refusal).toMatchObject({
    code: 'game-over',
    rule,
  });
});
