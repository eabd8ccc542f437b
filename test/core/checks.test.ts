import { describe, expect, test } from 'vitest';
import {
  parseChoice,
  parseFields,
  parseInteger,
  knownOptions,
  parseList,
} from '../../src/core/checks.js';
import { outOfRange, wrongChoice, wrongLength, wrongType } from '../support/refusals.js';
import { refusalOf } from '../support/values.js';

describe('parseFields', () => {
  test('takes an object, even one with no prototype', () => {
    const bare = Object.create(null);
    expect(parseFields('thing', bare)).toBe(bare);
  });

  test.each([
    [null, 'null'],
    [undefined, 'undefined'],
    [[], 'Array(0)'],
    ['text', '"text"'],
  ])('refuses %j', (value, found) => {
    expect(refusalOf(() => parseFields('thing', value))).toEqual(
      wrongType('bad-options', 'thing', 'an object', found),
    );
  });
});

describe('knownOptions', () => {
  test('refuses an unknown option, and offers the nearest', () => {
    expect(refusalOf(() => knownOptions({ size: 1, color: 'red' }, ['size', 'colour']))).toEqual({
      code: 'bad-options',
      rule: null,
      message: 'Unknown option "color". Did you mean "colour"?',
      details: { reason: 'unknown', field: 'color', found: '"red"', nearest: 'colour' },
    });
  });

  test('lists the options if none is near', () => {
    const known = ['aces', 'ties'];
    const refusal = refusalOf(() => knownOptions({ straights: true }, known));
    expect(refusal).toEqual({
      code: 'bad-options',
      rule: null,
      message: 'Unknown option "straights". The options are aces, ties.',
      details: { reason: 'unknown', field: 'straights', found: 'true', known },
    });
    expect(refusal.details.known).not.toBe(known);
  });

  test('quotes only the start of a long key', () => {
    const { details } = refusalOf(() => knownOptions({ ['k'.repeat(1e6)]: 1 }, ['size']));
    expect(details.field).toBe(`${'k'.repeat(60)}…`);
  });

  test('treats a __proto__ key from JSON like any other', () => {
    const options = JSON.parse('{ "__proto__": { "size": 1 } }');
    expect(refusalOf(() => knownOptions(options, ['size'])).details.field).toBe('__proto__');
  });
});

describe('parseChoice', () => {
  test.each([null, 0, 'true'])('does not take %j for a boolean', (value) => {
    expect(refusalOf(() => parseChoice('flag', value, [true, false]))).toEqual(
      wrongChoice('bad-options', 'flag', [true, false], JSON.stringify(value)),
    );
  });

  test('a refusal does not share the list of choices', () => {
    const choices = ['a', 'b'];
    expect(refusalOf(() => parseChoice('letter', 'c', choices)).details.choices).not.toBe(choices);
  });
});

describe('parseInteger', () => {
  test('takes both bounds, and turns -0 into 0', () => {
    expect([0, 3, -0].map((value) => parseInteger('count', value, 0, 3))).toEqual([0, 3, 0]);
  });

  test.each([
    [-1, '-1'],
    [4, '4'],
    [1.5, '1.5'],
    [NaN, 'NaN'],
    ['2', '"2"'],
    [2n, '2n'],
    [null, 'null'],
  ])('refuses %s', (value, found) => {
    expect(refusalOf(() => parseInteger('count', value, 0, 3, 'my.rule'))).toEqual(
      outOfRange('bad-options', 'count', [0, 3], found, 'my.rule'),
    );
  });
});

describe('parseList', () => {
  test('copies a list, and fills its holes so that they get checked', () => {
    expect(parseList('items', new Array(2), 1, 2)).toStrictEqual([undefined, undefined]);
  });

  test.each(
    [
      [[], 'Array(0)'],
      [[1, 2, 3], 'Array(3)'],
      [new Array(2 ** 32 - 1), 'Array(4294967295)'],
      ['ab', '"ab"'],
      [{ length: 1 }, 'Object'],
    ].map(([value, found]) => ({ make: () => value, found })),
  )('refuses $found', ({ make, found }) => {
    expect(refusalOf(() => parseList('items', make(), 1, 2))).toEqual(
      wrongLength('bad-options', 'items', [1, 2], found),
    );
  });
});
