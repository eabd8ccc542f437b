import { describe, expect, test, vi } from 'vitest';
import { farkle } from '../../../src/games/farkle/farkle.js';
import { farkleKit } from '../../../src/games/farkle/kit.js';
import { farkleAdvice } from '../../../src/games/farkle/odds/advice.js';
import { farkleOdds } from '../../../src/games/farkle/odds/farkle-odds.js';
import { cached } from '../../../src/games/farkle/odds/cache.js';
import { solveFarkle } from '../../../src/games/farkle/odds/solve.js';
import { EXTRA_SCORES } from '../../../src/games/farkle/options.js';
import { everyThrow } from '../../support/throws.js';
import { facesOf, refusalOf, sum, throughJson } from '../../support/values.js';
import { FARKLE, keepOf, PRESETS, shortOf, stateAfter } from './support.js';

const SMALL = { ...PRESETS.basic, target: 500 };
const REPLY = { target: 500 };
const [small, reply] = [await solveFarkle(SMALL), await solveFarkle(REPLY)];
const rejection = (promise) =>
  promise.then(
    () => null,
    (error) => error.refusal ?? error,
  );

describe('farkleAdvice', () => {
  test.each([
    ['flat', 0, 542.06324],
    ['flat', 500, 510.19531],
    ['doubling', 0, 590.66084],
    ['doubling', 500, 568.65729],
    ['basic', 0, 446.57144],
    ['basic', 500, 406.79926],
    ['zilch', 0, 623.01749],
  ])('a turn at the %s table with %i to open is worth %f', (preset, opening, points) => {
    expect(farkleAdvice(stateAfter({ ...PRESETS[preset], opening }))).toEqual([
      { move: { type: 'roll' }, points: expect.closeTo(points, 5) },
    ]);
  });

  test.each([
    [{ hotDice: 'forced' }, 0],
    [PRESETS.zilch, 9850],
    [{}, 250_000],
  ])('a roll is worth the mean of what can follow, under %j with %i in hand', (options, more) => {
    const thrown = stateAfter(options, '444136 4441>52');
    const state = { ...thrown, turnPoints: thrown.turnPoints + more };
    const { move, points } = farkleAdvice(state).find(({ move }) => move.type === 'roll');
    const after = [1, 5].map(
      (face) => farkleAdvice(farkle.reduce(state, { ...move, faces: [face] }))[0],
    );
    expect(points).toBeCloseTo((after[0].points + after[1].points) / 6, 6);
  });

  test('ranks every legal move, and a bank is worth its points', () => {
    const state = stateAfter({ opening: 0 }, '155236');
    const advice = farkleAdvice(state);
    expect(advice.map(({ move }) => move)).toEqual(
      expect.arrayContaining(farkle.legalMoves(state)),
    );
    expect(advice.map(({ points }) => points)).toEqual(
      advice.map(({ points }) => points).sort((a, b) => b - a),
    );
    expect(shortOf(state, advice[0].move)).toBe('1>');
    expect(advice.find(({ move }) => move.type === 'bank').points).toBe(200);
  });

  test('has none after the end, and refuses what is no state', () => {
    expect(farkleAdvice(stateAfter(SMALL, '555236 !'))).toEqual([]);
    expect(refusalOf(() => farkleAdvice({})).code).toBe('bad-state');
  });

  test('remembers only its latest 32 tables', () => {
    const memory = new Map();
    for (let key = 0; key <= 32; key++) cached(memory, `${key}`, () => [key]);
    expect([memory.size, memory.has('0'), cached(memory, '1', () => [])]).toEqual([32, false, [1]]);
  });
});

describe('solveFarkle', () => {
  test.each([
    [SMALL, 0.675621],
    [{ ...SMALL, target: 1000 }, 0.60239],
    [{ target: 1000, ending: 'equal-turns', first: 1 }, 0.458066],
  ])('under %j the starter wins %f', async (rules, chance) => {
    const state = stateAfter(rules);
    const { win } = farkleOdds(state, throughJson(await solveFarkle(rules)));
    expect(win[state.turn]).toBeCloseTo(chance, 6);
    expect(win[1 - state.turn]).toBeCloseTo(1 - chance, 6);
  });

  test('reports rising progress between slices, lets timers run, and can be aborted', async () => {
    let now = 0;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 10));
    const [shares, ticks] = [[], []];
    const onProgress = (done) => {
      shares.push(done);
      setTimeout(() => ticks.push(done));
    };
    await solveFarkle(SMALL, { onProgress });
    // The clock makes a slice of every four pairs of scores, and there are 55.
    expect([shares.length, ticks.length, shares[0], shares.at(-1)]).toEqual([15, 14, 0, 1]);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-2)).toBeGreaterThan(0.85);

    const stop = new AbortController();
    const settings = {
      signal: stop.signal,
      onProgress: (done) => done > 0 && stop.abort('enough'),
    };
    expect(await rejection(solveFarkle({}, settings))).toBe('enough');
    clock.mockRestore();
  });

  test.each([
    [{ threeFarkles: 50 }, {}, 'unsupported', { feature: 'threeFarkles' }],
    [{ piggyback: true }, {}, 'unsupported', { feature: 'piggyback' }],
    [{ target: 10_050 }, {}, 'unsupported', { feature: 'target' }],
    [{ target: 10 }, {}, 'bad-options', { field: 'target' }],
    [SMALL, null, 'bad-options', { field: 'settings' }],
    [SMALL, { progress: 1 }, 'bad-options', { field: 'progress' }],
    [SMALL, { onProgress: 1 }, 'bad-options', { field: 'onProgress' }],
    [SMALL, { signal: true }, 'bad-options', { field: 'signal' }],
  ])('refuses %j with %j', async (rules, settings, code, details) => {
    expect(await rejection(solveFarkle(rules, settings))).toMatchObject({ code, details });
  });
});

