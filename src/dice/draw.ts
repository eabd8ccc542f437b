import { parseInteger } from '../core/checks.js';
import type { DiceSource, Face } from '../core/faces.js';
import { refuse, refuseTooLarge } from '../core/rule-error.js';

const MAX_DRAW = 1_000_000;

/** The largest multiple of 6 in 32 bits. The four words from here up would favour 1 to 4. */
const UNBIASED_WORDS = 4_294_967_292;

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
    if (word < UNBIASED_WORDS) faces[die++] = ((word % 6) + 1) as Face;
  }
  return faces;
}

/** Dice that show `faces` in order. If they run out, the refusal has their `kind` and `advice`. */
export function diceFromList(faces: readonly Face[], kind: string, advice: string): DiceSource {
  let used = 0;
  return {
    roll(count) {
      const wanted = checkCount(count);
      const left = faces.length - used;
      if (wanted > left) {
        const message = `The ${kind} dice have run out: ${wanted} wanted, ${left} left. ${advice}`;
        refuse('dice-exhausted', { wanted, left }, message);
      }
      used += wanted;
      return faces.slice(used - wanted, used);
    },
  };
}
