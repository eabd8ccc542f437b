// Asks the worker about each position. One question is out at a time, so none can pile up.
import { app, notify, update } from '../store.js';
import type { State } from './match.js';
import type { Analysis } from './worker.js';

/** The bundled `worker.ts`, which the build puts here. */
declare const WORKER_SOURCE: string;

let worker: Worker | undefined;
let asked: State | null = null;

function startWorker(): Worker {
  const source = new Blob([WORKER_SOURCE], { type: 'text/javascript' });
  const started = new Worker(URL.createObjectURL(source));
  started.onmessage = ({ data }: MessageEvent<Analysis>) => {
    const isStale = asked !== app.match?.state;
    asked = null;
    if (isStale) consultAnalyst();
    else update({ analysis: data, thinking: false });
  };
  started.onerror = () => {
    notify({ kind: 'noWorker' });
  };
  return started;
}

/** Sends the position on the table to the worker, if it lacks an answer and the worker is free. */
export function consultAnalyst(): void {
  if (!app.match || !app.thinking || asked) return;
  asked = app.match.state;
  (worker ??= startWorker()).postMessage(asked);
}
