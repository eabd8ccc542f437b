import { describe, expect, test } from 'vitest';
import { checkTurn, parseGameMove } from '../../src/index.js';
import { wrongChoice, wrongType } from '../support/refusals.js';
import { refusalOf } from '../support/values.js';

describe('parseGameMove', () => {
  const parse = (value) => parseGameMove(value, ['roll', 'pass']);

  test('copies the type and the seat, and nothing else', () => {
    expect(parse({ type: 'pass', faces: [6], seat: undefined })).toStrictEqual({ type: 'pass' });
    expect(parse({ type: 'roll', seat: 0, more: 1 })).toStrictEqual({ type: 'roll', seat: 0 });
    expect(parse({ type: 'roll', seat: -0 }).seat).toBe(0);
    expect(parse({ type: 'roll', seat: 2 ** 53 - 1 }).seat).toBe(2 ** 53 - 1);
  });

  test.each([
    [null, 'null'],
    ['roll', '"roll"'],
    [['roll'], 'Array(1)'],
  ])('%j is not an object', (value, found) => {
    expect(refusalOf(() => parse(value))).toEqual(
      wrongType('bad-action', 'action', 'an object', found),
    );
  });

  test.each([undefined, 'ROLL', 'constructor', 0])('%j is not a type', (type) => {
    expect(refusalOf(() => parse({ type }))).toEqual(
      wrongChoice('bad-action', 'type', ['roll', 'pass'], String(JSON.stringify(type))),
    );
  });

  test.each([-1, 0.5, '0', null, 2 ** 53])('%j is not a seat', (seat) => {
    expect(refusalOf(() => parse({ type: 'roll', seat }))).toEqual(
      wrongType('bad-action', 'seat', 'a whole number from 0', JSON.stringify(seat)),
    );
  });
});

describe('checkTurn', () => {
  const check = (turn, seat) =>
    checkTurn({ players: ['Kari', 'Ola'], turn }, { type: 'roll', seat }, 'my.turn', 'my.end');

  test('gives the seat on turn, whether the move names it or not', () => {
    expect([check(1, 1), check(1, undefined), check(0, 0)]).toEqual([1, 1, 0]);
  });

  test.each([0, 2])('seat %i is told whose turn it is', (seat) => {
    expect(refusalOf(() => check(1, seat))).toEqual({
      code: 'out-of-turn',
      rule: 'my.turn',
      message: `Seat ${seat} must wait: it is the turn of Ola, seat 1.`,
      details: { seat, turn: 1 },
    });
  });

  test.each([0, undefined])('after the end, seat %s is told so', (seat) => {
    expect(refusalOf(() => check(null, seat))).toEqual({
      code: 'game-over',
      rule: 'my.end',
      message: 'The game is over. Start a new one.',
      details: {},
    });
  });
});
