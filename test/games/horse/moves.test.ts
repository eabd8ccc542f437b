import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { horse, scriptedDice } from '../../../src/index.js';
import { horseGames } from '../../support/games.js';
import { outOfRange, wrongChoice, wrongLength } from '../../support/refusals.js';
import { actionOf, oneRollEach, playHorse } from '../../support/table.js';

const rollOff = playHorse({ first: null }).state;
const unrolled = playHorse({}).state;
const rolled = playHorse({}, '22345').state;
const locked = playHorse({ lockKept: true }, '22345 --3-5').state;
const over = playHorse({ horsesToWin: 1 }, oneRollEach('66666', '22345', '22345')).state;

const keepOf = (number) => [1, 2, 4, 8, 16].map((bit) => Math.floor(number / bit) % 2 === 1);
const rollOf = (number) =>
  number === 0 ? { type: 'roll' } : { type: 'roll', keep: keepOf(number) };
const EVERY_MOVE = [
  { type: 'stand' },
  ...Array.from({ length: 32 }, (_, number) => rollOf(number)),
];

describe('legalMoves', () => {
  test('before a first roll there is only that roll, and after the end nothing', () => {
    expect([rollOff, unrolled, over].map(horse.legalMoves)).toStrictEqual([
      [rollOf(0)],
      [rollOf(0)],
      [],
    ]);
  });

  test('stand comes first, then the rolls by keep as a binary number, first die lowest', () => {
    expect(horse.legalMoves(rolled)).toStrictEqual(EVERY_MOVE.slice(0, -1));
    expect(horse.legalMoves(locked)).toStrictEqual([
      { type: 'stand' },
      ...[11, 15, 27].map(rollOf),
    ]);
  });

  test("one caller cannot spoil another's moves", () => {
    const moves = horse.legalMoves(rolled);
    Reflect.set(moves[0], 'type', 'spoilt');
    Reflect.set(moves[2], 'type', 'spoilt');
    Reflect.set(moves[2].keep, 0, false);
    Reflect.set(moves, 'length', 0);
    expect(horse.legalMoves(rolled)).toStrictEqual(EVERY_MOVE.slice(0, -1));
  });

  test('they are exactly the moves that are accepted', () => {
    fc.assert(
      fc.property(horseGames, fc.nat(), ({ states }, from) => {
        for (const state of states.slice(from % states.length).slice(0, 3)) {
          const accepted = EVERY_MOVE.filter((move) => {
            const dice =
              state.phase === 'roll-off' ? 1 : 5 - (move.keep?.filter(Boolean).length ?? 0);
            return horse.step(state, {
              ...move,
              faces: Array(move.type === 'roll' ? dice : 0).fill(4),
            }).ok;
          });
          expect(horse.legalMoves(state)).toEqual(accepted);
        }
      }),
      { numRuns: 50 },
    );
  });
});

describe('keep', () => {
  test('parseMove copies it from a roll, and drops every field it does not know', () => {
    const keep = keepOf(5);
    expect(horse.parseMove({ type: 'roll', keep, faces: [6] })).toStrictEqual({
      type: 'roll',
      keep,
    });
    expect(horse.parseMove({ type: 'roll', keep, seat: 1 })).toStrictEqual({
      type: 'roll',
      keep,
      seat: 1,
    });
    expect(horse.parseMove({ type: 'roll', keep: undefined })).toStrictEqual({ type: 'roll' });
    expect(horse.parseMove({ type: 'stand', keep: [] })).toStrictEqual({ type: 'stand' });
    expect(horse.parseMove({ type: 'roll', keep }).keep).not.toBe(keep);
  });

  test('act throws only the dice that are not kept', () => {
    const action = horse.act(rolled, rollOf(5), scriptedDice([6, 1, 6, 4]));
    expect(action).toStrictEqual({ ...rollOf(5), seat: 0, faces: [6, 1, 6] });
  });

  test.each([
    [rollOff, '4'],
    [unrolled, '66321'],
    [rolled, '66321'],
  ])('all false is the same as none: %#', (state, text) => {
    const step = horse.step(state, { ...actionOf(text), keep: keepOf(0) });
    expect(step).toStrictEqual({ ...horse.step(state, actionOf(text)), ok: true });
  });

  test.each([
    [[true, true], wrongLength('bad-action', 'keep', [5, 5], 'Array(2)')],
    [Array(6).fill(true), wrongLength('bad-action', 'keep', [5, 5], 'Array(6)')],
    ['11000', wrongLength('bad-action', 'keep', [5, 5], '"11000"')],
    [null, wrongLength('bad-action', 'keep', [5, 5], 'null')],
    [[true, true, true, true, 0], wrongChoice('bad-action', 'keep', [true, false], '0')],
    [new Array(5), wrongChoice('bad-action', 'keep', [true, false], 'undefined')],
  ])('%j is malformed', (keep, refusal) => {
    expect(horse.step(rolled, { type: 'roll', keep, faces: [1] }).refusal).toEqual(refusal);
  });
});

