import { describe, expect, test } from 'vitest';
import { mafiaKit } from '../../../src/games/mafia/kit.js';
import { mafia } from '../../../src/games/mafia/mafia.js';
import { mafiaOdds } from '../../../src/games/mafia/odds/exact.js';
import { badStored, outOfRange } from '../../support/refusals.js';
import { actionOf } from '../../support/table.js';
import { everyThrow } from '../../support/throws.js';
import { refusalOf, sum } from '../../support/values.js';

const after = (options, ...throws) =>
  throws.map(actionOf).reduce(mafia.reduce, mafia.start({ players: 3, ...options }));

const opening = after({});
// Seat 1 has just thrown. The dice lie 3, 3 and 7, with 2 out.
const middle = after({}, '12346', '166234');
const over = after({ startingDice: 2, first: 2 }, '16');

describe('the rules', () => {
  test('everyone has five dice, and seat 0 throws them all', () => {
    expect(opening).toMatchObject({ game: 'mafia', dice: [5, 5, 5], out: 0, turn: 0 });
    expect(mafia.legalMoves(opening)).toEqual([{ type: 'roll' }]);
    expect(mafia.diceToRoll(middle, { type: 'roll' })).toBe(7);
  });

  test('ones leave the game, sixes go left, and so does the turn', () => {
    expect(mafia.step(middle, actionOf('1166625'))).toEqual({
      ok: true,
      state: {
        ...opening,
        actionCount: 3,
        dice: [6, 3, 2],
        out: 4,
        lastThrow: { seat: 2, faces: [1, 1, 6, 6, 6, 2, 5] },
      },
      events: [
        {
          type: 'rolled',
          rule: 'mafia.throw',
          seat: 2,
          faces: [1, 1, 6, 6, 6, 2, 5],
          thrown: [1, 1, 6, 6, 6, 2, 5],
        },
        { type: 'dice-moved', rule: 'mafia.ones', seat: 2, to: 'out', count: 2 },
        { type: 'dice-moved', rule: 'mafia.sixes', seat: 2, to: 0, count: 3 },
      ],
    });
  });

  test('the other faces stay', () => {
    const { state, events } = mafia.step(opening, actionOf('23455'));
    expect([state.dice, state.turn, events.length]).toEqual([[5, 5, 5], 1, 1]);
  });

  test.each(['1', '6'])('a last die wins as a %s', (face) => {
    const { state, events } = mafia.step(after({ startingDice: 1, first: 1 }), actionOf(face));
    const result = { winners: [1], losers: [0, 2] };
    expect([state.turn, state.result, mafia.legalMoves(state)]).toEqual([null, result, []]);
    expect(events.at(-1)).toEqual({ type: 'game-over', rule: 'mafia.win', ...result });
  });

  test.each([
    [opening, { ...actionOf('23455'), seat: 1 }, 'out-of-turn', 'mafia.throw'],
    [opening, actionOf('2345'), 'bad-faces', 'mafia.throw'],
    [over, actionOf('2'), 'game-over', 'mafia.win'],
    [{ ...opening, game: 'aces' }, actionOf('23455'), 'bad-state', null],
  ])('a wrong throw is refused: %#', (state, action, code, rule) => {
    expect(mafia.step(state, action).refusal).toMatchObject({ code, rule });
  });
});

describe('the options', () => {
  test('80 dice can be dealt evenly or not', () => {
    expect(sum(after({ players: 8, startingDice: 10 }).dice)).toBe(80);
    expect(after({ players: 2, startingDice: [79, 1] }).dice).toEqual([79, 1]);
  });

  test.each([
    [{ players: 1 }, outOfRange('bad-options', 'players', [2, 8], '1', 'mafia.throw')],
    [{ startingDice: 11 }, outOfRange('bad-options', 'startingDice', [1, 10], '11')],
    [{ startingDice: [1, 0, 1] }, outOfRange('bad-options', 'startingDice', [1, 80], '0')],
    [
      { startingDice: [40, 40, 1] },
      {
        code: 'bad-options',
        rule: null,
        message: 'startingDice must be at most 80 dice in all, not 81.',
        details: { reason: 'total', min: 3, max: 80, field: 'startingDice', found: '81' },
      },
    ],
  ])('%j is refused', (options, refusal) => {
    expect(refusalOf(() => after(options))).toEqual(refusal);
  });
});

