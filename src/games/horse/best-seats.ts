import type { Seat } from '../../core/seating.js';

/** The seats whose entries have the highest score, of 0 or more, in the order given. */
export function bestSeats<Entry extends { readonly seat: Seat }>(
  entries: readonly Entry[],
  scoreOf: (entry: Entry) => number,
): Seat[] {
  let best = -1;
  let seats: Seat[] = [];
  for (let at = 0; at < entries.length; at++) {
    const entry = entries[at];
    const score = scoreOf(entry);
    if (score > best) {
      best = score;
      seats = [entry.seat];
    } else if (score === best) seats.push(entry.seat);
  }
  return seats;
}
