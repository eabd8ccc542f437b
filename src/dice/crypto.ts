import type { DiceSource } from '../core/faces.js';
import { facesFromWords } from './draw.js';
import { randomSource } from './web-crypto.js';

/** Random 32-bit words are fetched in bulk, since each call to Web Crypto is slow. */
const WORDS_PER_CALL = 256;

/**
 * Dice that nobody can predict, from Web Crypto.
 *
 * @throws {@link RuleError} `unsupported`, on a platform with no `crypto.getRandomValues`.
 * @group Dice
 */
export function cryptoDice(): DiceSource {
  const fill = randomSource('Use diceFrom or seededDice.');
  const words = new Uint32Array(WORDS_PER_CALL);
  let left = 0;
  const next = (): number => {
    if (left === 0) {
      fill(words);
      left = WORDS_PER_CALL;
    }
    return words[--left];
  };
  return { roll: (count) => facesFromWords(count, next) };
}
