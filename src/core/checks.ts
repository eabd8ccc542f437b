import { nearest } from './nearest.js';
import { refuse } from './rule-error.js';
import { excerpt, mustBe, show } from './show.js';

/** An object whose fields have not been checked yet. */
export type Fields = Readonly<Record<string, unknown>>;

/** Whether a value is an object with named fields. */
export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `Array.isArray`, without the `any` that it lets in. */
export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** Whether a value is a whole number from `min` to `max`. */
export function isInteger(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** Refuses an option or argument of the wrong type. */
export function refuseType(option: string, expected: string, value: unknown): never {
  const found = show(value);
  refuse('bad-options', { reason: 'type', option, found }, mustBe(option, expected, value));
}

/** Checks that a value is an object. */
export function fieldsOf(option: string, value: unknown): Fields {
  return isFields(value) ? value : refuseType(option, 'an object', value);
}

/** Checks that a value is an object of options, with none but the `known` ones. */
export function knownOptions(value: unknown, known: readonly string[]): Fields {
  const options = fieldsOf('options', value);
  for (const key of Object.keys(options)) {
    if (known.includes(key)) continue;
    const option = excerpt(key);
    const meant = nearest(option, known);
    refuse(
      'bad-options',
      { reason: 'unknown', option, found: show(options[key]), nearest: meant },
      `Unknown option "${option}". Did you mean "${meant}"?`,
    );
  }
  return options;
}

/** Checks that a value is one of `choices`. */
export function oneOf<Choice extends string | number | boolean>(
  option: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  return (
    choices.find((choice) => choice === value) ??
    refuse(
      'bad-options',
      { reason: 'choice', option, found: show(value), choices: [...choices] },
      mustBe(option, choices.map(show).join(' or '), value),
    )
  );
}

/** Checks an option that may be left out. Its default is the first of its choices. */
export function choiceOf<Choice extends string | boolean>(
  option: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  return value === undefined ? choices[0] : oneOf(option, value, choices);
}

/** Checks that a value is a whole number from `min` to `max`. */
export function integerOf(
  option: string,
  value: unknown,
  min: number,
  max: number,
  rule?: string,
): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (isInteger(value, min, max)) return value + 0;
  refuse(
    'bad-options',
    { reason: 'range', option, found: show(value), min, max },
    mustBe(option, `a whole number from ${min} to ${max}`, value),
    rule,
  );
}

/** Checks that a value is a list of `min` to `max` entries, and copies it with any holes filled. */
export function listOf(
  option: string,
  value: unknown,
  min: number,
  max: number,
  rule?: string,
): unknown[] {
  if (!isList(value)) refuseType(option, 'a list', value);
  if (isInteger(value.length, min, max)) return [...value];
  refuse(
    'bad-options',
    { reason: 'length', option, found: show(value.length), min, max },
    mustBe(option, `a list of ${min === max ? min : `${min} to ${max}`}`, value.length),
    rule,
  );
}
