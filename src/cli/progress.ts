import type { Context } from './context.js';
import { printable } from './text.js';

const BAR_LENGTH = 20;

/** Does slow work under a progress bar, which is shown only on a terminal's standard error. */
export async function withProgress<Result>(
  key: 'odds.solving' | 'review.working',
  { host: { stderr }, words }: Context,
  work: (onProgress: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  let shown = '';

  /** Writes over the line before, with no escape code, so that any terminal will do. */
  function show(line: string): void {
    if (stderr.isTTY && line !== shown) stderr.write(`\r${line.padEnd(shown.length)}\r`);
    shown = line;
  }

  try {
    return await work((done) => {
      const bar = '█'.repeat(done * BAR_LENGTH).padEnd(BAR_LENGTH, '░');
      show(printable(words.say(key, { bar, percent: words.percent(done) })));
    });
  } finally {
    show('');
  }
}
