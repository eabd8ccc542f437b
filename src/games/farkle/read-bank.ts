import type { Phrase } from '../../kits/notation.js';
import { marked } from '../../kits/phrases.js';
import { keepsOf } from './keeps.js';
import type { FarkleMove, FarkleState } from './types.js';

/** Reads a bank that names its points or its dice, as in "banks 500" or "bank 4 4 4", if a keep fits. */
export function readBank(state: FarkleState, phrase: Phrase): FarkleMove | undefined {
  const { faces, rules, turnPoints } = state;
  const { verb, numbers, keepEvery } = phrase;
  if (verb !== 'bank' || numbers.length === 0) return undefined;
  const digits = numbers.join('');
  // Points end in 0, which no die shows.
  const arePoints = numbers.length === 1 && digits.endsWith('0');
  const namesKeep = phrase.keep.length + keepEvery.length > 0;
  const named = sorted([...phrase.keep, ...faces.filter((face) => keepEvery.includes(face))]);
  const found = keepsOf(faces, rules).find(({ keep, points }) => {
    const kept = sorted(marked(faces, keep));
    if (namesKeep && kept !== named) return false;
    return arePoints
      ? turnPoints + points === numbers[0]
      : kept === sorted(Array.from(digits, Number));
  });
  return found && { type: 'bank', keep: found.keep };
}

function sorted(faces: number[]): string {
  return faces.sort().join();
}
