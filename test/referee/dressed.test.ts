import fc from 'fast-check';
import { expect, test } from 'vitest';
import { referee } from '../../src/index.js';
import { everydayForm, strictForm } from './dress.js';
import { jotting } from './jottings.js';
import { decided } from './support.js';

const { judge } = referee;

/** A setting that is not understood, but changes nothing, may be missing from the rules. */
function gist(verdict) {
  const { outcome, fault, state } = decided(verdict);
  // Where the dice lie is not kept, so a hand may be told in another order.
  const told = [...verdict.text.replace(/^Line \d+/, '')].sort().join('');
  return [outcome, fault, told, outcome === 'legal' && { ...state, rules: null }];
}

test('a game in everyday words gets the verdict of its strict form, or is in doubt', () => {
  const outcomes = { legal: 0, broken: 0, unsure: 0 };
  fc.assert(
    fc.property(fc.noBias(fc.integer()), (seed) => {
      const played = jotting(seed);
      const text = everydayForm(played, played.random);
      const verdict = judge(text);
      outcomes[verdict.outcome]++;
      if (verdict.outcome === 'unsure') return;
      expect(gist(verdict), text).toEqual(gist(judge(strictForm(played))));
    }),
    { numRuns: 200 },
  );
  expect(Math.min(outcomes.legal, outcomes.broken)).toBeGreaterThan(60);
  expect(outcomes.unsure).toBeLessThan(20);
});
