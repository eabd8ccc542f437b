// Model-written quarrels, each with the same game in the strict form. The writer of a set had seen
// neither the reader nor its tests.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { referee } from '../../src/index.js';

const SETS = 'test/fixtures/everyday';

/** The outcome, the rule that is broken, whose turn it is, and the score. */
function gist({ outcome, refused, state }) {
  const { turn, result, horses, dice, scores, chips, sheets, tables } = state ?? {};
  const score = { horses, dice, scores, chips, sheets, tables };
  return { outcome, rule: refused?.refusal.rule, turn, result, score };
}

test.each(readdirSync(SETS))(
  'nine in ten of %s get their strict verdict, and none a wrong one',
  (file) => {
    const samples = JSON.parse(readFileSync(`${SETS}/${file}`, 'utf8'));
    let sure = 0;
    for (const { text, strict } of samples) {
      const verdict = referee.judge(text);
      if (verdict.outcome === 'unsure' || verdict.outcome === 'unreadable') continue;
      expect(gist(verdict), text).toEqual(gist(referee.judge(strict)));
      sure++;
    }
    expect(sure / samples.length).toBeGreaterThanOrEqual(0.9);
  },
);
