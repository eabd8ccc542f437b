import { refuseValue } from '../core/bad-input.js';
import { isList } from '../core/checks.js';
import { parseFaces, type DiceSource } from '../core/faces.js';
import { refuse } from '../core/rule-error.js';
import { checkCount } from './draw.js';

/**
 * Dice that show the given faces in order, for tests and worked examples. A draw of more faces than
 * are left is refused as `dice-exhausted`, and uses up none.
 *
 * @throws {@link RuleError} `bad-faces`, unless `faces` is a list of faces.
 * @group Dice
 */
export function scriptedDice(faces: readonly number[]): DiceSource {
  if (!isList(faces)) refuseValue('bad-faces', 'faces', faces, 'a list');
  const script = parseFaces(faces, faces.length);
  let used = 0;
  return {
    roll(count) {
      const wanted = checkCount(count);
      const left = script.length - used;
      if (wanted > left) {
        const message = `The scripted dice have run out: ${wanted} wanted, ${left} left. Add more faces.`;
        refuse('dice-exhausted', { wanted, left }, message);
      }
      used += wanted;
      return script.slice(used - wanted, used);
    },
  };
}
