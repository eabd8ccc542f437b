import { fieldsOf, isList, refuseType } from './checks.js';
import { refuse } from './rule-error.js';
import { mustBe, show } from './show.js';

/**
 * What a die shows. Inputs take any number and check it; outputs are faces.
 *
 * @group Dice
 */
export type Face = 1 | 2 | 3 | 4 | 5 | 6;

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
  // Only the whole numbers 0 to 7 are their own lowest three bits.
  return typeof value === 'number' && (value & 7) === value && value !== 0 && value !== 7;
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

/** Throws `count` dice from a source that may be the user's own, and checks what it returns. */
export function drawFaces(source: DiceSource, count: number, rule: string): Face[] {
  const { roll } = fieldsOf('dice', source);
  if (typeof roll !== 'function') refuseType('dice.roll', 'a function', roll);
  return parseFaces(source.roll(count), count, rule);
}

/** Refuses a value that is not a list of `expected` entries. */
export function refuseFaceList(value: unknown, expected: number, rule?: string): never {
  const list = isList(value);
  refuse(
    'bad-faces',
    list
      ? { reason: 'count', expected, count: value.length }
      : { reason: 'not-a-list', found: show(value) },
    mustBe('faces', `a list of ${expected}`, list ? value.length : value),
    rule,
  );
}

/** Refuses a value that no die shows. */
export function refuseFace(value: unknown, rule?: string): never {
  const message = mustBe('A face', 'a whole number from 1 to 6', value);
  refuse('bad-faces', { reason: 'value', found: show(value) }, message, rule);
}

/** How many of `faces` show `face`. */
export function countOf(faces: readonly number[], face: number): number {
  let count = 0;
  for (let die = 0; die < faces.length; die++) if (faces[die] === face) count++;
  return count;
}
