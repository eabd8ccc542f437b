import { withoutResumeOptions } from '../../core/options.js';
import { seatsFrom } from '../../core/seating.js';
import type { Staying } from '../../kits/parts.js';
import { starterOf } from './ending.js';
import { FARKLE_OPTIONS, type FarkleOptions } from './options.js';
import type { FarkleState } from './types.js';

/**
 * The options with which those who stay play on. If the finisher leaves, the next to have reached
 * the target takes their place; if nobody has, the race is on again.
 */
export function carryOn(state: FarkleState, { players, seats, seatFor }: Staying): FarkleOptions {
  const { rules, scores, farkles } = state;
  const first = seatFor(state.turn ?? rules.first);
  const startedBy = seatFor(starterOf(rules));
  const opened = seats.filter((seat) => rules.opening > 0 && state.opened[seat] && !scores[seat]);
  const finisher = seatsFrom(
    state.finisher ?? 0,
    scores.length,
    (seat) => seats.includes(seat) && scores[seat] >= rules.target,
  ).at(0);
  return {
    ...withoutResumeOptions(rules, FARKLE_OPTIONS),
    players,
    first,
    startingScores: seats.map((seat) => scores[seat]),
    ...(seats.some((seat) => farkles[seat] > 0) && {
      startingFarkles: seats.map((seat) => farkles[seat]),
    }),
    ...(opened.length > 0 && { opened: opened.map(seatFor) }),
    ...(finisher !== undefined && { finisher: seatFor(finisher) }),
    ...(rules.ending === 'equal-turns' && startedBy !== first && { startedBy }),
  };
}
