import { expect, test } from 'vitest';
import { excerpt, show } from '../../src/core/show.js';

test('tells apart values that print alike', () => {
  const values = [1, '1', 1n, [1], { 1: 1 }, true, null, undefined, Symbol('s')];
  const shown = ['1', '"1"', '1n', 'Array(1)', 'Object', 'true', 'null', 'undefined', 'Symbol(s)'];
  expect(values.map(show)).toEqual(shown);
});

test("runs none of a value's code", () => {
  const toString = () => expect.unreachable();
  const values = [{ toString }, Object.create(null), toString];
  expect(values.map(show)).toEqual(['Object', 'Object', 'a function']);
});

test('cuts text after 60 characters', () => {
  expect(excerpt('a'.repeat(60))).toBe('a'.repeat(60));
  expect(excerpt('a'.repeat(61))).toBe(`${'a'.repeat(60)}…`);
  expect(show('a'.repeat(61))).toBe(`"${'a'.repeat(60)}…"`);
});

test('never cuts a character in half', () => {
  expect(excerpt(`${'a'.repeat(59)}🎲`).isWellFormed()).toBe(true);
});

test('replaces every character that could move a cursor or reorder a line', () => {
  const controls = '\0\n\x1b\x7f\x85\u2028\u2029\u202a\u202e\u2066\u2069';
  expect(excerpt(controls)).toBe('\ufffd'.repeat(controls.length));
  expect(excerpt('Å 🎲\u2027\u202f\u2065\u206a')).toBe('Å 🎲\u2027\u202f\u2065\u206a');
});