describe('a stored state', () => {
  test.each([opening, middle, over, after({ startingDice: [78, 1, 1] }, '2'.repeat(78))])(
    'opens, also without its nulls: %#',
    (state) => {
      const text = JSON.stringify(state, (_, value) => value ?? undefined);
      expect(mafia.parseState(JSON.parse(text))).toEqual(state);
    },
  );

  test.each([
    ['a throw before the first', opening, { actionCount: 1 }, 'actionCount'],
    ['a lost die', middle, { out: 1 }, 'out'],
    ['more dice than were dealt', middle, { dice: [5, 3, 7] }, 'dice'],
    ['a player who had already won', middle, { dice: [0, 3, 7] }, 'dice'],
    ['a neighbour who had no dice before the sixes came', middle, { dice: [8, 3, 2] }, 'dice'],
    ['the wrong thrower', middle, { lastThrow: { ...middle.lastThrow, seat: 0 } }, 'lastThrow'],
    ['the wrong player on turn', middle, { turn: 0 }, 'turn'],
    ['the wrong winner', over, { result: { winners: [0], losers: [1, 2] } }, 'result'],
  ])('with %s is refused', (_, state, change, field) => {
    const refusal = refusalOf(() => mafia.parseState({ ...state, ...change }));
    expect(refusal).toEqual(badStored('state', field));
  });

  test.each([
    [{ lastThrow: 0 }, 'lastThrow'],
    [{ lastThrow: { seat: 1, faces: [] } }, 'lastThrow.faces'],
    [{ actionCount: 0 }, 'actionCount'],
    [{ dice: [3, 3] }, 'dice'],
  ])('with %j is refused', (change, field) => {
    expect(refusalOf(() => mafia.parseState({ ...middle, ...change })).details).toEqual({ field });
  });
});

describe('the odds', () => {
  test.each([
    [2, ['0.524633', '0.475367'], '12.3016'],
    [3, ['0.364220', '0.337590', '0.298190'], '15.1610'],
  ])('of %i players match figures computed apart', (players, win, throws) => {
    const odds = mafiaOdds(after({ players }));
    expect(odds.win.map((chance) => chance.toFixed(6))).toEqual(win);
    expect(odds.expectedThrows.toFixed(4)).toBe(throws);
  });

  test('are the average of those after each throw', () => {
    const state = after({ players: 4, startingDice: [1, 1, 2, 1], first: 2 });
    const next = everyThrow(2).map((faces) =>
      mafiaOdds(mafia.reduce(state, { type: 'roll', faces })),
    );
    const average = (read) => expect.closeTo(sum(next.map(read)) / 36, 11);
    expect(mafiaOdds(state)).toEqual({
      win: [0, 1, 2, 3].map((seat) => average(({ win }) => win[seat])),
      expectedThrows: average(({ expectedThrows }) => expectedThrows + 1),
    });
  });

  test('of a game that is over are certain, at any size', () => {
    const state = after({ players: 5, startingDice: [9, 1, 9, 9, 9], first: 1 }, '1');
    expect(mafiaOdds(state)).toEqual({ win: [0, 1, 0, 0, 0], expectedThrows: 0 });
  });

  test.each([
    [{ players: 5, startingDice: 1 }, 'players'],
    [{ players: 2, startingDice: [1, 20] }, 'startingDice'],
  ])('of %j are refused', (options, feature) => {
    expect(refusalOf(() => mafiaOdds(after(options)))).toEqual({
      code: 'unsupported',
      rule: 'mafia.throw',
      message: expect.stringContaining('up to 4 players with 20 dice'),
      details: { feature },
    });
  });

  test('of another game are refused', () => {
    expect(refusalOf(() => mafiaOdds({ ...opening, game: 'aces' })).code).toBe('bad-state');
  });
});

describe('the kit', () => {
  test('has exact odds as soon as the table is small enough', () => {
    const options = { players: 2, startingDice: [2, 19] };
    const small = after(options, '12');
    expect(mafiaKit.odds(after({ players: 5, startingDice: 1 })).margin).toBeGreaterThan(0);
    expect(mafiaKit.odds(small)).toEqual({ win: mafiaOdds(small).win, margin: 0 });
  });

  test('shows the last throw and the dice', () => {
    expect(mafiaKit.view(opening).faces).toEqual([]);
    expect(mafiaKit.view(middle)).toMatchObject({
      faces: [1, 6, 6, 2, 3, 4],
      counts: { dice: [3, 3, 7] },
      totals: { out: 2 },
    });
  });

  test.each([
    [0, { players: ['Player 2', 'Player 3'], startingDice: [3, 7], first: 1 }],
    [2, { players: ['Player 1', 'Player 2'], startingDice: [3, 3], first: 0 }],
  ])('carries on without seat %i', (seat, options) => {
    expect(mafiaKit.carryOn(middle, { without: [seat] })).toEqual({ ...options, startingOut: 2 });
  });
});
