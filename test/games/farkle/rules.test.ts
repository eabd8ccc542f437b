import { describe, expect, test } from 'vitest';
import { farkle } from '../../../src/games/farkle/farkle.js';
import { outOfRange, wrongLength } from '../../support/refusals.js';
import { deepFreeze, refusalOf } from '../../support/values.js';
import { actionOf, FARKLE, play, PRESETS, refusalAfter, shortOf, stateAfter } from './support.js';

const OPEN = { opening: 0 };
const illegal = (rule, reason, message, facts?) => ({
  code: 'illegal-move',
  rule,
  message,
  details: { reason, seat: 0, ...(facts && { facts }) },
});
const movesAfter = (options, script) => {
  const state = stateAfter(options, script);
  return farkle
    .legalMoves(state)
    .map((move) => shortOf(state, move))
    .join(' ');
};

describe('options', () => {
  test('the defaults are the flat table, 500 to open and a last turn at 10,000', () => {
    expect(farkle.start({ players: ['Kari', 'Ola'] })).toStrictEqual({
      ...{
        game: 'farkle',
        format: 1,
        players: ['Kari', 'Ola'],
        actionCount: 0,
        turn: 0,
        result: null,
      },
      rules: {
        ...{ target: 10_000, opening: 500, minimum: 0, threeFarkles: 0, hotDice: 'optional' },
        ...{ ending: 'last-turn', first: 0, ...PRESETS.flat },
        ...{ dice: 6, piggyback: false, totals: false },
      },
      ...{ scores: [0, 0], opened: [false, false], farkles: [0, 0], faces: [], aside: [] },
      ...{ turnPoints: 0, lastFarkle: null, lastBank: null, finisher: null },
    });
  });

  test('a starting score other than 0 has opened, and with no opening all have', () => {
    expect(stateAfter({ players: 3, first: 2, startingScores: [-50, 0, 9950] })).toMatchObject({
      ...{ turn: 2, scores: [-50, 0, 9950], opened: [true, false, true] },
    });
    expect(stateAfter(OPEN).opened).toEqual([true, true]);
    expect(stateAfter({ startingScores: -100 }).scores).toEqual([-100, -100]);
  });

  test.each([
    ['target', 500, 100_000],
    ['opening', 0, 2000],
    ['minimum', 0, 2000],
    ['threeFarkles', 0, 1000],
    ['threeOnes', 300, 5000],
    ...['straight', 'threePairs', 'fourAndPair', 'twoTriples', 'nothing'].map((name) => [
      name,
      0,
      5000,
    ]),
  ])('%s is a multiple of 50 from %i to %i', (name, min, max) => {
    for (const value of [min, max]) expect(stateAfter({ [name]: value }).rules[name]).toBe(value);
    expect(refusalOf(() => stateAfter({ [name]: max + 50 }))).toEqual(
      outOfRange('bad-options', name, [min, max], `${max + 50}`),
    );
    expect(refusalOf(() => stateAfter({ [name]: min + 25 })).details).toMatchObject({ step: 50 });
  });

  test('2 to 20 can play', () => {
    expect(stateAfter({ players: 20 }).scores).toHaveLength(20);
    expect(refusalOf(() => stateAfter({ players: 21 })).details).toMatchObject({ min: 2, max: 20 });
  });

  test('a penalty needs a minimum of 500 or less', () => {
    expect(stateAfter({ threeFarkles: 50, minimum: 500 }).turn).toBe(0);
    expect(refusalOf(() => stateAfter({ threeFarkles: 50, minimum: 550 }))).toEqual({
      code: 'bad-options',
      rule: 'farkle.three-farkles',
      message:
        'minimum must be at most 500 with threeFarkles, or scores can sink for ever, not 550.',
      details: { reason: 'range', min: 0, max: 500, step: 50, field: 'minimum', found: '550' },
    });
  });

  test('nobody starts at the target', () => {
    expect(refusalOf(() => stateAfter({ target: 500, startingScores: [0, 500] }))).toEqual({
      code: 'bad-options',
      rule: 'farkle.end',
      message: 'startingScores must be below the target of 500, not 500.',
      details: {
        reason: 'range',
        min: -1e6,
        max: 450,
        step: 50,
        field: 'startingScores',
        found: '500',
      },
    });
  });
});

