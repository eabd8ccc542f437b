import { RuleError } from '../../src/index.js';

export { deepFreeze, partsOf, throughJson } from '../../src/testing/values.js';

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
