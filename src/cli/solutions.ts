import { kits, type GameState, type Kit } from 'pubdice';
import { cached } from './cache.js';
import type { Context } from './context.js';
import { withProgress } from './progress.js';

/** Gives the solution that makes a kit's odds and hints exact for a state, if there is one. */
export type Solve = (state: GameState) => Promise<object | undefined>;

/** Solves each game of a kit once, under a progress bar. */
export function solverFor(kit: Kit, context: Context): Solve {
  const { solver } = kit;
  const solutions = new Map<string, Promise<object>>();

  return async (state) => {
    const key = solver?.keyOf(state) ?? null;
    if (!solver || key === null) return undefined;
    const solve = (): Promise<object> =>
      withProgress('odds.solving', context, (onProgress) => solver.solve(state, { onProgress }));
    if (!solutions.has(key)) {
      // A user's own game may change between runs, and its key need not.
      solutions.set(key, kits.includes(kit) ? cached(key, context.host, solve) : solve());
    }
    return solutions.get(key);
  };
}
