import type { Expectation, InputFault, Refusal } from './refusal.js';
import { refuse, RuleError } from './rule-error.js';
import { excerpt, show } from './show.js';

const MAX_CAUSE = 300;

/** The codes whose details are an `InputFault`. */
export type InputCode = 'bad-action' | 'bad-faces' | 'bad-options';

/** Refuses a value, saying in words and in data what it should have been. */
export function refuseValue(
  code: InputCode,
  field: string,
  value: unknown,
  expected: string,
  expectation: Expectation = { reason: 'type' },
  rule?: string,
): never {
  const details: InputFault = { ...expectation, field, found: show(value) };
  refuse(code, details, `${field} must be ${expected}, not ${details.found}.`, rule);
}

/** Refuses a value that is none of `choices`. */
export function refuseChoice(
  code: InputCode,
  field: string,
  value: unknown,
  choices: readonly (string | number | boolean)[],
): never {
  refuseValue(code, field, value, choices.map(show).join(' or '), {
    reason: 'choice',
    choices: [...choices],
  });
}

/** Refuses a value that is not a whole number, or not a list with a length, from `min` to `max`. */
export function refuseBounds(
  code: InputCode,
  reason: 'range' | 'length',
  field: string,
  value: unknown,
  min: number,
  max: number,
  rule?: string,
): never {
  const span = `${min} to ${max}`;
  const expected =
    reason === 'range' ? `a whole number from ${span}` : `a list of ${max > min ? span : min}`;
  const length = reason === 'length' && Array.isArray(value) && { length: value.length };
  refuseValue(code, field, value, expected, { reason, min, max, ...length }, rule);
}

/** The refusal in a caught error. Any other error means that reading `field` threw, as a getter can. */
export function refusalOf(error: unknown, field: string): Refusal {
  if (error instanceof RuleError) return error.refusal;
  return {
    code: 'bad-action',
    rule: null,
    message: `${field} cannot be read.`,
    details: { reason: 'type', field, found: show(error) },
  };
}

/** The refusal in an error that a game's rules threw. Any but a `RuleError` is a fault in them. */
export function refusalFromRules(error: unknown): Refusal {
  if (error instanceof RuleError) return error.refusal;
  const cause = error instanceof Error ? excerpt(String(error), MAX_CAUSE) : show(error);
  return {
    code: 'bad-action',
    rule: null,
    message: `The game's own code threw ${cause}`,
    details: { reason: 'type', field: 'action', found: show(error), cause },
  };
}
