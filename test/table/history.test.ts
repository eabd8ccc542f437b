import { describe, expect, test } from 'vitest';
import {
  acesKit,
  buncoKit,
  createTable,
  everestKit,
  farkleKit,
  horseKit,
  scriptedDice,
  seededDice,
} from '../../src/index.js';
import {
  facesOf,
  logOf,
  mendThrow,
  playAll,
  realTable,
  reopened,
  short,
  waitingOf,
} from './support.js';

const TWO = { players: ['Ann', 'Bo'], first: 0 };

describe('a mend', () => {
  const banks = '555234 bank 666234 bank 111234 bank 123456 bank';

  test('drops a bank after what is now a farkle, says so, and plays the rest', () => {
    const table = realTable(farkleKit, { opening: 0 }, banks);
    expect(mendThrow(table, 0, '664234')).toBeNull();
    expect(table.get().state.scores).toEqual([0, 600, 300, 1500]);
    expect(table.get().dropped.map(short)).toEqual(['0:bank']);
    expect(table.get()).toMatchObject({ waiting: [], canRedo: false });
    playAll(table, '555234');
    expect(table.get().dropped).toEqual([]);
  });

  test('leaves the later throws waiting for a choice, and one redo plays them all', () => {
    const table = realTable(farkleKit, { opening: 0 }, '664234 666234 bank 123456 bank');
    mendThrow(table, 0, '555234');
    expect(waitingOf(table)).toEqual(['1:666234', '1:bank', '2:123456', '2:bank']);
    expect(table.get().canRedo).toBe(false);
    playAll(table, 'bank').redo();
    expect(table.get().state.scores).toEqual([500, 600, 1500, 0]);
  });

  test('does not count a waiting throw twice when it is typed again, in any order', () => {
    const table = realTable(farkleKit, { opening: 0 }, '664234 666234 bank 123456 bank');
    mendThrow(table, 0, '555234');
    playAll(table, 'bank 234666 bank');
    expect(waitingOf(table)).toEqual(['2:123456', '2:bank']);
    table.redo();
    expect(table.get().state.scores).toEqual([500, 600, 1500, 0]);
  });

  test('that is mended back plays what the first left waiting, but not what was undone', () => {
    const table = realTable(farkleKit, { opening: 0 }, '664234 666234 bank 123456');
    table.undo();
    mendThrow(table, 0, '555234');
    mendThrow(table, 0, '664234');
    expect(logOf(table)).toEqual(['0:664234', '1:666234', '1:bank']);
    expect(waitingOf(table)).toEqual(['2:123456']);
  });

  test('of a throw in Everest drops its cross, and keeps the later turns', () => {
    const table = realTable(everestKit, TWO, '123 cross:6 444 cross:12');
    mendThrow(table, 0, '111');
    expect(table.get().dropped).toEqual([{ type: 'cross', seat: 0, numbers: [6] }]);
    playAll(table, 'cross:3').redo();
    expect(logOf(table)).toEqual(['0:111', '0:cross', '1:444', '1:cross']);
  });

  test('changes a cross in Everest', () => {
    const table = realTable(everestKit, TWO, '123 cross:6 444 cross:12');
    expect(table.mend(1, { type: 'cross', numbers: [5] })).toBeNull();
    const [ann, bo] = table.get().state.sheets;
    expect([ann.left[4], ann.left[5], bo.left[11]]).toEqual([1, 2, 1]);
  });

  test('leaves throws waiting from one that does not fit, to be skipped one by one', () => {
    const table = realTable(farkleKit, { opening: 0 }, '555234 ^012 155 bank 666234 bank');
    mendThrow(table, 0, '664234');
    expect(waitingOf(table)).toEqual(['0:155', '0:bank', '1:666234', '1:bank']);
    table.skip();
    expect(table.get().dropped.map(short)).toEqual(['0:bank']);
    table.redo();
    expect(table.get().state.scores).toEqual([0, 600, 0, 0]);
  });

  test('keeps typed dice for their own player', () => {
    const table = realTable(farkleKit, { opening: 0 }, '664234');
    table.enter([1, 5]);
    mendThrow(table, 0, '555234');
    expect(table.get()).toMatchObject({ person: 0, draft: { faces: [] } });
    playAll(table, 'bank');
    expect(table.get()).toMatchObject({ person: 1, draft: { faces: [1, 5] } });
  });

  test('says beforehand that another player would buy', () => {
    const options = { ...TWO, playUntil: 'buyer', horsesToWin: 1 };
    const table = realTable(horseKit, options, '66623 stand 55523');
    const before = table.get();
    const preview = table.previewMend(0, { type: 'roll', faces: facesOf('44423') });
    const ends = (happenings) =>
      happenings.flatMap(({ event }) => (event.type === 'game-over' ? [event.losers] : []));
    expect([ends(preview.removed), ends(preview.added)]).toEqual([[[1]], [[0]]]);
    expect(preview).toMatchObject({ dropped: [], waiting: [], state: { result: { losers: [0] } } });
    expect(table.get()).toBe(before);
    expect(table.previewMend(0, before.log[0].action)).toMatchObject({ removed: [], added: [] });
  });

  test.each([
    [2, null, 'bad-options'],
    [-1, null, 'bad-options'],
    [0, { type: 'roll', faces: [1, 2] }, 'bad-faces'],
    [0, { type: 'roll' }, 'bad-faces'],
    [0, { type: 'roll', seat: 1, faces: [1, 2, 3, 4, 5] }, 'out-of-turn'],
    [1, { type: 'stand', faces: [1] }, 'bad-faces'],
    [0, undefined, 'bad-options'],
  ])('at %i to %j is refused, and changes nothing', (index, action, code) => {
    const table = realTable(horseKit, TWO, '66623 stand');
    const before = table.get();
    expect(table.mend(index, action).code).toBe(code);
    expect(table.previewMend(index, action)).toMatchObject({ ok: false, refusal: { code } });
    expect(table.get()).toBe(before);
  });

  test('with dice on the screen gives a computer the throws that it had', () => {
    const dice = scriptedDice(facesOf('664234' + '666234'));
    const table = createTable(farkleKit, { ...TWO, opening: 0 }, { dice, bots: [null, 'easy'] });
    table.play('roll');
    table.playBot();
    mendThrow(table, 0, '555234');
    table.play('bank');
    expect(table.playBot()).toBeNull();
    expect(logOf(table)).toEqual(['0:555234', '0:bank', '1:666234']);
  });
});

