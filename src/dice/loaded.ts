import { refuseValue } from '../core/bad-input.js';
import { parseList } from '../core/checks.js';
import { checkSource, drawFaces, FACES, type DiceSource, type Face } from '../core/faces.js';
import { total } from '../core/seating.js';
import { checkCount } from './draw.js';

/** Twelve fair dice make a fraction in base 6, which is fine to one part in two thousand million. */
const DIGITS = 12;

/**
 * Dice that favour some faces. A table saves them with their weights.
 *
 * @group Dice
 */
export interface LoadedDice extends DiceSource {
  /** The weight of each face, from 1 to 6. */
  readonly weights: readonly number[];
  /** The fair dice that decide each throw. */
  readonly fair: DiceSource;
}

/**
 * Makes weighted dice from fair ones. Each die uses up twelve of those.
 *
 * @param weights - One for each face from 1 to 6: `[1, 1, 1, 1, 1, 5]` throws a 6 half of the time.
 * @throws {@link RuleError} `bad-options`, unless they are six numbers from 0 up, and not all 0.
 * @group Dice
 */
export function loadedDice(weights: readonly number[], dice: DiceSource): LoadedDice {
  const checked = parseList('weights', weights, FACES.length, FACES.length).map(parseWeight);
  const sum = total(checked);
  if (sum === 0 || sum === Infinity) {
    refuseValue('bad-options', 'weights', sum, 'a finite number above 0 in all');
  }
  checkSource(dice);

  // Each face owns a stretch of the line from 0 to 1. The last stretch ends at exactly 1.
  const ends = FACES.map((face) => total(checked.slice(0, face)) / sum);
  function throwOne(): Face {
    const point = drawFaces(dice, DIGITS).reduce((rest, face) => (rest + face - 1) / 6, 0);
    return FACES[ends.findIndex((end) => point < end)];
  }
  return {
    weights: checked,
    fair: dice,
    roll: (count) => Array.from({ length: checkCount(count) }, throwOne),
  };
}

function parseWeight(weight: unknown): number {
  return typeof weight === 'number' && weight >= 0
    ? weight
    : refuseValue('bad-options', 'weights', weight, 'numbers from 0 up');
}
