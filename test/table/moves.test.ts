import { describe, expect, test, vi } from 'vitest';
import {
  acesKit,
  createTable,
  everestKit,
  farkleKit,
  horse,
  horseKit,
  kits,
  mafiaKit,
  scriptedDice,
  seededDice,
} from '../../src/index.js';
import { refusalOf } from '../support/values.js';
import { logOf, playAll, realTable } from './support.js';

const TWO = { players: ['Ann', 'Bo'], first: 0 };
const marksOf = (table, field = 'marked') =>
  table
    .get()
    .dice.map((die) => Number(die[field]))
    .join('');

test.each(kits.map((kit) => [kit.game.id, kit]))('%s is played to its end by buttons', (_, kit) => {
  const players = kit.players.min;
  const table = createTable(kit, { players }, { dice: seededDice(1), bots: [null, 'easy'] });
  while (!table.get().state.result) {
    const { state, computer } = table.get();
    if (computer !== null) expect(table.playBot()).toBeNull();
    else {
      const wanted = kit.bot('easy')(state);
      table.select(wanted);
      const { move, refusal } = table
        .get()
        .buttons.find(
          ({ move }) => move.type === wanted.type && `${move.numbers}` === `${wanted.numbers}`,
        );
      expect([refusal, table.play(move)]).toEqual([null, null]);
    }
  }
  expect(table.get()).toMatchObject({ person: null, computer: null, buttons: [] });
  expect(table.play('roll').code).toBe('game-over');
});

describe('the move being put together', () => {
  test('keeps the tapped dice, which stay marked for the next roll', () => {
    const table = realTable(horseKit, TWO, '61623 ^024 ^4');
    expect(table.get().buttons).toMatchObject([
      { move: { type: 'stand' }, dice: 0, refusal: null },
      { move: { type: 'roll', keep: [true, false, true, false, false] }, dice: 3, refusal: null },
    ]);
    playAll(table, '456');
    expect([marksOf(table), marksOf(table, 'locked')]).toEqual(['10100', '00000']);
    playAll(table, '^134');
    expect(table.get().buttons[1].refusal.rule).toBe('horse.pick-up');
  });

  test('cannot free a locked die, or mark one where nothing is kept', () => {
    const table = realTable(horseKit, { ...TWO, lockKept: true }, '61623 ^02 456 ^09');
    expect([marksOf(table), marksOf(table, 'locked')]).toEqual(['10100', '10100']);
    expect(marksOf(realTable(everestKit, TWO, '123 ^0'))).toBe('000');
  });

  test("takes a hint's marks, and a whole move is played as it is given", () => {
    const table = realTable(horseKit, TWO, '61623 ^02 456');
    table.select({ type: 'roll' });
    expect(marksOf(table)).toBe('00000');
    table.toggle(0);
    expect(table.play({ type: 'roll' }, [1, 2, 3, 4, 6])).toBeNull();
  });

  test('shows what the marks score, and what a bank would make', () => {
    const table = realTable(farkleKit, { opening: 0 }, '155234');
    expect(table.get().draft.points).toBeNull();
    playAll(table, '^01');
    expect(table.get().draft.points).toBe(150);
    expect(table.get().buttons[0].events.at(-1)).toMatchObject({ type: 'banked', points: 150 });
  });

  test('has a button for each choice of numbers, and plays those that are chosen', () => {
    const table = realTable(everestKit, { ...TWO, crossing: 'one' }, '112');
    expect(
      table
        .get()
        .buttons.flatMap(({ move }) => move.numbers)
        .sort(),
    ).toEqual([1, 2, 3, 4]);
    table.select({ numbers: [3] });
    expect(table.get().draft.numbers).toEqual([3]);
    playAll(table, 'cross');
    expect(table.get().state.lastThrow.crossed).toEqual([3]);
    expect(table.get().draft.numbers).toEqual([]);
  });

  test('throws the typed faces once they are all there', () => {
    const table = realTable(horseKit, TWO);
    table.enter([6, 6]);
    expect(table.play('roll').code).toBe('bad-faces');
    expect(table.enter([6, 7]).code).toBe('bad-faces');
    table.enter([...table.get().draft.faces, 1, 2, 3]);
    playAll(table, 'roll');
    expect([logOf(table), table.get().draft.faces]).toEqual([['0:66123'], []]);
  });
});

describe('bad play', () => {
  test.each([
    ['stand', undefined, 'illegal-move'],
    ['dance', undefined, 'bad-action'],
    [null, undefined, 'bad-action'],
    [{ type: 'roll', seat: 1 }, undefined, 'out-of-turn'],
    ['roll', [6, 6, 6, 6, 6], 'bad-faces'],
    [{ type: 'roll', faces: [6, 6, 6, 6, 6] }, undefined, 'bad-faces'],
  ])('%j with %j is returned, draws no die and tells no listener', (move, faces, code) => {
    const [roll, listener] = [vi.fn(), vi.fn()];
    const table = createTable(horseKit, TWO, { dice: { roll } });
    const before = table.get();
    table.subscribe(listener);
    expect(table.play(move, faces).code).toBe(code);
    expect(table.get()).toBe(before);
    expect([roll.mock.calls.length, listener.mock.calls.length]).toEqual([0, 1]);
  });

  test("a person's press does not move for a computer", () => {
    const table = createTable(horseKit, TWO, { dice: 'real', bots: ['easy'] });
    expect(table.play('roll')).toMatchObject({
      code: 'out-of-turn',
      details: { seat: 1, turn: 0 },
    });
    expect(table.enter([1]).code).toBe('out-of-turn');
    expect(table.playBot({ type: 'stand' }).code).toBe('illegal-move');
    expect(table.playBot({ type: 'roll' })).toBeNull();
    expect(table.get().state.faces).toHaveLength(5);
  });

  test('dice that run out are a refusal, but an error in a source is not hidden', () => {
    const playWith = (dice) => createTable(horseKit, TWO, { dice }).play('roll');
    expect(playWith(scriptedDice([1])).code).toBe('dice-exhausted');
    expect(() => playWith({ roll: () => JSON.parse('') })).toThrow(SyntaxError);
  });
});

test.each([
  [horse, {}, 'kit'],
  [horseKit, { bot: 'easy' }, 'bot'],
  [horseKit, { bots: 'easy' }, 'bots'],
  [horseKit, { bots: [null, null, 'easy'] }, 'bots'],
  [horseKit, { bots: ['best'] }, 'bots'],
  [horseKit, { dice: 'loaded' }, 'dice'],
  [horseKit, { dice: ['real'] }, 'dice'],
])('wrong settings are thrown: %#', (kit, settings, field) => {
  const refusal = refusalOf(() => createTable(kit, TWO, settings));
  expect(refusal).toMatchObject({ code: 'bad-options', details: { field } });
});

test.each([
  ['Aces', acesKit, {}, '13346', { seat: 0, faces: [1, 3, 3, 4, 6] }],
  ['Aces with a throw to come', acesKit, { keepRolling: true }, '13346', null],
  ['Mafia Dice', mafiaKit, {}, '13346', { seat: 0, faces: [1, 3, 3, 4, 6] }],
  ['Everest', everestKit, {}, '123 cross:6', { seat: 0, faces: [1, 2, 3] }],
  ['Everest with a cross to come', everestKit, {}, '123 cross:6 444', null],
])(
  'the view of %s has the turn that has just ended, if one has',
  (_, kit, options, script, turn) => {
    expect(realTable(kit, options, script).get().view.lastTurn).toEqual(turn);
  },
);
