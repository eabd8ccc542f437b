import { describe, expect, test } from 'vitest';
import { combinations } from '../../../src/core/combinations.js';
import { farkle } from '../../../src/games/farkle/farkle.js';
import { farkleKit } from '../../../src/games/farkle/kit.js';
import { farkleAdvice } from '../../../src/games/farkle/odds/advice.js';
import { rankByEstimate } from '../../../src/games/farkle/odds/estimate.js';
import { farkleOdds } from '../../../src/games/farkle/odds/farkle-odds.js';
import { solveFarkle } from '../../../src/games/farkle/odds/solve.js';
import { everyThrow } from '../../support/throws.js';
import { refusalOf, sum, throughJson } from '../../support/values.js';
import {
  FARKLE,
  FULL_TABLE,
  play,
  PRESETS,
  refusalAfter,
  shortOf,
  slowScorer,
  stateAfter,
} from './support.js';

const PIGGYBACK = { piggyback: true, opening: 0 };
const TOTALS = { totals: true };
const movesAfter = (options, script) =>
  farkle.legalMoves(stateAfter(options, script)).map(({ type }) => type);

/** What a turn can expect, by plain recursion over every keep. From 20,000 on, it banks. */
function slowTurn(rules) {
  const scorer = slowScorer(rules);
  const throws = [1, 2, 3, 4, 5, 6].map((count) => {
    const ways = {};
    for (const faces of everyThrow(count))
      ways[faces.toSorted()] = (ways[faces.toSorted()] ?? 0) + 1;
    return combinations(count).map((faces) => ({
      chance: ways[faces] / 6 ** count,
      keeps: Array.from({ length: 2 ** count }, (_, set) =>
        faces.filter((_, at) => (set >> at) & 1),
      )
        .map((kept) => ({ gain: scorer(kept), left: count - kept.length || rules.dice }))
        .filter(({ gain }) => gain > 0),
    }));
  });
  const known = new Map();
  function thrown(points, dice) {
    const key = points + dice;
    if (!known.has(key)) {
      const best = ({ gain, left }) =>
        Math.max(points + gain, points + gain < 20_000 ? thrown(points + gain, left) : 0);
      const worths = throws[dice - 1].map(
        ({ chance, keeps }) => chance * Math.max(0, ...keeps.map(best)),
      );
      known.set(key, sum(worths));
    }
    return known.get(key);
  }
  return thrown;
}

test.each([
  ['2222', { fourAlike: 500 }, 'farkle.fixed-scores'],
  ['2222', { fiveAlike: 500 }, 'farkle.table'],
  ['23456', PRESETS.tavern, 'farkle.short-straights'],
  ['22255', { fullHouse: 500 }, 'farkle.full-house'],
  ['22255', {}, 'farkle.scoring'],
])('setting %s aside under %j cites %s', (kept, options, rule) => {
  const { events } = play({ ...options, opening: 0 }, `${kept.padEnd(6, '64')} ${kept}!`);
  expect(events[0]).toMatchObject({ type: 'set-aside', rule });
});

test.each([
  ['tavern', PRESETS.tavern],
  ['five dice', { ...FULL_TABLE, dice: 5 }],
])('the advice with %s agrees with plain recursion', (_, options) => {
  const state = stateAfter({ ...options, opening: 0 });
  expect(farkleAdvice(state)[0].points).toBeCloseTo(slowTurn(state.rules)(0, state.rules.dice), 5);
});

describe('five dice', () => {
  test('a turn opens with five, and five are hot dice', () => {
    expect(refusalAfter({ dice: 5 }, '', '123456').code).toBe('bad-faces');
    const { state, events } = play({ dice: 5 }, '44415 44415>12346');
    expect(events.map(({ type }) => type)).toEqual(['set-aside', 'hot-dice', 'rolled']);
    expect(state).toMatchObject({ turnPoints: 550, aside: [], faces: [1, 2, 3, 4, 6] });
    expect(refusalAfter({ dice: 5, hotDice: 'forced' }, '44415', '44415!').rule).toBe(
      'farkle.hot-dice',
    );
  });

  test('no score for six dice applies', () => {
    expect(stateAfter({ dice: 5, nothing: 500 }, '22346').lastFarkle).not.toBeNull();
  });
});

