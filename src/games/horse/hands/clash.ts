import { refuseValue } from '../../../core/bad-input.js';
import type { HandRules } from './hand.js';

/** The hand rules that the others can rule out, with what to tell the caller. */
const CLASHES = {
  needsAce: { expected: 'false unless aces is "wild"', rule: 'horse.needs-ace' },
  straights: { expected: 'false with largestGroup', rule: 'horse.straights' },
} as const;

/** The hand rule that the others rule out, if any. */
export function clashIn(rules: HandRules): keyof typeof CLASHES | null {
  if (rules.needsAce && rules.aces !== 'wild') return 'needsAce';
  return rules.straights && rules.largestGroup ? 'straights' : null;
}

/** Refuses hand rules that cannot go together. */
export function refuseClash(rules: HandRules): void {
  const name = clashIn(rules);
  if (name === null) return;
  const { expected, rule } = CLASHES[name];
  refuseValue('bad-options', name, true, expected, { reason: 'choice', choices: [false] }, rule);
}
