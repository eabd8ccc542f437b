import { total, type Seat } from '../../../core/seating.js';
import { bestSeats } from '../best-seats.js';
import { stillIn } from '../rounds.js';
import type { HorseState } from '../types.js';

/** The chances by seat during the roll-off, from what they would be under each leader. */
export function afterRollOff(
  state: HorseState,
  chancesUnder: (leader: Seat) => readonly number[],
): number[] {
  const leads = leadChances(state);
  const leaders = stillIn(state, 0);
  const chances = leaders.map(chancesUnder);
  // Dividing by the sum of the leads keeps a certainty at 1, whatever the rounding.
  return leads.map(
    (_, seat) =>
      total(leaders.map((leader, at) => leads[leader] * chances[at][seat])) / total(leads),
  );
}

/** By seat, the chance of winning the roll-off under way, and so leading the first round. */
export function leadChances({ players, contenders, rollOff, turn }: HorseState): number[] {
  // Until a pass has begun, the last one listed is the tie that caused it.
  const thrown = turn === contenders[0] ? [] : rollOff[rollOff.length - 1];
  const holders = bestSeats(thrown, ({ face }) => face);
  const waiting = contenders.slice(thrown.length);
  const top = Math.max(0, ...thrown.map(({ face }) => face));
  const held = top === 0 ? 0 : shareOf(top, holders.length, waiting.length);

  const chances = players.map(() => 0);
  for (const seat of holders) chances[seat] = held;
  for (const seat of waiting) chances[seat] = (1 - held * holders.length) / waiting.length;
  return chances;
}

/** The chance for each holder of the `top` face. Those who throw again all have the same chance. */
function shareOf(top: number, holders: number, waiting: number): number {
  // By how many of the waiting have tied so far, working back from the last of them.
  let shares = Array.from({ length: waiting + 1 }, (_, tied) => 1 / (holders + tied));
  while (shares.length > 1) {
    const later = shares;
    shares = later.slice(1).map((ifEqual, tied) => ((top - 1) * later[tied] + ifEqual) / 6);
  }
  return shares[0];
}
