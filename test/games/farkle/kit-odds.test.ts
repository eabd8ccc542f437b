import { describe, expect, test } from 'vitest';
import { farkle } from '../../../src/games/farkle/farkle.js';
import { farkleKit } from '../../../src/games/farkle/kit.js';
import { stepsIn, turnsOf } from '../../../src/games/farkle/odds/draw-turn.js';
import { review } from '../../../src/table/review.js';
import { expectLikePlay } from '../../support/fair-odds.js';
import { sum } from '../../support/values.js';
import { actionOf, PRESETS, shortOf, stateAfter } from './support.js';

/** Seat 2 has the final turn, and needs 150 points to pass seat 0. */
const FINAL = { players: 3, target: 1000, startingScores: [1000, 600, 900], finisher: 0, first: 2 };

function recordOf(options, script) {
  let state = farkle.start(options);
  const actions = script.split(' ').map((text) => {
    const action = actionOf(state, text);
    state = farkle.reduce(state, action);
    return action;
  });
  return { game: 'farkle', format: 1, options, actions };
}

describe('the odds', () => {
  test.each([
    ['flat', 0, 542.06],
    ['flat', 500, 510.2],
    ['basic', 0, 446.57],
  ])('a whole turn under %s that needs %i makes %f points', (preset, needed, points) => {
    const turns = turnsOf(stateAfter(PRESETS[preset]).rules, needed);
    const words = 2 ** 19;
    const banked = Array.from({ length: words }, (_, at) =>
      stepsIn(turns.drawWhole(() => (at + 0.5) * (2 ** 32 / words))),
    );
    expect((50 * sum(banked)) / words).toBeCloseTo(points, 1);
  });

  test('are exact in the final turn, at a table of any size', () => {
    const behind = { ...FINAL, startingScores: [1000, 600, 950] };
    expect(farkleKit.odds(stateAfter(behind, '123346'))).toEqual({ win: [0, 0, 1], margin: 0 });
    const { win, margin } = expectLikePlay(farkleKit, stateAfter(FINAL, '523346'), 'normal', 1500);
    expect([win[1], margin]).toEqual([0, 0]);
  });

  test('are coarser for less effort', () => {
    const { margin } = farkleKit.odds(stateAfter({ players: 4 }), undefined, 0.001);
    expect(margin).toBeGreaterThan(0.02);
    expect(margin).toBeLessThan(0.1);
  });
});

describe('the advice without a solution', () => {
  test("gives the normal bot's move the odds of the position, and others a wider margin", () => {
    const state = stateAfter({ players: 3, startingScores: [3000, 9000, 5000] }, '444236');
    const [bold, usual] = farkleKit.advice(state);
    expect([bold, usual].map(({ move }) => shortOf(state, move))).toEqual(['444>', '444!']);
    expect(usual).toMatchObject({ worth: { value: 400 }, odds: farkleKit.odds(state) });
    expect(bold.odds.win[0]).toBeGreaterThan(usual.odds.win[0]);
    expect(bold.odds.margin).toBeGreaterThan(usual.odds.margin);
    expect(sum(bold.odds.win)).toBeCloseTo(1, 12);
  });

  test('goes by the chance in a last turn, where a bank that falls short has none', () => {
    const state = stateAfter({ ...FINAL, first: 1 }, '123346');
    const [roll, bank] = farkleKit.advice(state);
    expect(roll.worth).toEqual({ measure: 'chance', value: farkleKit.odds(state).win[1] });
    expect(bank).toMatchObject({ move: { type: 'bank' }, worth: { measure: 'chance', value: 0 } });
  });
});

describe('a review', () => {
  test('charges two thirds for risking a sure win on one die, and all for a bank that ties', async () => {
    const rash = await review(farkleKit, recordOf(FINAL, '111552 11155>5 !'));
    expect(rash.steps[1]).toMatchObject({ best: { type: 'bank' }, lost: expect.closeTo(2 / 3, 9) });
    expect(rash.skill).toEqual([2 / 3, 0, -2 / 3].map((chance) => expect.closeTo(chance, 9)));
    expect(rash.margin).toBe(0);
    const careless = await review(farkleKit, recordOf(FINAL, '155236 1!'));
    expect(careless.steps[1].lost).toBe(1);
  });
});
