// The Norwegian nouns and joiners that the games share.
import { counted, listed } from './phrases.js';

const FACES = ['', 'ener', 'toer', 'treer', 'firer', 'femmer', 'sekser'];

/** A face by name: «sekser». */
export const face = (value: number): string => FACES[value];

/** A face in the plural: «seksere». */
export const plural = (value: number): string => `${FACES[value]}e`;

/** Some dice of one face: «en sekser», «2 seksere». */
export const some = (count: number, value: number): string =>
  count === 1 ? `en ${face(value)}` : `${count} ${plural(value)}`;

/** «1 terning», «2 terninger». */
export const dice = (count: number): string => counted(count, 'terning', 'terninger');

/** «a, b og c». */
export const and = (items: readonly string[]): string => listed(items, 'og');