describe('farkleOdds', () => {
  test.each([
    ['444136 4441>52', {}],
    ['155236 155>123', { startingScores: [100, 300] }],
    ['555236 555>123 1!, 444136 4441>52', {}],
    ['123456 !, 444136 4441>52', {}],
  ])('after %s, a move is worth the mean of what can follow', (script, options) => {
    const state = stateAfter({ ...REPLY, ...options }, script);
    const { win, moves } = farkleOdds(state, reply);
    expect(moves).toHaveLength(farkle.legalMoves(state).length);
    expect(win[state.turn]).toBe(Math.max(...moves.map(({ chance }) => chance)));
    for (const { move, chance } of moves) {
      const dice = farkle.diceToRoll(state, move);
      const throws = everyThrow(dice);
      const after = throws.map(
        (faces) => farkleOdds(farkle.reduce(state, { ...move, faces }), reply).win[state.turn],
      );
      expect(chance).toBeCloseTo(sum(after) / throws.length, 6);
    }
  });

  test('is certain after the end, and hopeless far behind in a last turn', () => {
    expect(farkleOdds(stateAfter(SMALL, `${FARKLE} 555236 !`), small)).toEqual({
      win: [0, 1],
      moves: [],
    });
    const state = { ...stateAfter(REPLY, '555236 !'), scores: [1e12, 0] };
    expect(farkleOdds(state, reply).win[0]).toBeCloseTo(1, 8);
  });

  test.each([
    [{ players: 3 }, 'players'],
    [{ startingScores: [0, -50] }, 'startingScores'],
    [{ threeFarkles: 500 }, 'threeFarkles'],
  ])('does not cover %j', (options, feature) => {
    expect(refusalOf(() => farkleOdds(stateAfter({ ...REPLY, ...options }), reply))).toMatchObject({
      code: 'unsupported',
      details: { feature },
    });
  });

  test('does not take a player who has climbed to 0 for one who has yet to open', () => {
    const climbed = (rules) => stateAfter({ ...rules, startingScores: [-100, 0] }, '123346 !');
    expect(refusalOf(() => farkleOdds(climbed(REPLY), reply)).code).toBe('unsupported');
    expect(farkleOdds(climbed(SMALL), small).win[1]).toBeCloseTo(0.675621, 6);
  });

  test('refuses a solution for other rules, and a damaged one', () => {
    const fieldOf = (rules, solution) =>
      refusalOf(() => farkleOdds(stateAfter({ ...SMALL, ...rules }), solution)).details.field;
    for (const rules of [
      { target: 550 },
      { opening: 50 },
      { minimum: 50 },
      { ending: 'last-turn' },
      { hotDice: 'forced' },
      { nothing: 50 },
      { dice: 5 },
      ...EXTRA_SCORES.map((name) => ({ [name]: 50 })),
    ]) {
      expect(fieldOf(rules, small)).toBe('solution');
    }
    for (const solution of [null, { ...small, game: 'horse' }, { ...small, format: 2 }])
      expect(fieldOf({}, solution)).toBe('solution');
    const { chances } = small;
    for (const damaged of [
      undefined,
      [...chances, 0],
      chances.with(99, -1),
      chances.with(99, 1e9 + 1),
      chances.with(0, chances[0] + 50_000),
    ]) {
      expect(fieldOf({}, { ...small, chances: damaged })).toBe('solution.chances');
    }
  });
});