describe('refusals', () => {
  test.each([
    [
      'roll-off',
      rollOff,
      ['stand', '-1234'],
      'horse.roll-off',
      'In the roll-off you throw one die, and cannot keep or stand.',
    ],
    [
      'not-rolled',
      unrolled,
      ['stand', '-1234'],
      'horse.rolls',
      'Roll all five dice before you keep any or stand.',
    ],
    [
      'keeps-all',
      rolled,
      ['-----'],
      'horse.pick-up',
      'A roll throws at least one die. To keep all five, stand.',
    ],
    [
      'locked',
      locked,
      ['12345', '---4-'],
      'horse.pick-up',
      'With lockKept, you must keep every die that you have set aside.',
    ],
  ])('an illegal move has the reason %s', (reason, state, texts, rule, message) => {
    const refusal = { code: 'illegal-move', rule, message, details: { reason, seat: 0 } };
    for (const text of texts) expect(horse.step(state, actionOf(text)).refusal).toEqual(refusal);
  });

  test('an action is checked for its shape, the end, the turn, its legality and then its faces', () => {
    const action = { type: 'roll', seat: 1, keep: keepOf(31), faces: [7] };
    const attempts = [
      [over, { ...action, keep: [true] }],
      [over, action],
      [rolled, action],
      [rolled, { ...action, seat: 0 }],
      [rolled, { ...action, seat: 0, keep: keepOf(30) }],
    ];
    const codes = attempts.map(([state, each]) => horse.step(state, each).refusal.code);
    expect(codes).toEqual(['bad-action', 'game-over', 'out-of-turn', 'illegal-move', 'bad-faces']);
  });

  test('the turn and the end cite the rule that applies', () => {
    const bought = playHorse(
      { players: 2, horsesToWin: 1, playUntil: 'buyer' },
      '66666 stand 22345',
    );
    const rule = (state) => horse.step(state, { type: 'stand', seat: 99 }).refusal.rule;
    expect([rollOff, rolled, over, bought.state].map(rule)).toEqual([
      'horse.roll-off-order',
      'horse.direction',
      'horse.win',
      'horse.buyer',
    ]);
  });

  test.each([
    [
      rollOff,
      actionOf('12345'),
      wrongLength('bad-faces', 'faces', [1, 1], 'Array(5)', 'horse.roll-off'),
    ],
    [
      rolled,
      { ...rollOf(3), faces: [2, 2, 6, 6, 6] },
      wrongLength('bad-faces', 'faces', [3, 3], 'Array(5)', 'horse.rolls'),
    ],
    [
      rolled,
      { type: 'stand', faces: [6] },
      wrongLength('bad-faces', 'faces', [0, 0], 'Array(1)', 'horse.rolls'),
    ],
    [unrolled, actionOf('12340'), outOfRange('bad-faces', 'face', [1, 6], '0', 'horse.rolls')],
    [unrolled, { type: 'hold' }, wrongChoice('bad-action', 'type', ['roll', 'stand'], '"hold"')],
  ])('wrong action %# is told what was expected', (state, action, refusal) => {
    expect(horse.step(state, action).refusal).toEqual(refusal);
  });
});
