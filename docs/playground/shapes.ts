// Checks for JSON that comes from storage or from a link, where it may have been damaged.

/** Tells whether a value has a type. */
export type Shape<Value> = (value: unknown) => value is Value;

/** Any string. */
export const isText = (value: unknown): value is string => typeof value === 'string';

/** `true` or `false`. */
export const isFlag = (value: unknown): value is boolean => typeof value === 'boolean';

/** A whole number from 0. */
export const isCount = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 0;

/** An object that is no list. */
export const isFields = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The faces of at most so many dice. */
export function facesUpTo(most: number): Shape<readonly number[]> {
  return listOf(oneOf([1, 2, 3, 4, 5, 6]), most);
}

/** One of some values. */
export function oneOf<const Value>(choices: readonly Value[]): Shape<Value> {
  return (value): value is Value => choices.some((choice) => choice === value);
}

/** A value of either shape. */
export function either<A, B>(isA: Shape<A>, isB: Shape<B>): Shape<A | B> {
  return (value) => isA(value) || isB(value);
}

/** A list whose items all have a shape. */
export function listOf<Item>(isItem: Shape<Item>, most = Infinity): Shape<readonly Item[]> {
  return (value): value is Item[] =>
    Array.isArray(value) && value.length <= most && value.every(isItem);
}

/** An object whose values all have a shape. */
export function mapOf<Item>(isItem: Shape<Item>): Shape<Readonly<Record<string, Item>>> {
  return (value): value is Record<string, Item> =>
    isFields(value) && Object.values(value).every(isItem);
}

/** An object with a shape for each field. */
export function shaped<Value>(fields: { [Name in keyof Value]: Shape<Value[Name]> }): Shape<Value> {
  const shapes = Object.entries<Shape<unknown>>(fields);
  return (value): value is Value =>
    isFields(value) && shapes.every(([name, fits]) => fits(value[name]));
}

/** The value of a JSON text, or `undefined` if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
