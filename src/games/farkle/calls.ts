import type { FarkleEvent } from './types.js';

/** Whether a throw among some events was a farkle. */
export function hasFarkle(events: readonly FarkleEvent[]): boolean {
  return events.some(({ type }) => type === 'farkled');
}
