import { refuseBounds, refuseChoice, refuseValue, type InputCode } from './bad-input.js';
import { probablyMeant } from './nearest.js';
import { refuse } from './rule-error.js';
import { excerpt, show } from './show.js';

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

/** The bound for counts that have no other. Past it, adding 1 can change nothing. */
export const MAX_COUNT = 9_007_199_254_740_991;

/** Whether a value is a whole number from `min` to `max`. */
export function isInteger(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

/** Checks that a value is an object. */
export function parseFields(field: string, value: unknown): Fields {
  return isFields(value) ? value : refuseValue('bad-options', field, value, 'an object');
}

/** Checks that a value is a function. */
export function checkFunction(field: string, value: unknown): void {
  if (typeof value !== 'function') refuseValue('bad-options', field, value, 'a function');
}

/**
 * Checks that a value is an object of options, with none but the `known` ones.
 *
 * @throws {@link RuleError} `bad-options`. For an unknown option it offers a near name, or lists all.
 * @group Your own game
 */
export function knownOptions(
  value: unknown,
  known: readonly string[],
): Readonly<Record<string, unknown>> {
  const options = parseFields('options', value);
  for (const key of Object.keys(options)) {
    if (known.includes(key)) continue;
    const field = excerpt(key);
    const meant = probablyMeant(field, known);
    const help = meant ? `Did you mean "${meant}"?` : `The options are ${known.join(', ')}.`;
    const offer = meant ? { nearest: meant } : { known: [...known] };
    refuse(
      'bad-options',
      { reason: 'unknown', ...offer, field, found: show(options[key]) },
      `Unknown option "${field}". ${help}`,
    );
  }
  return options;
}

/** Checks that a value is one of `choices`. */
export function parseChoice<Choice extends string | number | boolean>(
  field: string,
  value: unknown,
  choices: readonly Choice[],
  code: InputCode = 'bad-options',
): Choice {
  for (let at = 0; at < choices.length; at++) if (choices[at] === value) return choices[at];
  refuseChoice(code, field, value, choices);
}

/**
 * Checks that a value is a whole number from `min` to `max`.
 *
 * @param field - What to call the value in a refusal.
 * @param rule - The rule to cite.
 * @throws {@link RuleError} `bad-options`, which {@link parseStoredState} turns into `bad-state`.
 * @group Your own game
 */
export function parseInteger(
  field: string,
  value: unknown,
  min: number,
  max: number,
  rule?: string,
): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return isInteger(value, min, max)
    ? value + 0
    : refuseBounds('bad-options', 'range', field, value, min, max, rule);
}

/** Checks that a value is a list of `min` to `max` entries, and copies it with any holes filled. */
export function parseList(
  field: string,
  value: unknown,
  min: number,
  max: number,
  rule?: string,
): unknown[] {
  return isList(value) && isInteger(value.length, min, max)
    ? [...value]
    : refuseBounds('bad-options', 'length', field, value, min, max, rule);
}

/**
 * Checks and copies a list of `length` whole numbers from `min` to `max`, such as a score by seat.
 *
 * @throws {@link RuleError} As {@link parseInteger} does.
 * @group Your own game
 */
export function parseCounts(
  field: string,
  value: unknown,
  length: number,
  min: number,
  max: number,
): number[] {
  // Some databases drop an empty list.
  if (length === 0 && value === undefined) return [];
  return parseList(field, value, length, length).map((count) =>
    parseInteger(field, count, min, max),
  );
}

/** An entry of a table, and never what every object inherits. */
export function own<Value>(
  table: Readonly<Partial<Record<string, Value>>> | undefined,
  key: string,
): Value | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}
