import { checkFunction, parseFields } from '../core/checks.js';
import type { SolveSettings } from './parts.js';

// Every runtime has it, but the language does not declare it.
declare function setTimeout(callback: () => void): unknown;

/** How long slow work goes on before it lets the event loop run. */
const SLICE_MS = 40;

/**
 * Runs slow work in slices, so that a page stays alive. The work yields the share of it that is done.
 * Once the signal is aborted, this rejects with its `reason`.
 */
export async function runInSlices(
  work: Iterable<number>,
  { onProgress, signal }: SolveSettings,
): Promise<void> {
  if (onProgress !== undefined) checkFunction('onProgress', onProgress);
  if (signal !== undefined) parseFields('signal', signal);

  async function pause(done: number): Promise<number> {
    onProgress?.(done);
    await new Promise<void>((resume) => setTimeout(resume));
    if (signal?.aborted) throw signal.reason;
    return Date.now();
  }

  let resumed = await pause(0);
  for (const done of work) {
    // The clock can be set back.
    if (Math.abs(Date.now() - resumed) >= SLICE_MS) resumed = await pause(done);
  }
  onProgress?.(1);
}