describe('a turn', () => {
  test('opens with all six dice', () => {
    const message = 'Nothing is thrown yet. Open the turn with all the dice.';
    expect(farkle.legalMoves(stateAfter({}))).toEqual([{ type: 'roll' }]);
    expect(refusalAfter({}, '', '!')).toEqual(illegal('farkle.throw', 'not-rolled', message));
    expect(refusalAfter({}, '', '12345')).toMatchObject({
      code: 'bad-faces',
      rule: 'farkle.throw',
    });
    const keeping = (keep) => farkle.diceToRoll(stateAfter({}), { type: 'roll', keep });
    expect(refusalOf(() => keeping([false, true]))).toEqual(
      illegal('farkle.throw', 'not-rolled', message),
    );
    expect(keeping([false, false])).toBe(6);
    expect(play({}, '155236').events).toEqual([
      {
        type: 'rolled',
        rule: 'farkle.throw',
        seat: 0,
        faces: [1, 5, 5, 2, 3, 6],
        thrown: [1, 5, 5, 2, 3, 6],
      },
    ]);
  });

  test('need not take all that scores, and throws the rest', () => {
    const { state, events } = play({}, '155236 1>54426 5>4442');
    expect(state).toMatchObject({
      turn: 0,
      faces: [4, 4, 4, 2],
      aside: [1, 5],
      turnPoints: 150,
      actionCount: 3,
    });
    const parts = [{ kind: 'singles', faces: [5], points: 50 }];
    expect(events).toEqual([
      { type: 'set-aside', rule: 'farkle.scoring', seat: 0, parts, points: 50, turnPoints: 150 },
      { type: 'rolled', rule: 'farkle.bank', seat: 0, faces: [4, 4, 4, 2], thrown: [4, 4, 4, 2] },
    ]);
    expect(refusalAfter({}, '155236', '1>1234')).toMatchObject({
      code: 'bad-faces',
      rule: 'farkle.bank',
    });
    expect(refusalAfter(OPEN, '155236', '1>123456').code).toBe('bad-faces');
  });

  test('cites the table for more than three alike', () => {
    expect(play({}, '222216 22221!').events[0].rule).toBe('farkle.table');
    expect(play({}, '666213 6661!').events[0].rule).toBe('farkle.scoring');
  });

  test('must set aside a die, and only dice that score', () => {
    expect(refusalAfter({}, '155236', '123456')).toEqual(
      illegal('farkle.keep', 'keeps-none', 'Set aside at least one die that scores.'),
    );
    const message = 'A 3 that is set aside does not score. Leave it out of keep.';
    expect(refusalAfter({}, '133236', '133!')).toEqual(
      illegal('farkle.keep', 'no-score', message, { face: 3, count: 2, idle: 2 }),
    );
    expect(refusalAfter(PRESETS.basic, '333316', '3333!').details.facts).toEqual({
      face: 3,
      count: 4,
      idle: 1,
    });
  });

  test('cannot add to a triple of an earlier throw', () => {
    const message = 'A 4 cannot be added to those of an earlier throw. Leave it out of keep.';
    expect(refusalAfter({}, '444236 444>412', '41!')).toEqual(
      illegal('farkle.one-throw', 'earlier-throw', message, { face: 4, count: 1, idle: 1 }),
    );
    expect(stateAfter({}, '444236 444>423').turn).toBe(1);
    expect(stateAfter(OPEN, '112346 11>1234 !').scores[0]).toBe(300);
  });

  test('has a keep for each die of the last throw', () => {
    const state = stateAfter({}, '155236 1>54426');
    expect(refusalOf(() => farkle.reduce(state, { type: 'bank', keep: [true] }))).toEqual(
      wrongLength('bad-action', 'keep', [5, 5], 'Array(1)'),
    );
  });

  test('banks its points, and passes left', () => {
    const { state, events } = play({ players: 3, first: 2 }, '155236 1>44426 444!');
    expect(state).toMatchObject({
      turn: 0,
      scores: [0, 0, 500],
      opened: [false, false, true],
      faces: [],
      aside: [],
      turnPoints: 0,
    });
    expect(events.slice(1)).toEqual([
      { type: 'banked', rule: 'farkle.bank', seat: 2, points: 500, score: 500 },
    ]);
    expect(refusalOf(() => farkle.reduce(state, { type: 'roll', seat: 2 }))).toMatchObject({
      code: 'out-of-turn',
      rule: 'farkle.bank',
    });
  });

  test('is lost to a farkle, which is shown until the next throw', () => {
    const { state, events } = play({ startingScores: 500 }, '155236 15>2346');
    expect(state).toMatchObject({
      turn: 1,
      scores: [500, 500],
      turnPoints: 0,
      farkles: [1, 0],
      lastFarkle: { seat: 0, faces: [2, 3, 4, 6] },
    });
    expect(events.slice(2)).toEqual([
      { type: 'farkled', rule: 'farkle.farkle', seat: 0, points: 150 },
    ]);
    expect(stateAfter({}, `${FARKLE} 155236`).lastFarkle).toBeNull();
  });

  test('goes on with all six after hot dice, or banks', () => {
    const { state, events } = play({}, '444236 444>115 115>523466');
    expect(state).toMatchObject({ aside: [], turnPoints: 650, faces: [5, 2, 3, 4, 6, 6] });
    expect(events[1]).toEqual({ type: 'hot-dice', rule: 'farkle.hot-dice', seat: 0 });
    expect(refusalAfter({}, '123456', '123456>1').rule).toBe('farkle.hot-dice');
    expect(stateAfter({}, '444236 444>115 !').scores[0]).toBe(650);
  });

  test('under forced hot dice, banks only by leaving a die', () => {
    const forced = { hotDice: 'forced' };
    const refusal = illegal(
      'farkle.hot-dice',
      'hot-dice',
      'With every die set aside, all must be thrown again.',
    );
    expect(refusalAfter(forced, '444236 444>115', '115!')).toEqual(refusal);
    expect(refusalAfter(forced, '223344', '!')).toEqual(refusal);
    expect(stateAfter(forced, '444236 444>115 !').scores[0]).toBe(600);
  });

  test('with a score for nothing, six such dice are hot dice, but five are a farkle', () => {
    expect(movesAfter(PRESETS.zilch, FARKLE)).toBe('223466! 223466>');
    expect(stateAfter(PRESETS.zilch, '123346 1>22346').turn).toBe(1);
  });

  test('needs the opening once, and the minimum always', () => {
    const message = 'A bank needs 500 points, so 50 are missing. Throw on.';
    expect(refusalAfter({ minimum: 300 }, '444536', '!')).toEqual(
      illegal('farkle.minimum', 'too-few-points', message, {
        points: 450,
        needed: 500,
        missing: 50,
      }),
    );
    expect(refusalAfter({ minimum: 550 }, '555236', '!').details.facts.needed).toBe(550);
    const opened = `555236 !, ${FARKLE}`;
    expect(stateAfter({ minimum: 300 }, `${opened}, 333246 !`).scores[0]).toBe(800);
    expect(refusalAfter({ minimum: 300 }, `${opened}, 115346`, '!').details.facts.needed).toBe(300);
  });

  test('lists every legal keep, with the most points first', () => {
    expect(movesAfter({}, '123346')).toBe('1>');
    expect(movesAfter({}, '444136')).toBe('4441! 4441> 444> 1>');
    expect(movesAfter({ ...OPEN, hotDice: 'forced' }, '444136 4441>51')).toBe('1! 5! 51> 1> 5>');
    expect(movesAfter(OPEN, '552346')).toBe('55! 5! 5! 55> 5> 5>');
  });

  test('changes no state that it is given', () => {
    let state = stateAfter({ threeFarkles: 500, target: 500 });
    for (const text of ['155236', '1>44426', '444!', FARKLE])
      state = farkle.reduce(deepFreeze(state), actionOf(state, text));
    expect(state.result.winners).toEqual([0]);
  });

  test('a move keeps its seat and its keep, and nothing else', () => {
    for (const move of [
      { type: 'bank' },
      { type: 'roll', keep: [true] },
      { type: 'roll', seat: 1, keep: [true] },
    ]) {
      expect(farkle.parseMove({ ...move, faces: [1] })).toStrictEqual(move);
    }
  });
});

