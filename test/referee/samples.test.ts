// Model-written texts. The writer of each set had seen neither the reader nor its tests, but the
// reader has since been mended on them, so they guard against a step back and measure nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { kits, referee, replay } from '../../src/index.js';

const load = (path: string) => JSON.parse(readFileSync(`test/fixtures/${path}`, 'utf8'));
const loadAll = (folder: string) =>
  readdirSync(`test/fixtures/${folder}`).flatMap((file) => load(`${folder}/${file}`));

/** The firm verdict on a text, or else on the first reading that it offers. */
const confirmed = (verdict) =>
  verdict.doubt ? referee.judge(verdict.doubt.readings[0].notation) : verdict;

test('each everyday text is read as its strict form, and nearly all get a firm verdict', () => {
  const gist = ({ outcome, refused, state }) => {
    const { turn, result, horses, dice, scores, chips, sheets, tables } = state;
    return [
      outcome,
      refused?.refusal.rule,
      turn,
      result,
      { horses, dice, scores, chips, sheets, tables },
    ];
  };
  const samples = loadAll('everyday');
  const verdicts = samples.map(({ text }) => referee.judge(text));
  samples.forEach(({ text, strict }, at) =>
    expect(gist(confirmed(verdicts[at])), text).toEqual(gist(referee.judge(strict))),
  );
  expect(verdicts.filter(({ doubt }) => !doubt).length / samples.length).toBeGreaterThan(0.95);
});

test.each(load('misread.json'))('$kind: $text', ({ text, right }) => {
  expect(right).toContain(referee.judge(text).outcome);
});

describe('quarrels in prose', () => {
  /** The rule that is broken, and each count that is not 0. Names are left out, as "I" has many. */
  function gist(state, refusal) {
    const kit = Object.values(kits).find(({ game }) => game.id === state.game);
    const counts = Object.values(kit.view(state).counts).slice(0, state.game === 'bunco' ? 5 : 1);
    return JSON.stringify([refusal?.rule, counts.map((count) => count.filter(Boolean).sort())]);
  }

  const judged = loadAll('quarrels').map(({ text, game, options, actions, falseClaim }) => {
    const kit = Object.values(kits).find((each) => each.game.id === game);
    const truth = replay(kit.game, { game, format: 1, options, actions });
    const verdict = referee.judge(text, { game });
    const { outcome, state, refused } = confirmed(verdict);
    const isRight =
      state !== null &&
      gist(state, outcome === 'broken' ? refused.refusal : null) ===
        gist(truth.state, truth.refused?.refusal);
    const isCaught = verdict.claims.some(({ holds }) => !holds);
    return {
      text,
      verdict,
      outcome,
      isRight,
      isCaught,
      falseClaim,
      isBroken: truth.refused !== null,
    };
  });

  test('no firm verdict is wrong', () => {
    const firm = judged.filter(
      ({ verdict }) => !['unsure', 'unreadable'].includes(verdict.outcome),
    );
    const wrong = firm.filter(
      (each) => !each.isRight || (!each.isBroken && each.isCaught !== Boolean(each.falseClaim)),
    );
    expect(firm.length).toBeGreaterThan(30);
    expect(wrong.map(({ text }) => text)).toEqual([]);
  });

  test('the first reading is right, and gets the verdict that was promised for it', () => {
    expect(judged.filter(({ isRight }) => isRight).length / judged.length).toBeGreaterThan(0.95);
    for (const { text, verdict, outcome } of judged)
      expect(outcome, text).toBe((verdict.doubt?.readings[0] ?? verdict).outcome);
  });

  test('false claims are caught in it', () => {
    const claims = judged.filter(({ falseClaim }) => falseClaim);
    expect(
      claims.filter(({ isRight, isCaught }) => isRight && isCaught).length / claims.length,
    ).toBeGreaterThan(0.85);
  });
});
