import { describe, expect, test } from 'vitest';
import { estimateOdds, scriptedDice, seededDice } from '../../src/index.js';
import { simulateOdds } from '../../src/kits/estimate-odds.js';
import { race } from '../support/race.js';
import { outOfRange, wrongLength, wrongType } from '../support/refusals.js';
import { refusalOf } from '../support/values.js';

const roll = () => ({ type: 'roll' });
const pass = () => ({ type: 'pass' });
const raceTo = (goal) => race.start({ players: 2, goal });

describe('estimateOdds', () => {
  // The upper end of Wilson's 95 % interval: the p above the share s with (p - s)² = 1.96² p (1 - p) / n.
  test.each([
    [81, 263, 0.3662],
    [15, 148, 0.1605],
    [0, 20, 0.1611],
    [1, 29, 0.1718],
  ])('%i wins in %i games have a margin that reaches %d', (wins, games, farEnd) => {
    const faces = [...Array(wins).fill([6, 6]), ...Array(games - wins).fill([1, 1, 6, 6])].flat();
    const { win, margin } = estimateOdds(race, raceTo(12), { games, dice: scriptedDice(faces) });
    expect(win).toEqual([wins / games, (games - wins) / games]);
    expect(win[0] + margin).toBeCloseTo(farEnd, 4);
  });

  test('the margin is that of the least certain seat', () => {
    const faces = [...Array(81).fill([6, 6]), ...Array(182).fill([1, 1, 6, 6])].flat();
    const three = { ...raceTo(12), players: ['Kari', 'Ola', 'Per'] };
    const { win, margin } = estimateOdds(race, three, { games: 263, dice: scriptedDice(faces) });
    expect([win[2], win[0] + margin]).toEqual([0, expect.closeTo(0.3662, 4)]);
  });

  test('each seat may have its own bot', () => {
    const settings = { games: 5, dice: seededDice(1), bot: [pass, roll] };
    expect(estimateOdds(race, raceTo(20), settings).win).toEqual([0, 1]);
  });

  test('a game that is over needs no dice, and has no margin', () => {
    const over = race.reduce(raceTo(2), { type: 'roll', faces: [1, 1] });
    const odds = estimateOdds(race, over, { games: 10_000_000, dice: scriptedDice([]) });
    expect(odds).toEqual({ win: [1, 0], margin: 0 });
  });

  test('a game that does not end is refused', () => {
    const settings = { games: 1, dice: seededDice(1), bot: pass };
    expect(refusalOf(() => estimateOdds(race, raceTo(20), settings))).toMatchObject({
      code: 'too-large',
      message: 'Too large: the limit is 100000 actions.',
      details: { what: 'actions', limit: 100_000 },
    });
  });

  const dice = seededDice(1);
  test.each([
    [undefined, wrongType('bad-options', 'settings', 'an object', 'undefined')],
    [{ games: 0, dice }, outOfRange('bad-options', 'games', [1, 10_000_000], '0')],
    [{ games: 1 }, wrongType('bad-options', 'dice', 'an object', 'undefined')],
    [{ games: 1, dice: {} }, wrongType('bad-options', 'dice.roll', 'a function', 'undefined')],
    [{ games: 1, dice, bot: [pass] }, wrongLength('bad-options', 'bot', [2, 2], 'Array(1)')],
    [{ games: 1, dice, bots: pass }, { details: { field: 'bots', nearest: 'bot' } }],
  ])('settings %# are refused before any die is thrown', (settings, refusal) => {
    const never = { ...race, act: () => expect.unreachable() };
    expect(refusalOf(() => estimateOdds(never, raceTo(20), settings))).toMatchObject(refusal);
  });

  test.each(['legalMoves', 'act', 'reduce'])('a game with no %s is refused', (method) => {
    const attempt = () => estimateOdds({ ...race, [method]: 1 }, raceTo(2), { games: 1, dice });
    expect(refusalOf(attempt).details.field).toBe(`game.${method}`);
  });
});

describe("a kit's simulation", () => {
  test('is seeded by the state', () => {
    const odds = (state) => simulateOdds(race, state, roll, 2000);
    expect(odds(raceTo(20))).toEqual(odds(raceTo(20)));
    expect(odds({ ...raceTo(20), actionCount: 2 })).not.toEqual(odds(raceTo(20)));
  });

  test('counts only the games that it had the actions to finish', () => {
    // Each game is a pass and a winning throw, so 41 actions finish 20.
    const bot = ({ turn }) => (turn === 0 ? pass() : roll());
    expect(simulateOdds(race, raceTo(2), bot, 41)).toEqual({
      win: [0, 1],
      margin: expect.closeTo(0.1611, 4),
    });
  });

  test('stops at 10,000 games', () => {
    let moves = 0;
    simulateOdds(race, raceTo(2), () => (moves++, roll()), 1e6);
    expect(moves).toBe(10_000);
  });

  test('claims nothing if no game ends', () => {
    expect(simulateOdds(race, raceTo(2), pass, 100)).toEqual({ win: [0.5, 0.5], margin: 1 });
  });
});
