import { expect, test, vi } from 'vitest';
import { horseKit } from '../../src/index.js';
import { deepFreeze } from '../support/values.js';
import { mendThrow, playAll, realTable } from './support.js';

const newTable = () => realTable(horseKit, { first: 0 });
const settled = () => new Promise((resolve) => setTimeout(resolve));

test('a listener hears the snapshot at once and at each change, until it stops', () => {
  const table = newTable();
  const heard = [];
  const stop = table.subscribe((snapshot) => heard.push(snapshot));
  playAll(table, '66123');
  expect(heard[1]).toBe(table.get());
  stop();
  table.undo();
  expect(heard.map(({ log }) => log.length)).toEqual([0, 1]);
});

test('no snapshot is changed afterwards, by the table or through what it was given', () => {
  const table = newTable();
  table.subscribe(deepFreeze);
  const faces = [6, 6, 1, 2, 3];
  table.play('roll', faces);
  faces.fill(1);
  expect(table.get().log[0].action.faces).toEqual([6, 6, 1, 2, 3]);
  playAll(table, '^01 456 stand').undo();
  table.redo();
  expect(mendThrow(table, 0, '55123')).toBeNull();
});

test('an answer is never shown for a stale state, and questions do not pile up', async () => {
  const table = newTable();
  const asked = [];
  const answers = table.analyse(
    ({ actionCount }) => new Promise((resolve) => asked.push(() => resolve(actionCount))),
  );
  expect(asked).toHaveLength(0);
  const shown = new Set();
  const stop = answers.subscribe((answer) => shown.add(answer));

  playAll(table, '66123 ^01 456');
  expect(asked).toHaveLength(1);
  asked[0]();
  await settled();
  asked[1]();
  await settled();
  expect([...shown]).toEqual([undefined, 2]);

  table.toggle(2);
  expect([answers.get(), asked.length]).toEqual([2, 2]);
  table.undo();
  expect([answers.get(), asked.length]).toEqual([undefined, 3]);
  stop();
  table.undo();
  asked[2]();
  await settled();
  expect(asked).toHaveLength(3);
});

test('work that fails is reported once, and the next state is asked about', async () => {
  const others = process.listeners('unhandledRejection');
  const report = vi.fn();
  process.removeAllListeners('unhandledRejection').on('unhandledRejection', report);
  try {
    const table = newTable();
    const answers = table.analyse(({ actionCount }) => actionCount || JSON.parse(''));
    answers.subscribe(() => {});
    await settled();
    playAll(table, '66123');
    await settled();
    expect([answers.get(), report.mock.calls.length]).toEqual([1, 1]);
  } finally {
    process.off('unhandledRejection', report);
    for (const listener of others) process.on('unhandledRejection', listener);
  }
});
