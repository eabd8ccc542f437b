import { expect, test, vi } from 'vitest';
import { RuleError } from '../../src/index.js';

const refusal = { code: 'game-over', rule: null, message: 'No more.', details: {} };

test('it is an Error that carries its refusal', () => {
  const error = new RuleError(refusal);
  expect(error).toBeInstanceOf(Error);
  expect(error).toBeInstanceOf(RuleError);
  expect(String(error)).toBe('RuleError: No more.');
  expect(error.refusal).toBe(refusal);
});

test('instanceof holds across two copies of the library', async () => {
  vi.resetModules();
  const { RuleError: Other } = await import('../../src/core/rule-error.js');
  expect(Other).not.toBe(RuleError);
  expect(new Other(refusal) instanceof RuleError).toBe(true);
  expect(new RuleError(refusal) instanceof Other).toBe(true);
});

test('copies from other releases know it by a registered symbol', () => {
  expect(Symbol.for('pubdice.RuleError') in new RuleError(refusal)).toBe(true);
});

test('nothing else is an instance', () => {
  const others = [null, undefined, 1, 'RuleError', new Error(), { ...new RuleError(refusal) }];
  expect(others.filter((value) => value instanceof RuleError)).toEqual([]);
});

test('a subclass has only its own instances', () => {
  class TableError extends RuleError {}
  expect(new TableError(refusal) instanceof RuleError).toBe(true);
  expect(new TableError(refusal) instanceof TableError).toBe(true);
  expect(new RuleError(refusal) instanceof TableError).toBe(false);
});
