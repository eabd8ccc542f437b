import type { DiceSource } from '../core/faces.js';
import { refuse } from '../core/rule-error.js';
import { facesFromWords } from './draw.js';

/** The one part of Web Crypto that is used. Browsers, Node, Deno and Bun all have it. */
declare const crypto: { getRandomValues(words: Uint32Array): unknown } | undefined;

/** A call to Web Crypto costs far more than the words it fetches. */
const WORDS_PER_CALL = 256;

/**
 * Dice that nobody can predict, from Web Crypto.
 *
 * @throws {@link RuleError} `unsupported`, on a platform with no global `crypto`.
 * @group Dice
 */
export function cryptoDice(): DiceSource {
  if (typeof crypto === 'undefined') {
    const message = 'This platform has no Web Crypto. Use diceFrom or seededDice.';
    refuse('unsupported', { feature: 'crypto' }, message);
  }
  const words = new Uint32Array(WORDS_PER_CALL);
  let left = 0;
  const next = (): number => {
    if (left === 0) {
      crypto.getRandomValues(words);
      left = WORDS_PER_CALL;
    }
    return words[--left];
  };
  return { roll: (count) => facesFromWords(count, next) };
}
