import { describe, expect, test } from 'vitest';
import { everest } from '../../../src/games/everest/everest.js';
import { randomOf } from '../../support/random.js';
import { badStored, outOfRange, wrongLength } from '../../support/refusals.js';
import { invariants } from './invariants.js';
import { refusalOf } from '../../support/values.js';
import { after, cross, needing, NEW_SHEET, roll, sheetOf } from './support.js';

const choices = (state) => everest.legalMoves(state).map(({ numbers }) => numbers.join(' '));
const eventsOf = (state, action) => everest.step(state, action).events;

describe('the rules', () => {
  test('each player starts with 1 to 12 twice, and a roll of three dice', () => {
    const state = after({});
    expect(state).toStrictEqual({
      game: 'everest',
      format: 1,
      players: ['Kari', 'Ola'],
      rules: { first: 0, crossing: 'several' },
      actionCount: 0,
      turn: 0,
      result: null,
      sheets: [NEW_SHEET, NEW_SHEET],
      faces: [],
      lastThrow: null,
    });
    expect(everest.legalMoves(state)).toStrictEqual([{ type: 'roll' }]);
    expect(everest.diceToRoll(state, { type: 'roll' })).toBe(3);
  });

  test('a turn is a throw and a cross, and then play goes left', () => {
    const opening = after({ players: 3, first: 2 });
    const thrown = everest.step(opening, roll(6, 4, 2));
    expect(thrown.events).toEqual([
      { type: 'rolled', rule: 'everest.throw', seat: 2, faces: [6, 4, 2], thrown: [6, 4, 2] },
    ]);
    expect(thrown.state).toStrictEqual({
      ...opening,
      actionCount: 1,
      faces: [6, 4, 2],
      lastThrow: { seat: 2, faces: [6, 4, 2], crossed: [] },
    });
    const crossed = everest.step(thrown.state, cross(10, 2));
    expect(crossed.events).toEqual([
      { type: 'crossed', rule: 'everest.several', seat: 2, numbers: [2, 10], open: 22 },
    ]);
    expect(crossed.state).toStrictEqual({
      ...opening,
      actionCount: 2,
      turn: 0,
      sheets: [NEW_SHEET, NEW_SHEET, { left: [2, 1, 2, 2, 2, 2, 2, 2, 2, 1, 2, 2] }],
      lastThrow: { seat: 2, faces: [6, 4, 2], crossed: [2, 10] },
    });
  });

  test.each([
    [{}, [6, 4, 2], '2, 4, 6, 8, 10, 12, 2 4, 2 6, 2 10, 4 6, 4 8, 6 6, 2 4 6'],
    [{}, [1, 1, 1], '1, 2, 3, 1 1, 1 2'],
    [{}, [6, 6, 6], '6, 12, 6 6, 6 12'],
    [{ crossing: 'one' }, [5, 6, 2], '2, 5, 6, 7, 8, 11'],
    [needing(1, 5, 7), [1, 1, 5], '1, 5, 7, 1 5'],
  ])('under %j, %j offers each choice once', (options, faces, expected) => {
    expect(choices(after(options, roll(...faces))).join(', ')).toBe(expected);
  });

  test('a throw that can cross nothing off passes the turn', () => {
    const { state, events } = everest.step(after(needing(1, 12)), roll(2, 3, 4));
    expect(events.slice(1)).toEqual([{ type: 'passed', rule: 'everest.must', seat: 0 }]);
    expect(state).toMatchObject({ turn: 1, faces: [], lastThrow: { seat: 0, faces: [2, 3, 4] } });
  });

  test('the last cross wins at once', () => {
    const thrown = after(needing(12), roll(3, 4, 5));
    expect(eventsOf(thrown, cross(12))).toEqual([
      { type: 'crossed', rule: 'everest.cross', seat: 0, numbers: [12], open: 0 },
      { type: 'game-over', rule: 'everest.win', winners: [0], losers: [1] },
    ]);
    const over = everest.reduce(thrown, cross(12));
    expect(over).toMatchObject({ turn: null, result: { winners: [0], losers: [1] } });
    expect(everest.legalMoves(over)).toEqual([]);
    expect(everest.step(over, roll(1, 2, 3)).refusal).toMatchObject({
      code: 'game-over',
      rule: 'everest.win',
    });
  });

  test('a caller who changes a legal move changes no later one', () => {
    const state = after({}, roll(1, 2, 3));
    everest.legalMoves(state)[0].numbers[0] = 9;
    expect(choices(state)[0]).toBe('1');
  });

  test('for every throw, the crosses accepted are those that giving each die a place can make', () => {
    const random = randomOf(12);
    const digitsOf = (index, base) => [0, 1, 2].map((at) => Math.floor(index / base ** at) % base);
    for (let index = 0; index < 216; index++) {
      const faces = digitsOf(index, 6).map((digit) => digit + 1);
      const left = NEW_SHEET.left.map((_, at) => (at === 11 ? 2 : random.below(3)));
      const crossing = random.pick(['several', 'several', 'one']);
      const expected = new Set();
      for (let placing = 1; placing < 64; placing++) {
        // Place 0 is for the dice left unused.
        const sums = [0, 0, 0, 0];
        digitsOf(placing, 4).forEach((place, die) => (sums[place] += faces[die]));
        const numbers = sums
          .slice(1)
          .filter(Boolean)
          .sort((a, b) => a - b);
        const fits = numbers.every((n) => numbers.filter((m) => m === n).length <= left[n - 1]);
        if (fits && (crossing === 'several' || numbers.length === 1))
          expected.add(numbers.join(' '));
      }
      const state = after({ crossing, startingSheets: [{ left }, NEW_SHEET] }, roll(...faces));
      expect(state.turn === 0 ? choices(state).sort() : []).toEqual([...expected].sort());
      for (const text of expected) {
        expect(everest.step(state, cross(...text.split(' ').map(Number).reverse())).ok).toBe(true);
      }
    }
  });
});

