import type { Odds, Store, Table } from 'pubdice';

/** The odds of the game on a table, or `undefined` while the worker is at them. */
export function oddsAt(table: Table): Store<Odds | undefined> {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  return table.analyse(
    (state) =>
      new Promise<Odds>((resolve, reject) => {
        worker.onmessage = ({ data }: MessageEvent<Odds>) => {
          resolve(data);
        };
        worker.onerror = reject;
        worker.postMessage(state);
      }),
  );
}
