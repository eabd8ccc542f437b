import { describe, expect, test } from 'vitest';
import {
  acesKit,
  buncoKit,
  createTable,
  defineKit,
  everestKit,
  farkleKit,
  horseKit,
  lcr,
  lcrKit,
  loadedDice,
  mafiaKit,
  referee,
  replay,
  seededDice,
} from '../../src/index.js';
import { logOf, mendThrow, NAMES, playAll, realTable, waitingOf } from './support.js';

describe('leaving', () => {
  test('stays in the log, which undo, redo and mends reach past', () => {
    const table = realTable(lcrKit, {}, '411 111');
    expect(table.leave([0])).toBeNull();
    playAll(table, '611');
    expect(logOf(table)).toEqual(['0:411', '1:111', 'leave Ann', '1:611']);
    expect(table.get().state).toMatchObject({ players: ['Bo', 'Cy', 'Dee'], chips: [5, 2, 3] });

    mendThrow(table, 0, '111');
    expect(table.get().state.chips).toEqual([4, 2, 3]);
    table.undo();
    table.undo();
    expect(table.get().state.players).toEqual(NAMES);
    expect(waitingOf(table)).toEqual(['leave Ann', '2:611']);
    table.redo();
    table.redo();
    expect(table.get().state.chips).toEqual([4, 2, 3]);
  });

  test.each([
    ['LCR', lcrKit, '551', { counts: { chips: [1, 3, 3] }, totals: { centre: 2 } }],
    ['Aces', acesKit, '11333', { counts: { dice: [3, 5, 5] }, totals: { centre: 2 } }],
    ['Mafia Dice', mafiaKit, '11333', { counts: { dice: [3, 5, 5] }, totals: { out: 2 } }],
  ])('%s loses only what the leaver holds', (_, kit, thrown, view) => {
    const table = realTable(kit, {}, thrown);
    expect(table.leave([2])).toBeNull();
    expect(table.get()).toMatchObject({ view, canUndo: true, log: { length: 2 } });
  });

  test('Farkle keeps runs of farkles', () => {
    const table = realTable(farkleKit, { opening: 0, threeFarkles: 500 }, '664234 664234');
    table.leave([2]);
    expect(table.get().state.farkles).toEqual([1, 1, 0]);
  });

  test('Farkle in the last turns lets them go on', () => {
    const options = { opening: 0, startingScores: [9900, 0, 0, 0] };
    const table = realTable(farkleKit, options, '555234 bank');
    expect(table.leave([2])).toBeNull();
    playAll(table, '664234');
    expect(table.get().state.result).toBeNull();
    playAll(table, '664234');
    expect(table.get().state.result.winners).toEqual([0]);
  });

  test('Bunco keeps the seat, as a ghost', () => {
    const table = realTable(buncoKit, {}, '234');
    expect(table.leave([1])).toBeNull();
    playAll(table, '235 236');
    expect(logOf(table)).toEqual(['0:234', 'leave Bo', '1:235', '2:236']);
    expect(table.get().state.rules.ghosts).toEqual([1]);
  });

  test('Bunco loses nothing of the round under way, however many leave', () => {
    const table = realTable(buncoKit, { players: 8, totals: true, startingRound: 4 }, '412');
    table.play({ type: 'result', table: 1, winners: 0, buncos: [5] });
    const { counts } = table.get().view;
    expect([table.leave([1]), table.leave([2])]).toEqual([null, null]);
    expect(table.get().view.counts).toEqual(counts);
    table.play({ type: 'result', table: 0, winners: 0 });
    const { state } = table.get();
    expect(state).toMatchObject({
      rules: { ghosts: [1, 2] },
      wins: [1, 0, 1, 0, 1, 0, 1, 0],
      buncos: [0, 0, 0, 0, 0, 1, 0, 0],
    });
    expect(replay(buncoKit.game, table.record()).state).toEqual(state);
  });

  test('that is refused, like joining, is explained by its cause', () => {
    const why = (table, refusal) => referee.explain(refusal, table.get().state);
    const three = { players: 3, playUntil: 'buyer', horsesToWin: 1, startingHorses: [1, 0, 0] };
    const [bar, lcrs, bunco, bare] = [
      realTable(horseKit, three),
      realTable(lcrKit, {}),
      realTable(buncoKit, { ghosts: [3] }),
      realTable(defineKit({ game: lcr }), {}),
    ];
    expect(why(bar, bar.leave([1]))).toBe('At least two players who still lack horses must stay.');
    expect(why(lcrs, lcrs.leave([0, 1, 2]))).toBe('At least 2 players must stay.');
    expect(why(bunco, bunco.leave([0, 1, 2, 3]))).toBe('At least one player must stay.');
    expect(why(bunco, bunco.join('Eve'))).toMatch(/^Nobody can join alone/);
    expect(why(bare, bare.leave([0]))).toMatch(/^Nobody can leave or join/);
  });

  test('leaves computers, dice, typed faces and waiting throws with their players', () => {
    const dice = [seededDice(1), 'real', 'real', seededDice(2)];
    const bots = [null, null, null, 'hard'];
    const table = createTable(lcrKit, { players: NAMES, first: 1 }, { dice, bots });
    playAll(table, '111 411').undo();
    table.enter([5]);
    table.leave([0]);
    expect(table.get()).toMatchObject({
      bots: [null, null, 'hard'],
      real: [true, true, false],
      person: 1,
      draft: { faces: [5] },
    });
    expect(waitingOf(table)).toEqual(['1:411']);
  });

  test('plays the round under way again, and starts the record anew', () => {
    const table = realTable(horseKit, { first: 0 }, '66623 stand');
    table.leave([3]);
    playAll(table, '12346');
    expect(logOf(table)).toEqual(['0:66623', '0:stand', 'leave Dee', '0:12346']);
    expect(replay(horseKit.game, table.record()).state).toEqual(table.get().state);
  });

  test('is refused if too few would be left, for no seat, and by a kit with no carryOn', () => {
    const table = realTable(lcrKit, {});
    expect(table.leave([0, 1, 2]).rule).toBe('table.leaving');
    expect(table.leave([4]).code).toBe('bad-options');
    expect(table.leave(1).code).toBe('bad-options');
    expect(table.leave([])).toBeNull();
    expect(table.get().log).toEqual([]);
    expect(realTable(defineKit({ game: lcr }), {}).leave([0]).code).toBe('unsupported');
  });
});

