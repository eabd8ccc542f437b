// Each job has a worker of its own, so that no move waits for the odds.
import { wrap, type Remote } from 'comlink';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GameState, Table } from 'pubdice';
import { notify } from '../messages.js';
import type { Analyst } from './worker.js';
// A page opened from disk may not load a worker from a file, so the page carries it.
import AnalystWorker from './worker.js?worker&inline';

type Job = keyof Analyst;

const hired = new Map<Job, { worker: Worker; remote: Remote<Analyst> }>();

/** The worker for a job. */
export function analyst(job: Job): Remote<Analyst> {
  const known = hired.get(job);
  if (known) return known.remote;
  const worker = new AnalystWorker();
  worker.onerror = reportFailure;
  const remote = wrap<Analyst>(worker);
  hired.set(job, { worker, remote });
  return remote;
}

/** Ends a job, and frees its memory. */
export function dismissAnalyst(job: Job): void {
  hired.get(job)?.worker.terminate();
  hired.delete(job);
}

/** Tells the visitor that a worker has failed. */
export function reportFailure(): undefined {
  notify('noWorker');
}

/**
 * What `work` answers about the state on the table, and `undefined` until it has. It is asked again
 * when the state or any of `inputs` changes.
 */
export function useAnswer<Answer>(
  table: Table,
  work: ((state: GameState) => Promise<Answer>) | false,
  inputs: readonly unknown[],
): Answer | undefined {
  const answers = useMemo(
    () => work && table.analyse((state) => work(state).catch(reportFailure)),
    [table, !work, ...inputs],
  );
  const [, setAnswer] = useState<Answer>();
  useEffect(() => (answers ? answers.subscribe(setAnswer) : undefined), [answers]);
  return answers ? answers.get() : undefined;
}
