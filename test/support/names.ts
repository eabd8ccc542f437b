import fc from 'fast-check';
import { AWKWARD_NAMES } from '../../src/testing/names.js';

export { AWKWARD_NAMES };

/** Any valid name: mostly an awkward one, sometimes random printable ASCII. */
export const playerName = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...AWKWARD_NAMES) },
  { weight: 1, arbitrary: fc.string({ minLength: 1 }).filter((name) => name.trim() !== '') },
);

/** `count` valid names that may sit at one table. */
export function playerNames(count: number) {
  return fc.uniqueArray(playerName, {
    minLength: count,
    maxLength: count,
    selector: (name) => name.normalize('NFKD').trim().toUpperCase(),
  });
}
