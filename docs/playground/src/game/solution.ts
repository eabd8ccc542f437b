// The slow solve that makes a game's odds and hints exact. It is too large for `localStorage`.
import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import { del, get, set } from 'idb-keyval';
import { useEffect } from 'preact/hooks';
import type { GameState } from 'pubdice';
import { warnOfStorage } from '../storage/local.js';
import { analyst, dismissAnalyst, reportFailure } from './analysts.js';
import type { Match } from './saved.js';

/** The latest solve: the share that is done, and at the end its solution. */
export interface Solve {
  readonly key: string;
  readonly done: number;
  readonly solution?: object | undefined;
}

const latest = signal<Solve | null>(null);

/** The solve that serves a game, whether it is under way, done, or kept from an earlier visit. */
export function useSolve({ kit, state }: Match): Solve | null {
  const key = kit.solver?.keyOf(state);
  useEffect(() => {
    if (key && latest.value?.key !== key) load(state, key).catch(warnOfStorage);
  }, [key]);
  return latest.value?.key === key ? latest.value : null;
}

async function load(state: GameState, key: string): Promise<void> {
  const solution = await get<object>(key);
  if (!solution) return;
  const isSound = await analyst('odds')
    .odds(state, solution)
    .then(Boolean, () => false);
  if (isSound) latest.value = { key, done: 1, solution };
  else await del(key);
}

/** Solves a game, and keeps the solution. */
export async function startSolve(state: GameState, key: string): Promise<void> {
  stopSolve();
  latest.value = { key, done: 0 };
  const onProgress = proxy((done: number) => {
    if (latest.value?.key === key && !latest.value.solution) latest.value = { key, done };
  });
  const solution = await analyst('solve').solve(state, onProgress).catch(reportFailure);
  stopSolve();
  if (!solution) return;
  await set(key, solution).catch(warnOfStorage);
  latest.value = { key, done: 1, solution };
}

/** Gives up a solve. */
export function stopSolve(): void {
  dismissAnalyst('solve');
  latest.value = null;
}
