import { acesKit, acesOdds, createTable, scriptedDice } from 'pubdice';
import { expect, onTestFinished, test, vi } from 'vitest';
import { oddsAt } from '../../docs/examples/worker/odds.js';

/** Runs the worker's module in this thread, with messages that are copied and come later. */
async function stubWorker() {
  const worker = {};
  const send = (receive) => (data) => setTimeout(receive, 0, { data: structuredClone(data) });
  vi.stubGlobal('addEventListener', (_, listener) => (worker.postMessage = send(listener)));
  vi.stubGlobal(
    'postMessage',
    send((message) => worker.onmessage(message)),
  );
  vi.stubGlobal('Worker', function () {
    return worker;
  });
  onTestFinished(() => vi.unstubAllGlobals());
  await import('../../docs/examples/worker/worker.js');
}

test('the odds that come are those of the state on the table', async () => {
  await stubWorker();
  const table = createTable(acesKit, { players: 3 }, { dice: scriptedDice([1, 1, 2, 3, 4]) });
  const first = new Promise((resolve) => oddsAt(table).subscribe((odds) => odds && resolve(odds)));
  table.play('roll');
  expect((await first).win).toEqual(acesOdds(table.get().state).win);
});
