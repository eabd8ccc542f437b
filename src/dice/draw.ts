import { parseInteger } from '../core/checks.js';
import type { Face } from '../core/faces.js';
import { refuseTooLarge } from '../core/rule-error.js';

const MAX_DRAW = 1_000_000;

/** The largest multiple of 6 in 32 bits. The four words from here up would favour 1 to 4. */
const FAIR_WORDS = 4_294_967_292;

/** Checks the number of dice asked of a source. */
export function checkCount(count: unknown): number {
  if (typeof count === 'number' && count > MAX_DRAW) {
    refuseTooLarge('dice', MAX_DRAW);
  }
  return parseInteger('count', count, 0, MAX_DRAW);
}

/** Throws `count` dice from a stream of random unsigned 32-bit words, with no modulo bias. */
export function facesFromWords(count: number, nextWord: () => number): Face[] {
  const faces = new Array<Face>(checkCount(count));
  for (let die = 0; die < count;) {
    const word = nextWord();
    if (word < FAIR_WORDS) faces[die++] = ((word % 6) + 1) as Face;
  }
  return faces;
}
