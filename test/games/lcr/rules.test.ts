import { describe, expect, test } from 'vitest';
import { lcrKit } from '../../../src/games/lcr/kit.js';
import { lcr } from '../../../src/games/lcr/lcr.js';
import { lcrOdds } from '../../../src/games/lcr/odds/exact.js';
import { badStored, outOfRange } from '../../support/refusals.js';
import { actionOf } from '../../support/table.js';
import { refusalOf, sum } from '../../support/values.js';

const after = (options, ...throws) =>
  throws.map(actionOf).reduce(lcr.reduce, lcr.start({ players: 3, ...options }));

const opening = after({});
// Seat 1 has just thrown. The chips lie 2, 1 and 4, with 2 in the centre.
const middle = after({}, '451', '456');
const over = after({ startingChips: [1, 0, 1] }, '5');

describe('the rules', () => {
  test('everyone has three chips, and seat 0 starts', () => {
    expect(opening).toMatchObject({ game: 'lcr', chips: [3, 3, 3], centre: 0, turn: 0 });
    expect(lcr.legalMoves(opening)).toEqual([{ type: 'roll' }]);
  });

  test.each([
    [1, 1],
    [2, 2],
    [3, 3],
    [4, 3],
  ])('with %i chips you throw %i dice', (startingChips, dice) => {
    expect(lcr.diceToRoll(after({ startingChips }), { type: 'roll' })).toBe(dice);
  });

  test('a 4 sends a chip left, a 5 to the centre, and a 6 right', () => {
    const moved = (to) => ({ type: 'chips-moved', rule: 'lcr.faces', seat: 2, to, count: 1 });
    expect(lcr.step(middle, actionOf('654'))).toEqual({
      ok: true,
      state: {
        ...opening,
        actionCount: 3,
        chips: [3, 2, 1],
        centre: 3,
        lastThrow: { seat: 2, faces: [6, 5, 4] },
      },
      events: [
        { type: 'rolled', rule: 'lcr.throw', seat: 2, faces: [6, 5, 4], thrown: [6, 5, 4] },
        ...[0, 'centre', 1].map(moved),
      ],
    });
  });

  test('the other faces move nothing', () => {
    const { state, events } = lcr.step(opening, actionOf('123'));
    expect([state.chips, state.turn, events.length]).toEqual([[3, 3, 3], 1, 1]);
  });

  test('between two players, left and right are the same', () => {
    expect(after({ players: 2 }, '461').chips).toEqual([1, 5]);
  });

  test('a player with no chips is passed over, until given one', () => {
    const state = after({ players: 4, startingChips: [2, 0, 0, 1] });
    const passed = lcr.step(state, actionOf('11'));
    const skipped = [1, 2].map((seat) => ({ type: 'skipped', rule: 'lcr.no-chips', seat }));
    expect([passed.state.turn, passed.events.slice(1)]).toEqual([3, skipped]);
    expect(lcr.reduce(state, actionOf('41')).turn).toBe(1);
    expect(after({ startingChips: [1, 1, 0], first: 2 }).turn).toBe(0);
  });

  test('the last with chips wins without throwing', () => {
    const { state, events } = lcr.step(after({ startingChips: [1, 0, 1] }), actionOf('6'));
    const result = { winners: [2], losers: [0, 1] };
    expect([state.turn, state.result, lcr.legalMoves(state)]).toEqual([null, result, []]);
    expect(events.slice(2)).toEqual([{ type: 'game-over', rule: 'lcr.win', ...result }]);
  });

  test.each([
    [opening, { ...actionOf('111'), seat: 1 }, 'out-of-turn', 'lcr.throw'],
    [after({}, '555'), { ...actionOf('1'), seat: 0 }, 'out-of-turn', 'lcr.no-chips'],
    [middle, actionOf('1111'), 'bad-faces', 'lcr.throw'],
    [over, actionOf('1'), 'game-over', 'lcr.win'],
    [{ ...opening, game: 'aces' }, actionOf('111'), 'bad-state', null],
  ])('a wrong throw is refused: %#', (state, action, code, rule) => {
    expect(lcr.step(state, action).refusal).toMatchObject({ code, rule });
  });
});

describe('the options', () => {
  test('200 chips can be dealt evenly or not', () => {
    expect(sum(after({ players: 20, startingChips: 10 }).chips)).toBe(200);
    expect(after({ startingChips: [199, 0, 1] }).chips).toEqual([199, 0, 1]);
  });

  test.each([
    [{ players: 21 }, outOfRange('bad-options', 'players', [2, 20], '21', 'lcr.throw')],
    [{ startingChips: 0 }, outOfRange('bad-options', 'startingChips', [1, 10], '0')],
    [{ startingChips: [1, -1, 1] }, outOfRange('bad-options', 'startingChips', [0, 200], '-1')],
    [
      { startingChips: [100, 100, 1] },
      {
        code: 'bad-options',
        rule: null,
        message: 'startingChips must be at most 200 chips in all, not 201.',
        details: { reason: 'total', min: 2, max: 200, field: 'startingChips', found: '201' },
      },
    ],
    [
      { startingChips: [0, 5, 0] },
      {
        code: 'bad-options',
        rule: 'lcr.win',
        message: 'startingChips must give chips to at least 2 players, not 1.',
        details: { reason: 'range', min: 2, max: 3, field: 'startingChips', found: '1' },
      },
    ],
  ])('%j is refused', (options, refusal) => {
    expect(refusalOf(() => after(options))).toEqual(refusal);
  });
});

