import { refuseValue } from '../core/bad-input.js';
import { checkFunction } from '../core/checks.js';
import { isFace, type DiceSource, type Face } from '../core/faces.js';
import { checkCount } from './draw.js';

/**
 * Dice from a function like `Math.random`, called once for each die. A result outside 0 up to, but
 * not including, 1 is refused as `bad-faces`.
 *
 * @throws {@link RuleError} `bad-options`, unless `random` is a function.
 * @group Dice
 */
export function diceFrom(random: () => number): DiceSource {
  checkFunction('random', random);
  return { roll: (count) => Array.from({ length: checkCount(count) }, () => faceAt(random())) };
}

function faceAt(share: unknown): Face {
  const face = typeof share === 'number' && Math.floor(share * 6) + 1;
  return isFace(face)
    ? face
    : refuseValue('bad-faces', 'random()', share, 'at least 0 and below 1');
}
