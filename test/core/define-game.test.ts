import { describe, expect, test, vi } from 'vitest';
import { defineGame, recordOf, replay, scriptedDice } from '../../src/index.js';
import { race, RACE } from '../support/race.js';
import { badStored, outOfRange, wrongLength, wrongType } from '../support/refusals.js';
import { refusalOf } from '../support/values.js';

const opening = race.start({ players: 2 });
const roll = { type: 'roll' };

test('a game is frozen, and holds the members of Game alone', () => {
  expect(Object.isFrozen(race)).toBe(true);
  expect(Object.keys(race).sort().join(' ')).toBe(
    'act diceToRoll id legalMoves parseMove parseState reduce start step',
  );
});

test('diceToRoll counts the dice of a legal move, and refuses any other', () => {
  expect(race.legalMoves(opening).map((move) => race.diceToRoll(opening, move))).toEqual([2, 0]);
  expect(refusalOf(() => race.diceToRoll(opening, null)).code).toBe('bad-action');
  expect(refusalOf(() => race.diceToRoll(opening, { ...roll, seat: 1 })).code).toBe('out-of-turn');
});

describe('act', () => {
  test("fills in the seat, and throws the dice itself whatever the move's faces are", () => {
    const action = race.act(opening, { ...roll, faces: [6, 6], more: 1 }, scriptedDice([1, 2]));
    expect(action).toStrictEqual({ type: 'roll', seat: 0, faces: [1, 2] });
  });

  test('draws no die for a move that throws none, or that is refused', () => {
    const dice = { roll: vi.fn() };
    expect(race.act(opening, { type: 'pass' }, dice)).toStrictEqual({ type: 'pass', seat: 0 });
    expect(refusalOf(() => race.act(opening, { ...roll, seat: 1 }, dice)).code).toBe('out-of-turn');
    expect(dice.roll).not.toHaveBeenCalled();
  });

  test('calls roll as a method, and copies what it returns', () => {
    const cup = {
      faces: [3, 4],
      roll() {
        return this.faces;
      },
    };
    const action = race.act(opening, roll, cup);
    cup.faces[0] = 6;
    expect(action.faces).toEqual([3, 4]);
  });

  test.each([
    [undefined, wrongType('bad-options', 'dice', 'an object', 'undefined')],
    [{}, wrongType('bad-options', 'dice.roll', 'a function', 'undefined')],
    [{ roll: () => 4 }, wrongLength('bad-faces', 'faces', [2, 2], '4', 'race.throw')],
    [{ roll: () => [4] }, wrongLength('bad-faces', 'faces', [2, 2], 'Array(1)', 'race.throw')],
    [{ roll: () => [4, 0] }, outOfRange('bad-faces', 'face', [1, 6], '0', 'race.throw')],
  ])('refuses faulty dice source %#', (dice, refusal) => {
    expect(refusalOf(() => race.act(opening, roll, dice))).toEqual(refusal);
  });
});

test('reduce can be handed to Array.prototype.reduce', () => {
  const actions = [{ ...roll, faces: [1, 2] }, { type: 'pass' }, { ...roll, faces: [6, 6] }];
  expect(actions.reduce(race.reduce, opening).pips).toEqual([15, 0]);
});

describe('step', () => {
  test('gives the state and its events', () => {
    expect(race.step(opening, { ...roll, faces: [1, 2] })).toStrictEqual({
      ok: true,
      state: { ...opening, actionCount: 1, turn: 1, pips: [3, 0] },
      events: [{ type: 'roll', seat: 0, faces: [1, 2] }],
    });
  });

  test('a move that throws no dice may have no faces or an empty list, but no more', () => {
    const pass = (faces) => race.step(opening, { type: 'pass', faces });
    expect(pass(undefined).events).toEqual([{ type: 'pass', seat: 0, faces: [] }]);
    expect(pass([])).toEqual(pass(undefined));
    expect(pass([6])).toStrictEqual({
      ok: false,
      refusal: wrongLength('bad-faces', 'faces', [0, 0], 'Array(1)', 'race.throw'),
    });
  });

  test('a move that throws dice must have its faces', () => {
    expect(race.step(opening, roll).refusal).toEqual(
      wrongLength('bad-faces', 'faces', [2, 2], 'undefined', 'race.throw'),
    );
  });

  test('refuses an action that cannot even be read', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    const throwing = Object.defineProperty({ ...roll }, 'faces', { get: () => JSON.parse('') });
    for (const action of [proxy, throwing, { type: proxy }]) {
      expect(race.step(opening, action).refusal).toEqual({
        code: 'bad-action',
        rule: null,
        message: 'action cannot be read.',
        details: { reason: 'type', field: 'action', found: 'Object' },
      });
    }
  });
});

describe("an error in a game's own code", () => {
  const action = { type: 'pass' };
  const failing = (member, error) =>
    defineGame({
      ...RACE,
      [member]() {
        throw error;
      },
    });

  test.each([
    ['apply', new TypeError('pips is not iterable'), 'TypeError: pips is not iterable', 'Object'],
    ['checkMove', new Error('a\nb'), 'Error: a\ufffdb', 'Object'],
    ['apply', new Error('x'.repeat(999)), `Error: ${'x'.repeat(293)}…`, 'Object'],
    ['apply', 'oops', '"oops"', '"oops"'],
  ])('is carried as the cause of the refusal: %s, case %#', (member, error, cause, found) => {
    const game = failing(member, error);
    const refusal = {
      code: 'bad-action',
      rule: null,
      message: `The game's own code threw ${cause}`,
      details: { reason: 'type', field: 'action', found, cause },
    };
    expect(game.step(opening, action)).toEqual({ ok: false, refusal });
    const { refused } = replay(game, recordOf(game, { players: 2 }, [action]));
    expect(refused).toEqual({ index: 0, refusal });
  });

  test('comes out of reduce as it is', () => {
    expect(() => failing('apply', new RangeError()).reduce(opening, action)).toThrow(RangeError);
  });
});

describe('a state of another game', () => {
  test.each([
    [undefined, 'state', 'state must be an object, not undefined.'],
    [null, 'state', 'state must be an object, not null.'],
    ['{"game":"race"}', 'state', 'state must be an object, not "{"game":"race"}".'],
    [{ ...opening, game: 'aces' }, 'game', 'game must be "race", not "aces".'],
    [recordOf(race, { players: 2 }, []), 'players', undefined],
  ])('%j is refused by every method', (state, field, cause) => {
    const action = { ...roll, faces: [1, 2] };
    const refusals = ['legalMoves', 'diceToRoll', 'act', 'reduce'].map((method) =>
      refusalOf(() => race[method](state, action, scriptedDice([]))),
    );
    expect([...refusals, race.step(state, action).refusal]).toEqual(
      Array(5).fill(badStored('state', field, cause)),
    );
  });
});
