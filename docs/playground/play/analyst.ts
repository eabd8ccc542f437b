// Asks the workers about each position. Each job has its own, so that no move waits for the odds.
import type { GameState, Hint } from 'pubdice';
import { kitOf } from '../games.js';
import { app, notify, update } from '../store.js';
import { entryFor } from './choices.js';
import { computerToPlay, type Match } from './match.js';
import type { Answers, Query } from './worker.js';

/** The bundled `worker.ts`, which the build puts here. */
declare const WORKER_SOURCE: string;

type Job = keyof Answers;

const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
const workers = new Map<Job, Worker>();

/** The jobs with a question out. There is one at a time, so that none can pile up. */
const busy = new Set<Job>();

function ask<Asked extends Job>(
  job: Asked,
  query: Omit<Query, 'job'>,
  hear: (answer: Answers[Asked]) => void,
): void {
  if (busy.has(job)) return;
  busy.add(job);
  const worker = workers.get(job) ?? new Worker(source);
  workers.set(job, worker);
  worker.onmessage = ({ data }: MessageEvent<Answers[Asked]>) => {
    busy.delete(job);
    hear(data);
  };
  worker.onerror = () => {
    notify({ kind: 'noWorker' });
  };
  worker.postMessage({ job, ...query });
}

/** The solve that serves a position, whether it is done or under way. */
export function solveOf(state: GameState): typeof app.solve {
  return kitOf(state.game).solver?.keyOf(state) === app.solve?.key ? app.solve : null;
}

/** The best move that is known for whoever is to play: a computer at its level, or a person. */
export function adviceFor(match: Match): Hint | null {
  const { advice } = app;
  return advice?.state === match.state && advice.level === computerToPlay(match) ? advice : null;
}

/** Asks for what the position on the table lacks: a computer's move, a hint, the odds. */
export function consultAnalyst(): void {
  const { match, odds, hinted, settings } = app;
  if (!match || match.state.result) return;
  const { state } = match;
  const solution = solveOf(state)?.solution;
  const solved = solution !== undefined;
  const level = computerToPlay(match);

  if ((level || hinted === state) && !adviceFor(match)) {
    ask('advice', { state, solution, level }, (hint) => {
      update({ advice: { ...hint, state, level } });
      if (app.hinted === state && app.match?.state === state) takeHint();
    });
  }
  if (settings.odds && (odds?.state !== state || odds.solved !== solved)) {
    ask('odds', { state, solution }, (answer) => {
      update(app.match?.state === state ? { odds: { ...answer, state, solved } } : {});
    });
  }
}

/** Marks the dice or numbers of the best move, as soon as it is known. */
export function takeHint(): void {
  const { match } = app;
  if (!match) return;
  const hint = adviceFor(match);
  const marked = hint ? { ...match, entry: entryFor(match, hint.move) } : match;
  update({ hinted: match.state, match: marked, refused: null });
}

/** Begins the slow solve that makes a position's odds and hints exact. */
export function startSolve(state: GameState, key: string): void {
  stopSolve();
  update({ solve: { key, done: 0 } });
  ask('solve', { state }, (progress) => {
    // A hint from before the solution is not the best there is.
    update({
      solve: { key, ...progress },
      ...(progress.solution && { advice: null, hinted: null }),
    });
  });
}

/** Ends a solve, and frees its memory. */
export function stopSolve(): void {
  workers.get('solve')?.terminate();
  workers.delete('solve');
  busy.delete('solve');
  update({ solve: null });
}
