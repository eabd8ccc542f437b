import { refuseBounds } from './bad-input.js';
import { checkFunction, isList, parseFields, parseList } from './checks.js';

/**
 * What a die shows. Inputs take any number and check it; outputs are faces.
 *
 * @group Dice
 */
export type Face = 1 | 2 | 3 | 4 | 5 | 6;

/** Every face, lowest first. */
export const FACES: readonly Face[] = [1, 2, 3, 4, 5, 6];

/**
 * Anything that can throw dice.
 *
 * @group Dice
 */
export interface DiceSource {
  /** Throws `count` dice. */
  roll(count: number): readonly Face[];
}

/** Whether a value is a whole number from 1 to 6. */
export function isFace(value: unknown): value is Face {
  // Only the whole numbers 0 to 7 are their own lowest three bits. It is faster than `isInteger`.
  return typeof value === 'number' && (value & 7) === value && value > 0 && value < 7;
}

/** Checks that a value is a list of `expected` faces, and copies it. */
export function parseFaces(value: unknown, expected: number, rule?: string): Face[] {
  if (!isList(value) || value.length !== expected) refuseFaceList(value, expected, rule);
  const faces = new Array<Face>(expected);
  for (let die = 0; die < expected; die++) {
    const face = value[die];
    faces[die] = isFace(face) ? face : refuseFace(face, rule);
  }
  return faces;
}

/**
 * Checks and copies a stored list of `min` to `max` faces. One that is missing is empty, as some
 * databases drop an empty list.
 *
 * @param field - What to call the list in a refusal.
 * @throws {@link RuleError} Which {@link parseStoredState} turns into `bad-state`.
 * @group Your own game
 */
export function parseFaceList(field: string, value: unknown, min: number, max = min): Face[] {
  const list = parseList(field, value === undefined && min === 0 ? [] : value, min, max);
  return parseFaces(list, list.length);
}

/** Checks that a value is a source of dice. */
export function checkSource(value: unknown): asserts value is DiceSource {
  checkFunction('dice.roll', parseFields('dice', value).roll);
}

/** Throws `count` dice from a source that may be the user's own, and checks what it returns. */
export function drawFaces(source: DiceSource, count: number, rule?: string): Face[] {
  checkSource(source);
  return parseFaces(source.roll(count), count, rule);
}

/** Refuses a value that is not a list of `expected` entries. */
export function refuseFaceList(value: unknown, expected: number, rule?: string): never {
  refuseBounds('bad-faces', 'length', 'faces', value, expected, expected, rule);
}

/** Refuses a value that no die shows. */
export function refuseFace(value: unknown, rule?: string): never {
  refuseBounds('bad-faces', 'range', 'face', value, 1, 6, rule);
}

/** How many of `numbers`, such as faces, equal `value`. */
export function countOf(numbers: readonly number[], value: number): number {
  // Dice are random, so a branch here would often be mispredicted.
  let count = 0;
  for (let at = 0; at < numbers.length; at++) count += +(numbers[at] === value);
  return count;
}

/** Whether some faces are among others, each at least as often. */
export function isAmong(some: readonly number[], all: readonly number[]): boolean {
  return some.every((face) => countOf(some, face) <= countOf(all, face));
}