describe('a stored state', () => {
  test.each([opening, middle, over, after({ players: 2 }, '461')])(
    'opens, also without its nulls: %#',
    (state) => {
      const text = JSON.stringify(state, (_, value) => value ?? undefined);
      expect(lcr.parseState(JSON.parse(text))).toEqual(state);
    },
  );

  test.each([
    ['a throw before the first', opening, { actionCount: 1 }, 'actionCount'],
    ['a lost chip', middle, { centre: 1 }, 'centre'],
    ['more chips than were dealt', middle, { chips: [4, 1, 4] }, 'chips'],
    ['no chip on the left, where one just went', middle, { chips: [6, 1, 0] }, 'chips'],
    ['no chip on the right, where one just went', middle, { chips: [0, 1, 6] }, 'chips'],
    ['a throw by the last with chips', middle, { chips: [1, 5, 1] }, 'chips'],
    ['too few dice thrown', middle, { lastThrow: { seat: 1, faces: [4, 5] } }, 'lastThrow'],
    ['the wrong player on turn', middle, { turn: 0 }, 'turn'],
    ['the wrong winner', over, { result: { winners: [0], losers: [1, 2] } }, 'result'],
  ])('with %s is refused', (_, state, change, field) => {
    const refusal = refusalOf(() => lcr.parseState({ ...state, ...change }));
    expect(refusal).toEqual(badStored('state', field));
  });

  test.each([
    [{ lastThrow: 0 }, 'lastThrow'],
    [{ lastThrow: { seat: 3, faces: [1] } }, 'lastThrow.seat'],
    [{ lastThrow: { seat: 1, faces: [1, 1, 1, 1] } }, 'lastThrow.faces'],
    [{ actionCount: 0 }, 'actionCount'],
    [{ chips: [2, 1] }, 'chips'],
  ])('with %j is refused', (change, field) => {
    expect(refusalOf(() => lcr.parseState({ ...middle, ...change })).details).toEqual({ field });
  });
});

describe('the odds', () => {
  test.each([
    [3, ['0.306843', '0.328019', '0.365138'], '17.5159'],
    [4, ['0.239258', '0.243180', '0.255345', '0.262217'], '28.9454'],
  ])('of %i players match figures computed apart', (players, win, throws) => {
    const odds = lcrOdds(after({ players }));
    expect(odds.win.map((chance) => chance.toFixed(6))).toEqual(win);
    expect(odds.expectedThrows.toFixed(4)).toBe(throws);
  });

  test('with a chip each, every throw has an even chance to lose: the thrower wins a third', () => {
    expect(lcrOdds(after({ players: 2, startingChips: 1, first: 1 }))).toEqual({
      win: [expect.closeTo(2 / 3, 12), expect.closeTo(1 / 3, 12)],
      expectedThrows: expect.closeTo(2, 12),
    });
  });

  test('of a game that is over are certain, at any size', () => {
    const state = after({ players: 5, startingChips: [1, 0, 0, 50, 0] }, '5');
    expect(lcrOdds(state)).toEqual({ win: [0, 0, 0, 1, 0], expectedThrows: 0 });
  });

  test.each([
    [{ players: 5, startingChips: 1 }, 'players'],
    [{ players: 2, startingChips: [1, 12] }, 'startingChips'],
  ])('of %j are refused', (options, feature) => {
    expect(refusalOf(() => lcrOdds(after(options)))).toEqual({
      code: 'unsupported',
      rule: 'lcr.throw',
      message: expect.stringContaining('up to 4 players with 12 chips'),
      details: { feature },
    });
  });

  test('of another game are refused', () => {
    expect(refusalOf(() => lcrOdds({ ...opening, game: 'aces' })).code).toBe('bad-state');
  });
});

describe('the kit', () => {
  test('has exact odds as soon as the table is small enough', () => {
    const options = { players: 2, startingChips: [12, 1] };
    const small = after(options, '511');
    expect(
      lcrKit.odds(after({ players: 5, startingChips: [1, 0, 1, 0, 0] })).margin,
    ).toBeGreaterThan(0);
    expect(lcrKit.odds(small)).toEqual({ win: lcrOdds(small).win, margin: 0 });
  });

  test('shows the last throw and the chips', () => {
    expect(lcrKit.view(opening).faces).toEqual([]);
    expect(lcrKit.view(middle)).toMatchObject({
      faces: [4, 5, 6],
      counts: { chips: [2, 1, 4] },
      totals: { centre: 2 },
      lastTurn: { seat: 1, faces: [4, 5, 6] },
    });
  });

  test.each([
    [0, { players: ['Player 2', 'Player 3'], startingChips: [1, 4], first: 1 }],
    [2, { players: ['Player 1', 'Player 2'], startingChips: [2, 1], first: 0 }],
  ])('carries on without seat %i', (seat, options) => {
    expect(lcrKit.carryOn(middle, { without: [seat] })).toEqual({ ...options, startingCentre: 2 });
  });

  test('does not carry on when only one would have chips', () => {
    expect(refusalOf(() => lcrKit.carryOn(after({}, '555'), { without: [1] })).rule).toBe(
      'lcr.win',
    );
  });
});