describe('three farkles', () => {
  const rounds = (count) => `${FARKLE} `.repeat(2 * count);
  const rules = { threeFarkles: 500, startingScores: [100, 0] };

  test('cost each third time, even below zero, once a player has opened', () => {
    expect([2, 3, 5, 6].map((count) => stateAfter(rules, rounds(count)).scores)).toEqual([
      [100, 0],
      [-400, 0],
      [-400, 0],
      [-900, 0],
    ]);
    expect(play(rules, rounds(2) + FARKLE).events.at(-1)).toEqual({
      type: 'penalty',
      rule: 'farkle.three-farkles',
      seat: 0,
      points: 500,
      score: -400,
    });
  });

  test('must come in a row, and are free by default', () => {
    expect(stateAfter(rules, `${rounds(2)} 123346 !, ${rounds(2)} ${FARKLE}`).scores[0]).toBe(200);
    expect(play(OPEN, rounds(2) + FARKLE).events.at(-1).type).toBe('farkled');
  });
});

describe('the end', () => {
  const table = { players: 3, target: 1000, startingScores: 900 };
  const [FIFTY, HUNDRED, MORE] = ['523346 !', '123346 !', '153346 !'];

  test('gives each of the others one last turn, in which they can win', () => {
    const { state, events } = play(table, `${FIFTY}, ${HUNDRED}`);
    expect(state).toMatchObject({ finisher: 1, turn: 2 });
    expect(events.at(-1)).toEqual({
      type: 'last-turns',
      rule: 'farkle.end',
      seat: 1,
      seats: [2, 0],
    });
    const passed = play(table, `${FIFTY}, ${HUNDRED}, ${MORE}`);
    expect([passed.state.finisher, passed.events.at(-1).type]).toEqual([1, 'banked']);
    const end = play(table, `${FIFTY}, ${HUNDRED}, ${MORE}, ${FARKLE}`);
    expect(end.events.at(-1)).toEqual({
      type: 'game-over',
      rule: 'farkle.end',
      winners: [2],
      losers: [0, 1],
    });
    expect(farkle.legalMoves(end.state)).toEqual([]);
    expect(refusalOf(() => farkle.reduce(end.state, { type: 'roll' }))).toMatchObject({
      code: 'game-over',
      rule: 'farkle.end',
    });
  });

  test('of equal scores, the one reached first wins', () => {
    const over = (script) => play(table, script).events.at(-1);
    expect(over(`${FIFTY}, ${HUNDRED}, ${HUNDRED}, ${FIFTY}`)).toMatchObject({
      rule: 'farkle.ties',
      winners: [1],
    });
    expect(over(`${FIFTY}, ${HUNDRED}, ${MORE}, ${HUNDRED}`)).toMatchObject({
      rule: 'farkle.ties',
      winners: [2],
    });
  });

  test('with equal turns, comes before the starter would be next', () => {
    const equal = { ...table, ending: 'equal-turns', first: 1 };
    expect(play(equal, `${FARKLE}, ${HUNDRED}`).events.at(-1).seats).toEqual([0]);
    expect(stateAfter(equal, `${FARKLE}, ${HUNDRED}, ${MORE}`).result.winners).toEqual([0]);
    expect(stateAfter(equal, `${FARKLE}, ${FARKLE}, ${HUNDRED}`).turn).toBeNull();
  });

  test('can come at once', () => {
    expect(stateAfter({ ...table, ending: 'at-once' }, HUNDRED)).toMatchObject({
      turn: null,
      result: { winners: [0], losers: [1, 2] },
    });
  });
});