describe('refusals', () => {
  // prettier-ignore
  test.each([
    [{}, [], cross(1), 'throw', 'not-rolled', undefined, 'Roll before you cross a number off.'],
    [{}, [2, 4, 6], roll(1, 2, 3), 'throw', 'has-rolled', undefined, 'A turn has one throw. Cross a number off.'],
    [{}, [2, 4, 6], cross(), 'must', 'no-numbers', undefined, 'This throw can cross a number off. Name it in "numbers".'],
    [{}, [2, 4, 6], { type: 'cross' }, 'must', 'no-numbers', undefined, 'This throw can cross a number off. Name it in "numbers".'],
    [{}, [2, 4, 6], cross(2, 7), 'cross', 'cannot-make', { number: 7 }, '2 4 6 cannot make 7.'],
    [{}, [2, 4, 6], cross(10, 8), 'several', 'die-used-twice', undefined, '2 4 6 cannot make 8 10 with each die used once.'],
    [{}, [2, 4, 6], cross(2, 4, 6, 6), 'several', 'die-used-twice', undefined, '2 4 6 cannot make 2 4 6 6 with each die used once.'],
    [{ crossing: 'one' }, [2, 4, 6], cross(2, 4), 'several', 'only-one', undefined, 'A throw crosses off only one number.'],
    [{}, [6, 6, 1], cross(13), 'sheet', 'not-open', { number: 13, open: 0 }, 'The sheet has no room at 13.'],
    [{}, [3, 3, 3], cross(3, 3, 3), 'sheet', 'not-open', { number: 3, open: 2 }, 'The sheet has room for only 2 at 3.'],
    [needing(2, 6), [2, 4, 6], cross(2, 4), 'sheet', 'not-open', { number: 4, open: 0 }, 'The sheet has no room at 4.'],
    [needing(2, 6), [2, 4, 6], cross(6, 6), 'sheet', 'not-open', { number: 6, open: 1 }, 'The sheet has room for only 1 at 6.'],
  ])('under %j after %j, %j breaks everest.%s', (options, faces, action, rule, reason, facts, message) => {
    const state = faces.length > 0 ? after(options, roll(...faces)) : after(options);
    expect(everest.step(state, action).refusal).toEqual({
      code: 'illegal-move',
      rule: `everest.${rule}`,
      message,
      details: { reason, seat: 0, facts },
    });
  });

  test.each([
    [[], { ...roll(1, 2, 3), seat: 1 }, 'out-of-turn', 'everest.throw'],
    [[roll(1, 2, 3)], { ...cross(1), seat: 1 }, 'out-of-turn', 'everest.throw'],
    [[], roll(1, 2), 'bad-faces', 'everest.throw'],
    [[roll(1, 2, 3)], { ...cross(1), faces: [1] }, 'bad-faces', 'everest.cross'],
  ])('after %j, %j is %s', (actions, action, code, rule) => {
    expect(everest.step(after({}, ...actions), action).refusal).toMatchObject({ code, rule });
  });

  test.each([
    [7, wrongLength('bad-action', 'numbers', [1, 3], '7')],
    [new Array(25).fill(1), wrongLength('bad-action', 'numbers', [1, 3], 'Array(25)')],
    [[0], outOfRange('bad-action', 'numbers', [1, 12], '0')],
    [[2, '4'], outOfRange('bad-action', 'numbers', [1, 12], '"4"')],
    [new Array(1), outOfRange('bad-action', 'numbers', [1, 12], 'undefined')],
  ])('%j are no numbers', (numbers, refusal) => {
    expect(refusalOf(() => everest.parseMove({ type: 'cross', numbers }))).toEqual(refusal);
  });

  test('a move keeps only its own fields', () => {
    expect(everest.parseMove({ ...roll(1, 2, 3), numbers: [] })).toStrictEqual({ type: 'roll' });
    expect(everest.parseMove({ ...cross(10, 2), extra: 1 })).toStrictEqual(cross(2, 10));
    expect(everest.parseMove(cross(...new Array(24).fill(1))).numbers).toHaveLength(24);
  });

  test.each([1, 9])('%i cannot play', (players) => {
    expect(refusalOf(() => after({ players }))).toMatchObject({
      code: 'bad-options',
      rule: 'everest.sheet',
    });
  });

  test('no starting sheet may be finished', () => {
    expect(refusalOf(() => after(needing()))).toEqual({
      code: 'bad-options',
      rule: 'everest.win',
      message: 'startingSheets must be sheets with 1 to 24 numbers open on each, not 0.',
      details: { reason: 'total', min: 1, max: 24, field: 'startingSheets', found: '0' },
    });
  });

  test("another game's state is refused", () => {
    expect(refusalOf(() => everest.legalMoves({ ...after({}), game: 'aces' })).code).toBe(
      'bad-state',
    );
  });
});

