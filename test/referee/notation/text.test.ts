// From a row of text to its words.
import { describe, expect, test } from 'vitest';
import { clean, plain } from '../../../src/referee/notation/clean.js';
import {
  checkLength,
  commentOn,
  lineOf,
  linesOf,
  rowsOf,
} from '../../../src/referee/notation/lines.js';
import { keyOf, Lexicon, split } from '../../../src/referee/notation/words.js';
import { refusalOf } from '../../support/values.js';

describe('a line', () => {
  test.each([
    ['Kari: 1 2 # x', { text: 'Kari: 1 2', label: 'Kari', value: '1 2', comment: ' x' }],
    [' Kari\t :\t1\t2 ', { text: 'Kari : 1 2', label: 'Kari', value: '1 2', comment: '' }],
    ['Kari 1 2', { text: 'Kari 1 2', label: null, value: '' }],
    ['"a: #b": 1', { label: '"a: #b"', value: '1', comment: '' }],
    ['"a\\": #b": 1 # "c"', { label: '"a\\": #b"', value: '1', comment: ' "c"' }],
    ['"open: 1 # x', { text: '"open: 1 # x', label: null, comment: '' }],
    ['#x  ', { text: '', comment: 'x' }],
  ])('%j is divided at its colon and its #, but not in quotes', (row, parts) => {
    expect(lineOf(1, row)).toMatchObject({ ...parts, tooLong: false });
  });

  test('of 100,000 characters is too long, and has no label', () => {
    expect(lineOf(1, 'a: '.padEnd(100_001, 'x'))).toMatchObject({ tooLong: true, label: null });
    expect(lineOf(1, 'a: '.padEnd(99_999, 'x'))).toMatchObject({ tooLong: false, label: 'a' });
  });

  test.each([
    ['### Round 2', 'Round 2'],
    ['# Round #2', 'Round'],
  ])('%s has the comment %s', (row, text) => {
    expect(commentOn(lineOf(4, row))).toMatchObject({ number: 4, text });
  });

  test('ends at any line ending, and is dropped if it is blank', () => {
    const rows = rowsOf('a\r\n\n#\rb\x85c\u2028d\u2029# e');
    expect(linesOf(rows, new Map()).map(({ number }) => number)).toEqual([1, 4, 5, 6, 7]);
  });
});

test.each([
  ['D’Arcy `a´', "D'Arcy 'a'"],
  ['“Ola” «Per»', '"Ola" "Per"'],
  ['a🎲b\u200bc', 'a b c'],
  ['Ka\u00adri **6**', 'Kari 6'],
  ['6\ufe0f\u20e3５⚀⚅', '6516'],
  ['1–2—3−4', '1-2-3-4'],
  ['1->2 ==> 3 ---> 4→5', '1>2 > 3 > 4>5'],
  ['é', 'é'],
  ['*66124', '*66124'],
  ['* Kari', 'Kari'],
  ['a * b', 'a * b'],
  ['*6* 6', '6 6'],
  ['１', '1'],
])('%s is plainly %s', (text, expected) => {
  expect(plain(text)).toBe(expected);
});

test('a line is cut after 4,000 characters, with a mark that no list has', () => {
  expect(plain('a'.repeat(4000))).toBe('a'.repeat(4000));
  expect(plain('a'.repeat(4001))).toBe(`${'a'.repeat(3999)}\ufffd`);
});

describe('cleaning', () => {
  test.each([
    ...['[9:05 PM] ', '(25.12, 20:14) ', '[20:14]', '[20.14] ', '[9.05] '],
    ...[
      '20:14 ',
      '9.05 ',
      '20:14:59 ',
      '9:05 pm ',
      '9:05AM ',
      'kl. 20.14 ',
      'kl20.14 ',
      'at 9:05 ',
    ],
    ...[
      '25.12.2026, 20:14 ',
      '25/12 20:14 - ',
      '- 20:14 ',
      '> > ',
      '•',
      '- [ ] ',
      '[x]',
      '-[x] ',
      '>>>',
      '- + - ',
    ],
  ])('takes off %j', (dress) => {
    expect(clean(`${dress}Kari 66621`)).toEqual({ text: 'Kari 66621', marker: null });
  });

  test('takes a time in brackets from the middle of a line too', () => {
    expect(clean('Kari(20:14)66621').text).toBe('Kari 66621');
  });

  test.each([
    ['3. Kari', 3],
    ['12) Kari', 12],
    ['(7)Kari', 7],
    ['123456: Kari', 123456],
  ])('keeps the number of %s', (text, marker) => {
    expect(clean(text)).toEqual({ text: 'Kari', marker });
  });

  test.each([
    'Kari [20.14] 6',
    'Kari 20:14 6',
    'Kari 3. kast',
    'Kari - 6',
    'Kari 20:14) 6',
    '1.500 points',
    '66621 66641',
    '[a] Kari',
  ])('leaves %s as it is', (text) => {
    expect(clean(text)).toEqual({ text, marker: null });
  });
});

describe('words', () => {
  test('are runs of letters or digits, or single marks, and know their places', () => {
    expect(split(`"D'Arcy's" _66,a`)).toEqual([
      { key: 'DARCYS', kind: 'letters', start: 1, end: 9 },
      { key: '66', kind: 'digits', start: 12, end: 14 },
      { key: ',', kind: 'mark', start: 14, end: 15 },
      { key: 'A', kind: 'letters', start: 15, end: 16 },
    ]);
  });

  test('after the 320th are one mark that no list has', () => {
    expect(split('a '.repeat(400)).slice(320)).toEqual([
      { key: '\ufffd', kind: 'mark', start: 640, end: 800 },
    ]);
  });

  test.each([
    ['Anne-Kari', 'ANNEKARI'],
    ['-a b', 'AB'],
    ['Player 1 2', 'PLAYER1 2'],
    ['1 a 2', '1A2'],
    ['a1 2', 'A1 2'],
    ['ab1 2', 'AB1 2'],
    ['a12 b 3', 'A12B3'],
  ])('%s is looked up as %s', (phrase, key) => {
    expect(keyOf(phrase)).toBe(key);
  });

  test.each([
    ['roll off now', { meaning: 'long', end: 2 }],
    ['roll-off', { meaning: 'long', end: 3 }],
    ['roll-', { meaning: 'short', end: 1 }],
    ['roll--off', { meaning: 'short', end: 1 }],
    ['-roll', undefined],
    ['rolls', undefined],
  ])('the longest phrase that %s begins with is %j', (text, found) => {
    const lexicon = new Lexicon().add(['roll'], 'short').add(['roll off'], 'long');
    expect(lexicon.match(split(text), 0)).toEqual(found);
  });
});

test('a text may have 10,000,000 characters, and no more', () => {
  expect(checkLength('x'.repeat(10_000_000))).toHaveLength(10_000_000);
  expect(refusalOf(() => checkLength('x'.repeat(10_000_001)))).toMatchObject({
    message: expect.stringContaining('characters'),
    details: { what: 'notation', limit: 10_000_000 },
  });
});
