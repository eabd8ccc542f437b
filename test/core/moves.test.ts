import { describe, expect, test } from 'vitest';
import { checkTurn, parseGameMove, parseKeep, refuseMove } from '../../src/index.js';
import { wrongChoice, wrongLength, wrongType } from '../support/refusals.js';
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

describe('parseKeep', () => {
  test('copies a list of any length within the bounds', () => {
    for (const keep of [[true], [false, true, true]]) {
      expect(parseKeep({ keep }, 1, 3)).toStrictEqual(keep);
      expect(parseKeep({ keep }, 1, 3)).not.toBe(keep);
    }
  });

  test('an empty list is no list, as some databases fill in a missing one', () => {
    expect([parseKeep({}, 2), parseKeep({ keep: [] }, 2)]).toEqual([undefined, undefined]);
  });

  test.each([
    [null, wrongLength('bad-action', 'keep', [2, 3], 'null')],
    ['', wrongLength('bad-action', 'keep', [2, 3], '""')],
    ['ab', wrongLength('bad-action', 'keep', [2, 3], '"ab"')],
    [[true], wrongLength('bad-action', 'keep', [2, 3], 'Array(1)')],
    [Array(4).fill(true), wrongLength('bad-action', 'keep', [2, 3], 'Array(4)')],
    [[true, 1], wrongChoice('bad-action', 'keep', [true, false], '1')],
    [Array(2), wrongChoice('bad-action', 'keep', [true, false], 'undefined')],
  ])('refuses %j', (keep, refusal) => {
    expect(refusalOf(() => parseKeep({ keep }, 2, 3))).toEqual(refusal);
  });

  test('one bound is the only length', () => {
    expect(refusalOf(() => parseKeep({ keep: [true, true] }, 1))).toEqual(
      wrongLength('bad-action', 'keep', [1, 1], 'Array(2)'),
    );
  });

  test('refuses a move that is no object', () => {
    expect(refusalOf(() => parseKeep('roll', 1))).toEqual(
      wrongType('bad-action', 'action', 'an object', '"roll"'),
    );
  });

  test.each([undefined, []])('refuses kept when keep is %j', (keep) => {
    expect(refusalOf(() => parseKeep({ keep, kept: [true] }, 1))).toEqual({
      code: 'bad-action',
      rule: null,
      message: 'A move has no "kept". Did you mean "keep"?',
      details: { reason: 'unknown', nearest: 'keep', field: 'kept', found: 'Array(1)' },
    });
  });

  test('beside a keep, kept is just an unknown field', () => {
    expect(parseKeep({ keep: [false], kept: [true] }, 1)).toEqual([false]);
  });
});

test('refuseMove cites the rule, whose name is the reason unless one is given', () => {
  const refusal = (why) => refusalOf(() => refuseMove('my.bank', 2, 'Too few.', why));
  const shared = { code: 'illegal-move', rule: 'my.bank', message: 'Too few.' };
  expect(refusal()).toStrictEqual({ ...shared, details: { reason: 'bank', seat: 2 } });
  expect(refusal({ reason: 'short', facts: { needed: 500 } })).toStrictEqual({
    ...shared,
    details: { reason: 'short', seat: 2, facts: { needed: 500 } },
  });
});
