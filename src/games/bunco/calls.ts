import type { BuncoEvent } from './types.js';

/** Whether a throw among some events was a bunco. */
export function hasBunco(events: readonly BuncoEvent[]): boolean {
  return events.some((event) => event.type === 'scored' && event.kind === 'bunco');
}
