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
  return { roll: (count) => Array.from({ length: checkCount(count) }, () => faceFor(random())) };
}

function faceFor(fraction: unknown): Face {
  const face = typeof fraction === 'number' && Math.floor(fraction * 6) + 1;
  return isFace(face)
    ? face
    : refuseValue('bad-faces', 'random()', fraction, 'at least 0 and below 1');
}
