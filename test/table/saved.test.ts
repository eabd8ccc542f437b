import { describe, expect, test } from 'vitest';
import {
  createTable,
  cryptoDice,
  horseKit,
  lcrKit,
  loadedDice,
  openTable,
  recordOf,
  RuleError,
  scriptedDice,
  seededDice,
} from '../../src/index.js';
import { refusalOf } from '../support/values.js';
import { logOf, playAll, realTable, reopened, waitingOf } from './support.js';

const TWO = { players: ['Ann', 'Bo'], first: 0 };

/** A table with some of everything that is saved. */
function busyTable() {
  const table = realTable(horseKit, { first: 0 }, '66123 stand');
  table.leave([3]);
  table.setDice(['real', 'real', loadedDice([1, 1, 1, 1, 1, 2], seededDice(1))]);
  table.setBot(2, 'hard');
  playAll(table, '55123 ^01 456').undo();
  table.toggle(1);
  table.enter([3]);
  return table;
}

test('real dice stay real, whatever dice the table is opened with', () => {
  const table = realTable(horseKit, TWO, '66123');
  table.undo();
  const opened = reopened(horseKit, table, { dice: cryptoDice() });
  expect(opened.play('roll').code).toBe('bad-faces');
  expect(waitingOf(opened)).toEqual(['0:66123']);
});

test('seeded dice go on where they stood, also when they are shared and loaded', () => {
  const shared = seededDice(5);
  const dice = [shared, loadedDice([1, 2, 3, 0, 0, 0], shared), shared];
  const table = playAll(createTable(lcrKit, { players: 3, startingChips: 9 }, { dice }), 'roll');
  const opened = reopened(lcrKit, table, { dice: seededDice(5) });
  for (const each of [table, opened]) playAll(each, 'roll roll roll roll');
  expect(logOf(opened)).toEqual(logOf(table));
});

test("bots and dice of one's own are given again, or else others stand in", () => {
  const settings = () => ({
    dice: scriptedDice([1, 2, 3, 4, 6]),
    bots: [({ rollsUsed }) => ({ type: rollsUsed ? 'stand' : 'roll' }), 'easy'],
  });
  const table = createTable(horseKit, TWO, settings());
  const [given, bare] = [reopened(horseKit, table, settings()), reopened(horseKit, table)];
  given.playBot();
  given.playBot();
  expect(logOf(given)).toEqual(['0:12346', '0:stand']);
  expect([bare.get().bots, bare.playBot(), bare.get().log.length]).toEqual([
    ['own', 'easy'],
    null,
    1,
  ]);
});

test('a table opens whole from a database that drops nulls and empty lists', () => {
  const table = busyTable();
  const isEmpty = (value) => value === null || value.length === 0;
  const text = JSON.stringify(table.save(), (_, value) =>
    isEmpty(value ?? null) ? undefined : value,
  );
  expect(text).not.toMatch(/\[\[|\],\[/);
  expect(openTable(horseKit, JSON.parse(text)).get()).toEqual(table.get());
});

test('damage anywhere is refused, or leaves a table that works', () => {
  const text = JSON.stringify(busyTable().save());
  let refused = 0;
  for (const junk of [undefined, null, -1, 99, 'x', [], {}]) {
    for (let place = 1, seen = Infinity; place < seen; place++) {
      seen = 0;
      const saved = JSON.parse(text, (_, value) => (++seen === place ? junk : value));
      let table;
      try {
        table = openTable(horseKit, saved);
      } catch (error) {
        expect([error instanceof RuleError, error.refusal?.code]).toEqual([true, 'bad-state']);
        refused++;
        continue;
      }
      table.redo();
      table.undo();
      expect(reopened(horseKit, table).get().state).toEqual(table.get().state);
    }
  }
  expect(refused).toBeGreaterThan(300);
});

test("another game's table, and what is no table, are refused", () => {
  expect(refusalOf(() => openTable(lcrKit, busyTable().save())).details.field).toBe('game');
  for (const value of [null, 'text', busyTable().get().state]) {
    expect(refusalOf(() => openTable(horseKit, value)).code).toBe('bad-state');
  }
});

describe('a record', () => {
  const actions = [{ type: 'roll', faces: [6, 6, 1, 2, 3] }, { type: 'stand' }];
  const record = recordOf(horseKit.game, TWO, actions);

  test('opens as a table with the settings given, and with what waits', () => {
    const waiting = [{ type: 'roll', seat: 1, faces: [1, 2, 3, 4, 6] }];
    const table = openTable(horseKit, { ...record, waiting }, { dice: 'real' });
    expect([logOf(table), waitingOf(table)]).toEqual([['0:66123', '0:stand'], ['1:12346']]);
    table.undo();
    playAll(table, '^01 456');
    expect(waitingOf(table)).toEqual(['0:stand', '1:12346']);
  });

  test('with an illegal action is refused, with the cause', () => {
    const illegal = { ...record, actions: actions.toReversed() };
    expect(refusalOf(() => openTable(horseKit, illegal)).message).toMatch(/Roll all five dice/);
  });
});