describe('undo', () => {
  test('and a forgotten roll leave the next real throw waiting', () => {
    const table = realTable(horseKit, TWO, '66123 ^01 654');
    table.undo();
    playAll(table, '^01 112');
    expect(waitingOf(table)).toEqual(['0:654']);
    table.redo();
    expect(logOf(table)).toEqual(['0:66123', '0:112', '0:654']);
  });

  test('and redo bring back the same faces, while a new move draws new ones', () => {
    const twin = seededDice(7);
    const table = createTable(horseKit, TWO, { dice: seededDice(7) });
    table.play('roll');
    table.undo();
    table.redo();
    expect(table.get().state.faces).toEqual(twin.roll(5));
    table.undo();
    table.play('roll');
    expect(table.get()).toMatchObject({ state: { faces: twin.roll(5) }, waiting: [] });
  });

  test("takes back the computers' replies with a move, and redo plays them again", () => {
    const settings = { dice: scriptedDice(Array(20).fill(3)), bots: ['easy', null, 'easy'] };
    const table = createTable(acesKit, { players: 3 }, settings);
    table.playBot();
    expect(table.get().canUndo).toBe(false);
    table.play('roll');
    table.playBot();
    table.playBot();
    table.undo();
    expect(table.get()).toMatchObject({ person: 1, computer: null, log: { length: 1 } });
    table.redo();
    expect(table.get()).toMatchObject({ waiting: [], log: { length: 4 } });
  });

  test('with nothing to take back, like redo and skip with nothing waiting, changes nothing', () => {
    const table = realTable(horseKit, TWO);
    const before = table.get();
    table.undo();
    table.redo();
    table.skip();
    expect(table.get()).toBe(before);
  });
});

describe('with totals in place of dice', () => {
  const sheet = 'total:500 total:0 total:650';

  test('a total is never dropped, but waits as a throw does', () => {
    const table = realTable(farkleKit, { totals: true }, sheet);
    table.mend(0, null);
    expect(table.get()).toMatchObject({ dropped: [], waiting: { length: 2 } });
    playAll(table, 'total:550 total:0').redo();
    expect(table.get()).toMatchObject({ state: { scores: [550, 0, 650, 0] }, waiting: [] });
  });

  test("Bunco's tables report in any order", () => {
    const table = realTable(buncoKit, { players: 8, totals: true });
    expect(table.play({ type: 'result', table: 1, winners: 1 })).toBeNull();
    expect(table.play({ type: 'result', table: 0, winners: 0 })).toBeNull();
    expect(table.mend(0, { type: 'result', table: 1, winners: 0 })).toBeNull();
    expect(table.get().state.wins).toEqual([1, 0, 1, 0, 1, 0, 1, 0]);
  });
});

