// What is taken for a name, a player's line or a house rule before the players are known.
import { expect, test } from 'vitest';
import { lineOf } from '../../../src/referee/notation/lines.js';
import { unquote, writeName } from '../../../src/referee/notation/names.js';
import { itemsIn, partsOf } from '../../../src/referee/notation/players-line.js';
import { hasDice, soundsLikeRule } from '../../../src/referee/notation/skipped.js';
import {
  isLikeName,
  spokenIn,
  throwsDice,
  usageOf,
} from '../../../src/referee/notation/speakers.js';
import { grammarOf, wordsOf } from './support.js';

test.each([
  '‘Ola',
  'a#b',
  'a  b',
  '12',
  'Aces',
  'Game',
  'Round',
  '-Round',
  'Round-1 2',
  'Runde 3.',
])('the name %s is written in quotes', (name) => {
  expect(writeName(name, grammarOf())).toBe(`"${name}"`);
});

test.each(['O’Neil', 'Score', 'Rules', 'Round Robin', '*Aces', 'Aces*', 'Ａces', '-', 'Rd 2'])(
  'the name %s needs none',
  (name) => {
    expect(writeName(name, grammarOf())).toBe(name);
  },
);

test.each(['12', '"open', 'Ola'])('%s is no quoted name', (text) => {
  expect(unquote(text)).toBeUndefined();
});

test.each([
  ['', []],
  [' a , ;b;', ['a', 'b']],
  ['"a, \\", b", c', ['"a, \\", b"', 'c']],
  ['a, "b, c', ['a', '"b, c']],
])('the list %j has the items %j', (value, items) => {
  expect(itemsIn(value)).toEqual(items);
});

test.each([
  ['**Ola**', ['**Ola**']],
  ['Ola vs. Per', ['Ola', 'Per']],
  ['and Per.', ['Per']],
  ['Ola & J.R', ['Ola', 'J.R']],
])('the item %s has the names %j', (item, names) => {
  expect(partsOf(item, grammarOf())).toEqual(names);
});

test.each([
  ['Kari 66621', 'Kari'],
  ['Round 2: then Kari rolled 66621', 'Kari'],
  ['Anne-Kari-Li: 66621', 'Anne-Kari-Li'],
  ['Per Ole Berg 66621', 'Per Ole Berg'],
  ['Per Ole Berg Li 66621', undefined],
  ['Anne - Kari 66621', undefined],
  ['Anne,Kari 66621', undefined],
  ['-5 Kari 66621', undefined],
  [': Kari 66621', undefined],
  ['rolled 66621', undefined],
  ['Kari - - 66621', 'Kari'],
  ['5 Kari 66621', undefined],
  ['Kari', undefined],
  ['Kari- 7', 'Kari'],
  ['he 66621', undefined],
])('%s is spoken by %s', (text, name) => {
  expect(spokenIn(lineOf(1, text), grammarOf())?.name).toBe(name);
});

test.each([
  ['Kari 66621', true],
  ['Kari stands', true],
  ['Kari keep 15, bank 700', true],
  ['Kari 2026', false],
  ['Kari rolled', false],
  ['Kari stands, rolls', false],
  ['Kari rolled, stands', true],
  ['Kari rolled 0, stands', false],
])('%s could be played with dice: %s', (text, expected) => {
  expect(throwsDice(spokenIn(lineOf(1, text), grammarOf('farkle')))).toBe(expected);
});

test.each([
  ['kari', true],
  ['Per Ole', true],
  ['Per Berg', false],
  ['Liv Berg', false],
  ['Round', false],
  ['**', false],
])('a line of play begins with %s: %s', (name, expected) => {
  const lines = ['Round 1: Kari 6', '- Per Ole: 5', 'Liv'].map((text) => lineOf(1, text));
  expect(usageOf(lines, grammarOf())(name)).toBe(expected);
});

test.each([
  ['got 1, 2-3 today', true],
  ['666', true],
  ['1 2', false],
  ['1 2 x 3', false],
  ['9123', false],
  ['1239', false],
])('%s may hold a throw: %s', (text, expected) => {
  expect(hasDice(wordsOf(text))).toBe(expected);
});

test.each([
  ['horse', 'loser sings', true],
  ['horse', 'extra tries', true],
  ['horse', 'lucky sixes', true],
  ['horse', 'small straight', true],
  ['horse', 'sixes', false],
  ['horse', 'a '.repeat(400), true],
  ['horse', 'Ola starts 4', false],
  ['horse', 'stop at 4', true],
  ['horse', 'stop there', false],
  ['horse', 'room 4', false],
  ['horse', 'odd ties', true],
  ['horse', 'maybe high', true],
  ['horse', 'who starts', false],
  ['horse', 'Kari leads 1-0 now', true],
  ['horse', '1-0', true],
  ['horse', '2026-1-2', false],
  ['horse', '12-1', false],
  ['horse', '1-12', false],
  ['mafia', 'new dice', false],
  ['mafia', 'maybe 4 dice', true],
  ['mafia', 'maybe four dice', true],
  ['farkle', 'two triples', false],
  ['bunco', 'some dummy', true],
])('in %s, %s may be a house rule: %s', (game, text, expected) => {
  expect(soundsLikeRule(wordsOf(text), grammarOf(game))).toBe(expected);
});

test.each(['', 'Kari-', '5'])('%j is not like a name', (text) => {
  expect(isLikeName(wordsOf(text))).toBe(false);
});
