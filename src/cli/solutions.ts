import type { GameState, Kit } from 'pubdice';
import type { Context } from './context.js';
import { printable } from './text.js';

const BAR_LENGTH = 20;

/** Gives the solution that makes a kit's odds and hints exact for a state, if there is one. */
export type Solve = (state: GameState) => Promise<object | undefined>;

/** Solves each game of a kit once, and shows the progress on a terminal's standard error. */
export function solverFor({ solver }: Kit, { host: { stderr }, words }: Context): Solve {
  const solutions = new Map<string, object>();
  let shown = '';

  /** Writes over the line before, with no escape code, so that any terminal will do. */
  function show(line: string): void {
    if (stderr.isTTY && line !== shown) stderr.write(`\r${line.padEnd(shown.length)}\r`);
    shown = line;
  }

  function onProgress(done: number): void {
    const bar = '█'.repeat(done * BAR_LENGTH).padEnd(BAR_LENGTH, '░');
    show(printable(words.say('odds.solving', { bar, percent: words.percent(done) })));
  }

  return async (state) => {
    const key = solver?.keyOf(state) ?? null;
    if (!solver || key === null) return undefined;
    if (!solutions.has(key)) {
      solutions.set(key, await solver.solve(state, { onProgress }));
      show('');
    }
    return solutions.get(key);
  };
}
