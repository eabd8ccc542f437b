import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePlayers } from '../../src/index.js';
import { AWKWARD_NAMES, playerNames } from '../support/names.js';
import { outOfRange, wrongLength, wrongType } from '../support/refusals.js';
import { refusalOf } from '../support/values.js';

test('a count gives numbered names', () => {
  expect(parsePlayers(3, 2, 4)).toEqual(['Player 1', 'Player 2', 'Player 3']);
});

test('names are kept exactly as given, in a list of their own', () => {
  const names = parsePlayers(AWKWARD_NAMES, 1, 100);
  expect(names).toEqual(AWKWARD_NAMES);
  expect(names).not.toBe(AWKWARD_NAMES);
  fc.assert(
    fc.property(playerNames(4), (any) => void expect(parsePlayers(any, 4, 4)).toEqual(any)),
  );
});

test('too few or too many are refused, citing the rule', () => {
  expect(refusalOf(() => parsePlayers(5, 2, 4, 'my.setup'))).toEqual(
    outOfRange('bad-options', 'players', [2, 4], '5', 'my.setup'),
  );
  expect(refusalOf(() => parsePlayers(['Kari'], 2, 4, 'my.setup'))).toEqual(
    wrongLength('bad-options', 'players', [2, 4], 'Array(1)', 'my.setup'),
  );
});

test('a count that is still text, as a form gives it, is not blamed for its size', () => {
  expect(refusalOf(() => parsePlayers('3', 2, 4, 'my.setup'))).toEqual(
    wrongType('bad-options', 'players', 'a number or a list of names', '"3"'),
  );
});

test.each([
  ['empty', '', '""'],
  ['blank', ' \u00a0', '" \u00a0"'],
  ['invisible', '\u200b\u3164', '"\u200b\u3164"'],
  ['61 characters long', 'x'.repeat(61), `"${'x'.repeat(60)}…"`],
  ['two lines long', 'Kari\nOla', '"Kari\ufffdOla"'],
  ['ended by a line break', 'Kari\n', '"Kari\ufffd"'],
  ['begun by an escape code', '\x1b[2JKari', '"\ufffd[2JKari"'],
  ['turned right to left', 'Kari\u202e', '"Kari\ufffd"'],
  ['cut in the middle of an emoji', 'Kari\ud83c', '"Kari\ufffd"'],
  ['a number', 7, '7'],
  ['missing', undefined, 'undefined'],
])('a name that is %s is refused', (_, name, found) => {
  expect(refusalOf(() => parsePlayers(['Per', name], 2, 4))).toEqual({
    code: 'bad-options',
    rule: null,
    message: `players must be names of 1 to 60 characters, not blank and with no control characters, not ${found}.`,
    details: { reason: 'name', field: 'players', found },
  });
});

test.each([
  ['Kari', 'Kari'],
  ['Kari', 'KARI'],
  ['Kari', ' Kari '],
  ['\u00c5se', 'a\u030ase'],
  ['Kari', 'Ｋａｒｉ'],
  ['Strauß', 'STRAUSS'],
  ['Strauß', 'STRAUẞ'],
  ['Νίκος', 'νίκοσ'],
])('%j and %j are the same name', (first, second) => {
  expect(refusalOf(() => parsePlayers([first, 'Per', second], 2, 4))).toEqual({
    code: 'bad-options',
    rule: null,
    message: `players must be names that differ, not "${second}".`,
    details: { reason: 'same-name', field: 'players', found: `"${second}"` },
  });
});

test('an accent or an inner space makes another name', () => {
  const names = ['Ase', 'Åse', 'A se', 'A'];
  expect(parsePlayers(names, 2, 4)).toEqual(names);
});