describe('joining', () => {
  test('gives the last seat what the others began with, also after someone has left', () => {
    const table = realTable(acesKit, { startingDice: 3 }, '233');
    table.leave([3]);
    expect(table.join('Eve')).toBeNull();
    expect(table.get()).toMatchObject({
      state: { players: ['Ann', 'Bo', 'Cy', 'Eve'], dice: [2, 4, 3, 3], turn: 1 },
      real: [true, true, true, true],
    });
    table.undo();
    expect(table.get().state.players).toEqual(['Ann', 'Bo', 'Cy']);
  });

  test('gives no points in Farkle, and the opening to make', () => {
    const table = realTable(farkleKit, {}, '555234 bank');
    expect(table.join('Eve')).toBeNull();
    expect(table.get().state).toMatchObject({
      scores: [500, 0, 0, 0, 0],
      opened: [true, false, false, false, false],
    });
  });

  test('gives a clean sheet in Everest', () => {
    const table = realTable(everestKit, {}, '123 cross:6');
    table.join('Eve');
    expect(table.get().view.counts.open).toEqual([23, 24, 24, 24, 24]);
  });

  test.each(['ann', '', 7])('as %j is refused', (name) => {
    const table = realTable(lcrKit, {});
    expect(table.join(name).details.field).toBe('players');
    expect(table.save().players).toHaveLength(4);
  });
});

test('a new name holds in the whole log, and keeps the marks', () => {
  const table = realTable(horseKit, { first: 0 }, '66623 ^01');
  expect(table.rename(0, 'Anna')).toBeNull();
  expect(table.get().log[0].state.players[0]).toBe('Anna');
  expect(table.get().dice.map(({ marked }) => marked)).toEqual([true, true, false, false, false]);
  expect(table.rename(0, 'BO').details.reason).toBe('same-name');
  expect(table.rename(0, ' ').details.reason).toBe('name');
});

test('a seat can be handed to a computer and back', () => {
  const table = realTable(horseKit, { first: 0 }, '12346');
  expect(table.setBot(0, () => ({ type: 'stand' }))).toBeNull();
  expect(table.get()).toMatchObject({ person: null, computer: 0, buttons: [] });
  table.playBot();
  expect(logOf(table)).toEqual(['0:12346', '0:stand']);
  table.setBot(0, null);
  expect(table.get().bots).toEqual([null, null, null, null]);
  expect(table.setBot(0, 'grandmaster').code).toBe('bad-options');
});

test('each seat throws its own dice, which can be changed', () => {
  const always = (face) =>
    loadedDice(
      Array(6)
        .fill(0)
        .with(face - 1, 1),
      seededDice(1),
    );
  const table = createTable(lcrKit, { players: 3 }, { dice: [1, 2, 3].map(always) });
  playAll(table, 'roll roll roll');
  expect(table.setDice('real')).toBeNull();
  playAll(table, '123');
  expect(logOf(table)).toEqual(['0:111', '1:222', '2:333', '0:123']);
  expect(table.setDice(['real']).code).toBe('bad-options');
});