describe('piggyback', () => {
  test('throws the dice that were left, for the points of the bank, which the banker keeps', () => {
    const { state, events } = play(PIGGYBACK, '444236 !, ^125');
    expect(state).toMatchObject({ turn: 1, scores: [400, 0], turnPoints: 400, aside: [4, 4, 4] });
    expect(events).toEqual([
      { type: 'piggybacked', rule: 'farkle.piggyback', seat: 1, from: 0, points: 400 },
      { type: 'rolled', rule: 'farkle.piggyback', seat: 1, faces: [1, 2, 5], thrown: [1, 2, 5] },
    ]);
    expect(stateAfter(PIGGYBACK, '444236 !, ^125 15!, ^1 !').scores).toEqual([1050, 550]);
  });

  test('throws all the dice after hot dice, and is a farkle like any other if it fails', () => {
    expect(stateAfter(PIGGYBACK, '123456 !, ^122346')).toMatchObject({
      turnPoints: 1500,
      aside: [],
    });
    expect(stateAfter(PIGGYBACK, '444236 !, ^236')).toMatchObject({
      scores: [400, 0],
      farkles: [0, 1],
      turn: 0,
    });
  });

  test('is listed after a bank, behind the usual throw', () => {
    expect(movesAfter(PIGGYBACK, '444236 !')).toEqual(['roll', 'piggyback']);
  });

  test.each([
    [{ opening: 0 }, '444236 !', 'no-piggyback'],
    [PIGGYBACK, '', 'no-bank'],
    [PIGGYBACK, `444236 !, ${FARKLE}`, 'no-bank'],
    [PIGGYBACK, '444236 !, 123346', 'no-bank'],
    [{ ...PIGGYBACK, ...TOTALS }, '444236 !, =400', 'no-bank'],
    [{ piggyback: true }, '555236 !', 'not-opened'],
  ])('under %j after "%s" it is refused as %s', (options, script, reason) => {
    expect(movesAfter(options, script)).not.toContain('piggyback');
    expect(refusalAfter(options, script, '^125')).toMatchObject({
      rule: 'farkle.piggyback',
      details: { reason },
    });
  });

  test('the advice weighs it against a new throw', () => {
    const state = stateAfter(PIGGYBACK, '666634 !');
    const thrown = slowTurn(state.rules);
    expect(farkleAdvice(state)).toEqual([
      { move: { type: 'piggyback' }, points: expect.closeTo(thrown(1000, 2), 5) },
      { move: { type: 'roll' }, points: expect.closeTo(542.06324, 5) },
    ]);
  });

  test('easy never takes it, and the others take it where it pays', () => {
    const choices = (script) =>
      ['easy', 'normal', 'hard'].map((level) => {
        const state = stateAfter(PIGGYBACK, script);
        return shortOf(state, farkleKit.bot(level)(state));
      });
    expect(choices('123456 !')).toEqual(['>', '^', '^']);
    expect(choices('222552 22255!')).toEqual(['>', '>', '>']);
  });

  test('hard gives up a 5 so as not to leave hot dice', () => {
    const choice = (piggyback) => {
      const state = stateAfter({ opening: 0, piggyback }, '222333 222333>666665');
      const banks = rankByEstimate(state, 0).filter(({ move }) => move.type === 'bank');
      return shortOf(state, banks[0].move);
    };
    expect([false, true].map(choice)).toEqual(['666665!', '66666!']);
  });
});

describe('totals', () => {
  test('a total is a bank, and 0 a farkle, with all that follows from those', () => {
    const options = { ...TOTALS, target: 2000, threeFarkles: 500 };
    expect(play(options, '=600').events).toEqual([
      { type: 'banked', rule: 'farkle.bank', seat: 0, points: 600, score: 600 },
    ]);
    expect(stateAfter(options, '=600 =0 =0 =500 =0 =50 =0')).toMatchObject({
      scores: [100, 550],
      farkles: [3, 0],
    });
    expect(stateAfter(options, '=2000 555236 !').result).toEqual({ winners: [0], losers: [1] });
    expect(movesAfter(options, '')).toEqual(['roll']);
  });

  test.each([
    [{}, '', '=500', 'farkle.totals', 'no-totals'],
    [TOTALS, '555236', '=500', 'farkle.totals', 'turn-begun'],
    [TOTALS, '', '=525', 'farkle.totals', 'odd-total'],
    [TOTALS, '', '=450', 'farkle.minimum', 'too-few-points'],
    [{ ...TOTALS, opening: 0, minimum: 300 }, '', '=250', 'farkle.minimum', 'too-few-points'],
  ])('under %j after "%s", %s is refused', (options, script, total, rule, reason) => {
    expect(refusalAfter(options, script, total)).toMatchObject({ rule, details: { reason } });
  });

  test.each([
    { type: 'total' },
    ...[[], [500, 500], [-50], [100_050], ['500'], 500].map((numbers) => ({
      type: 'total',
      numbers,
    })),
    { type: 'total', numbers: [500], keep: [true] },
    { type: 'piggyback', keep: [true] },
    { type: 'bank', numbers: [500] },
  ])('%j is malformed', (move) => {
    expect(refusalOf(() => farkle.parseMove(move)).code).toBe('bad-action');
  });

  test('the odds are those of the same score with dice, from the same solution', async () => {
    const solution = await solveFarkle({ target: 1000 });
    const written = stateAfter({ ...TOTALS, target: 1000 }, '=500 =0');
    const thrown = stateAfter({ target: 1000 }, `555236 !, ${FARKLE}`);
    expect(farkle.parseState(throughJson(written))).toStrictEqual(written);
    expect(farkleOdds(written, solution)).toEqual(farkleOdds(thrown, solution));
  });
});
