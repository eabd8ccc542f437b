import { refuseValue } from '../../core/bad-input.js';
import type { Staying } from '../../kits/parts.js';
import { firstRoundOf, HORSE_PLAYERS, type HorseOptions } from './options.js';
import { stillIn } from './rounds.js';
import type { HorseState } from './types.js';

/**
 * The options with which those who stay keep their horses, and play the roll-off or the round under
 * way again. A play-off is part of its round. If the leader has gone, the lead passes to the left.
 */
export function carryOn(state: HorseState, staying: Staying): HorseOptions {
  const { rules, horses, leader } = state;
  const playing = stillIn(state, leader ?? 0).filter((seat) => staying.seats.includes(seat));
  const { min, max } = HORSE_PLAYERS;
  if (playing.length < min) {
    const expected = `at least ${min} who still lack horses, once the others have left`;
    const expectation = { reason: 'range', min, max } as const;
    refuseValue('bad-options', 'players', playing.length, expected, expectation, 'horse.buyer');
  }
  return {
    ...rules,
    players: staying.players,
    first: leader === null ? null : staying.seatFor(playing[0]),
    startingHorses: staying.seats.map((seat) => horses[seat]),
    startingRound: leader === null ? firstRoundOf(rules) : state.round,
  };
}