describe('the kit', () => {
  const { solver, bot, hint, odds, view, scoreKeep } = farkleKit;
  const choice = (level, options, script) => {
    const state = stateAfter(options, script);
    return shortOf(state, bot(level)(state));
  };

  test('has one key for the rules that matter, and none where it cannot solve', async () => {
    const keyOf = (options) => solver.keyOf(stateAfter(options));
    expect(keyOf({ first: 1, startingScores: 50 })).toBe(keyOf({}));
    expect(keyOf({ minimum: 600 })).toBe(keyOf({ minimum: 600, opening: 0 }));
    expect(keyOf({ opening: 0 })).not.toBe(keyOf({}));
    expect([{ players: 3 }, { threeFarkles: 50 }, { target: 10_050 }].map(keyOf)).toEqual([
      null,
      null,
      null,
    ]);
    expect(await solver.solve(stateAfter(SMALL))).toEqual(small);
    expect((await rejection(solver.solve(stateAfter({ ...SMALL, players: 3 })))).code).toBe(
      'unsupported',
    );
    expect((await rejection(solver.solve(null))).code).toBe('bad-state');
    expect(refusalOf(() => solver.keyOf(null)).code).toBe('bad-state');
  });

  test('uses a solution for its odds and hints, and does without one', () => {
    const state = stateAfter(SMALL, '155236');
    const { win, moves } = farkleOdds(state, small);
    expect(odds(state, small)).toEqual({ win, margin: 0 });
    expect(hint(state, small)).toEqual({
      move: moves[0].move,
      worth: { measure: 'chance', value: win[0] },
      odds: { win, margin: 0 },
    });
    const crowded = stateAfter({ ...SMALL, players: 3 }, '555236');
    expect(odds(crowded, small)).toMatchObject({
      win: [1, 0, 0],
      margin: expect.closeTo(0.005, 3),
    });
    expect(hint(crowded, small)).toMatchObject({
      move: { type: 'bank', keep: [true, true, true, false, false, false] },
      worth: { measure: 'points', value: 500 },
    });
    const early = stateAfter({}, '155236');
    expect(hint(early).worth.value).toBe(farkleAdvice(early)[0].points);
  });

  test('easy banks at once, where the others throw on', () => {
    expect(
      ['easy', 'normal', 'hard'].map((level) => choice(level, { opening: 0 }, '155236')),
    ).toEqual(['155!', '1>', '1>']);
  });

  test.each(['normal', 'hard'])('%s takes a sure win, and never banks a sure loss', (level) => {
    const table = { target: 1000, startingScores: [900, 500] };
    expect(choice(level, table, '123346 !, 444136')).toMatch(/>$/);
    expect(choice(level, { ...table, startingScores: [900, 950] }, '123346 !, 123346')).toBe('1!');
    expect(choice(level, { ...table, ending: 'at-once' }, '123346')).toBe('1!');
    expect(choice(level, table, '123346')).toBe('1>');
    expect(
      choice(level, { target: 100_000, startingScores: [99_950, 50] }, '123346 !, 444136 4441>52'),
    ).toBe('5>');
  });

  test('hard risks more when behind, and less ahead or under a penalty', () => {
    const levels = (options, script) =>
      ['normal', 'hard'].map((level) => choice(level, options, script).at(-1)).join('');
    expect(levels({ startingScores: [3000, 9000] }, '444236')).toBe('!>');
    expect(levels({ startingScores: [7000, 1000] }, '444155 444155>123346 1>52346')).toBe('>!');
    expect(
      levels({ opening: 0, threeFarkles: 1000 }, `${`${FARKLE} `.repeat(4)} 153346 15>1346`),
    ).toBe('>!');
  });

  test('hard throws on from a slim lead that others are yet to answer', () => {
    const table = { players: 6, startingScores: [9500, 9900, 9900, 9900, 9900, 9900] };
    expect(['normal', 'hard'].map((level) => choice(level, table, '555236').at(-1))).toEqual([
      '!',
      '>',
    ]);
  });

  test('shows the scores, and the farkles where they cost', () => {
    expect(view(stateAfter({}, '155236 15>1234'))).toMatchObject({
      faces: [1, 2, 3, 4],
      kept: [false, false, false, false],
      counts: { scores: [0, 0] },
      totals: { turnPoints: 150 },
    });
    expect(view(stateAfter({ opening: 0, threeFarkles: 50 }, FARKLE)).counts.farkles).toEqual([
      1, 0,
    ]);
  });

  test('shows the dice set aside, those that ended the last turn, and the score to beat', () => {
    const table = { players: 3, target: 1000, startingScores: [900, 0, 0] };
    expect(view(stateAfter(table, '155236 15>1234'))).toMatchObject({
      aside: [1, 5],
      lastTurn: null,
      toBeat: null,
    });
    expect(view(stateAfter(table, '155236 15>1234 1!'))).toMatchObject({
      aside: [],
      lastTurn: { seat: 0, faces: [1, 5, 1, 2, 3, 4] },
      toBeat: { seat: 0, score: 1150 },
    });
    expect(view(stateAfter(table, '123346 !, 123456 !')).toBeat).toEqual({ seat: 1, score: 1500 });
    expect(view(stateAfter(table, FARKLE)).lastTurn).toEqual({ seat: 0, faces: facesOf(FARKLE) });
  });

  test('scores the dice that are marked', () => {
    const state = stateAfter({}, '155236');
    const points = ['', '15', '12'].map((digits) => scoreKeep(state, keepOf(state, digits)));
    expect(points).toEqual([0, 150, null]);
  });
});