describe('parseState', () => {
  const dropEmpty = (_, value) => (value === null || value?.length === 0 ? undefined : value);

  test('opens every state of random play, also without its nulls and empty lists', () => {
    const random = randomOf(7);
    const dice = { roll: (count) => Array.from({ length: count }, () => random.below(6) + 1) };
    const tables = [{ players: 3, first: 1 }, { crossing: 'one' }, needing(1, 1, 11, 12)];
    for (let state of tables.map((options) => after(options))) {
      for (;;) {
        expect(everest.parseState(JSON.parse(JSON.stringify(state, dropEmpty)))).toStrictEqual(
          state,
        );
        expect(Object.values(invariants(state))).not.toContain(false);
        if (state.turn === null) break;
        state = everest.reduce(
          state,
          everest.act(state, random.pick(everest.legalMoves(state)), dice),
        );
      }
    }
  });

  const thrown = after(needing(2, 4, 6, 6), roll(2, 4, 6));
  const crossed = everest.reduce(thrown, cross(2, 6));
  const passed = after(needing(12), roll(1, 1, 2));
  const withLast = (state, change) => ({ ...state, lastThrow: { ...state.lastThrow, ...change } });
  const withSheets = (state, ...sheets) => ({ ...state, actionCount: 99, sheets });

  test.each([
    ['sheets', 'a cross before any throw', { ...after({}), sheets: [sheetOf(1), NEW_SHEET] }],
    ['sheets', 'a number opened again', withSheets(crossed, sheetOf(1, 4, 6), NEW_SHEET)],
    ['sheets', 'a cross left off the sheet', withSheets(crossed, sheetOf(2, 4, 6), NEW_SHEET)],
    ['sheets', 'play after a win', withSheets(crossed, sheetOf(4, 6), sheetOf())],
    ['result', 'a result too early', { ...crossed, result: { winners: [0], losers: [1] } }],
    ['turn', 'a win that is not recorded', withSheets(crossed, sheetOf(), NEW_SHEET)],
    ['turn', 'a usable throw passed', { ...thrown, turn: 1, faces: [] }],
    ['faces', 'other dice than were thrown', { ...thrown, faces: [2, 4, 5] }],
    ['lastThrow', 'a cross with a useless throw', withLast(crossed, { faces: [3, 5, 5] })],
  ])('finds %s at fault for %s', (field, _, state) => {
    expect(refusalOf(() => everest.parseState(state))).toEqual(badStored('state', field));
  });

  test.each([
    ['lastThrow', { ...passed, lastThrow: 1 }],
    ['lastThrow.seat', withLast(passed, { seat: 2 })],
    ['sheets', { ...passed, sheets: [NEW_SHEET] }],
    ['sheets', { ...passed, sheets: [null, NEW_SHEET] }],
    ['sheets', { ...passed, sheets: [{ left: [1] }, NEW_SHEET] }],
    ['state', withLast(crossed, { faces: [2, 3, 5] })],
  ])('refuses a damaged %s', (field, state) => {
    expect(refusalOf(() => everest.parseState(state))).toMatchObject({
      code: 'bad-state',
      details: { field },
    });
  });

  test.each([
    [{ players: 3, first: 1 }, [1, 2, 3]],
    [{ players: 3, first: 2, crossing: 'one' }, [1]],
  ])('under %j, the quickest play leaves no action to spare', (options, numbers) => {
    let state = after(options);
    for (let turn = 0; turn < 6; turn++) {
      for (const action of [roll(1, 2, 3), cross(...numbers)]) {
        state = everest.reduce(state, action);
        expect(everest.parseState(state)).toEqual(state);
        const short = { ...state, actionCount: state.actionCount - 1 };
        expect(refusalOf(() => everest.parseState(short)).details.field).toBe('actionCount');
      }
    }
  });
});
