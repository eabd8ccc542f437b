import { acesOdds } from '../../../src/index.js';

export const ENDINGS = ['last-ace-wins', 'last-ace-loses', 'last-die-loses'];

/** Each seat's chance, then the throws to come. */
export function figuresOf(state) {
  const { win, expectedThrows } = acesOdds(state);
  return [...win, expectedThrows];
}
