import { refuseValue } from '../core/bad-input.js';
import { isList } from '../core/checks.js';
import { parseFaces, type DiceSource } from '../core/faces.js';
import { diceFromList } from './draw.js';

/**
 * Dice that show the given faces in order, for tests and worked examples. A draw of more faces than
 * are left is refused as `dice-exhausted`, and uses up none.
 *
 * @throws {@link RuleError} `bad-faces`, unless `faces` is a list of faces.
 * @group Dice
 */
export function scriptedDice(faces: readonly number[]): DiceSource {
  if (!isList(faces)) refuseValue('bad-faces', 'faces', faces, 'a list');
  return diceFromList(parseFaces(faces, faces.length), 'scripted', 'Add more faces.');
}
