// The English nouns and joiners that the games share.
import { counted, listed } from './phrases.js';

const FACES = ['', 'one', 'two', 'three', 'four', 'five', 'six'];

/** A face by name: "six". */
export const face = (value: number): string => FACES[value];

/** A face in the plural: "sixes". */
export const plural = (value: number): string => (value === 6 ? 'sixes' : `${FACES[value]}s`);

/** Some dice of one face: "a six", "2 sixes". */
export const some = (count: number, value: number): string =>
  count === 1 ? `a ${face(value)}` : `${count} ${plural(value)}`;

/** "1 die", "2 dice". */
export const dice = (count: number): string => counted(count, 'die', 'dice');

/** "a, b and c". */
export const and = (items: readonly string[]): string => listed(items, 'and');
