import { RuleError } from '../../src/index.js';

/** The refusal that `attempt` throws. Any other outcome fails the test. */
export function refusalOf(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof RuleError) return error.refusal;
    throw error;
  }
  throw new Error('Expected a refusal, but there was none.');
}

/** A value as it comes back from storage. */
export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** Freezes a value and all that it holds, so that any write to it throws. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** The faces that `'66521'` stands for. */
export function facesOf(digits: string) {
  return Array.from(digits, Number);
}

/** The sum of some numbers. */
export function sum(numbers: readonly number[]) {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Whether each number is above the one before. */
export function ascends(numbers: readonly number[]) {
  return numbers.every((number, at) => !(numbers[at - 1] >= number));
}

/** Every object and list in a value, the value itself first. */
export function partsOf(value: unknown): object[] {
  return value instanceof Object ? [value, ...Object.values(value).flatMap(partsOf)] : [];
}