describe('what is typed anew after an undo', () => {
  const result = (table, winners, more?) => ({ type: 'result', table, winners, ...more });
  const report = (table, ...results) => {
    for (const [at, winners] of results) expect(table.play(result(at, winners))).toBeNull();
    return table;
  };
  const evening = (...results) =>
    report(realTable(buncoKit, { players: 8, totals: true }), ...results);

  test('replaces a total, and says so', () => {
    const table = realTable(farkleKit, { ...TWO, totals: true }, 'total:5000');
    table.undo();
    playAll(table, 'total:500');
    expect(table.get().dropped).toEqual([{ type: 'total', seat: 0, numbers: [5000] }]);
    playAll(table, 'total:600').redo();
    expect(table.get()).toMatchObject({ state: { scores: [500, 600] }, waiting: [] });
  });

  test('replaces only the total of its own turn, though a later one is alike, also once saved', () => {
    const first = realTable(farkleKit, { ...TWO, totals: true }, 'total:5000 total:600 total:500');
    for (let count = 0; count < 3; count++) first.undo();
    const table = playAll(reopened(farkleKit, first), 'total:500 total:600');
    expect(table.get().dropped).toEqual([]);
    table.redo();
    expect(table.get()).toMatchObject({ state: { scores: [1000, 600] }, waiting: [] });
  });

  test("replaces the result of its own table, and no other's", () => {
    const table = evening([0, 0]);
    table.undo();
    report(table, [1, 0]);
    expect(table.get().canRedo).toBe(true);
    report(table, [0, 1]).redo();
    expect(table.get()).toMatchObject({ state: { wins: [0, 1, 0, 1, 1, 0, 1, 0] }, waiting: [] });
  });

  test('replaces a real throw once the turn is over, and leaves later turns waiting', () => {
    const table = realTable(farkleKit, { ...TWO, opening: 0 }, '111234 bank 664234 555234');
    for (let count = 0; count < 4; count++) table.undo();
    playAll(table, '123466 bank');
    expect(table.get().dropped.map(short)).toEqual(['0:111234', '0:bank']);
    table.redo();
    expect(table.get().state.scores).toEqual([100, 0]);
    expect(waitingOf(table)).toEqual(['0:555234']);
  });

  test('replaces a real throw that redo leaves no room for', () => {
    const table = realTable(horseKit, TWO, '66123 ^01 654 111');
    table.undo();
    table.undo();
    playAll(table, '^01 112').redo();
    expect(table.get().dropped.map(short)).toEqual(['0:111']);
    expect(waitingOf(table)).toEqual([]);
  });

  test('or after a mend that seats others at a table, replaces the result that waits for its people', () => {
    const table = evening([0, 0], [1, 0], [0, 0], [1, 1]);
    table.mend(0, result(0, 1));
    expect(table.get()).toMatchObject({
      state: { round: 2, wins: [0, 1, 0, 1, 1, 0, 1, 0] },
      waiting: [result(0, 0), result(1, 1)],
      canRedo: false,
    });
    expect(reopened(buncoKit, table).get().canRedo).toBe(false);
    expect(report(table, [0, 1], [1, 0]).get().waiting).toEqual([]);
  });
});

describe('in Bunco', () => {
  const EIGHT = { players: 8 };

  test('real throws stay with their table, also after undo, until another is picked', () => {
    const table = realTable(buncoKit, EIGHT);
    table.select({ seat: 4 });
    playAll(table, '123 234 235');
    table.select({ seat: 0 });
    playAll(table, '145');
    expect(logOf(table)).toEqual(['4:123', '4:234', '5:235', '0:145']);
    table.undo();
    table.undo();
    expect(table.get().person).toBe(5);
  });

  test('dice on the screen go to the next table once a turn is over', () => {
    const table = createTable(buncoKit, EIGHT, { dice: scriptedDice(facesOf('123234235234')) });
    playAll(table, 'roll roll roll roll');
    expect(logOf(table)).toEqual(['0:123', '0:234', '4:235', '1:234']);
  });

  test('computers at other tables wait while a person can redo', () => {
    const bots = [null, ...Array(7).fill('easy')];
    const table = createTable(buncoKit, EIGHT, { dice: scriptedDice(facesOf('123124')), bots });
    playAll(table, 'roll');
    expect(table.get()).toMatchObject({ person: 0, computer: 4 });
    playAll(table, 'roll').undo();
    expect(table.get()).toMatchObject({ person: 0, computer: null, canRedo: true });
  });
});
