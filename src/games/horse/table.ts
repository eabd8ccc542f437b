import type { Seat } from '../../core/seating.js';
import type { HorseState } from './types.js';

/** The most rolls in a turn. */
export const MAX_ROLLS = 3;

/**
 * The next state while the reducer builds it. Its fields may be replaced, but the lists in them are
 * shared with the old state and are never changed.
 */
export type Table = { -readonly [Field in keyof HorseState]: HorseState[Field] };

/** A copy to build the next state on. It is a literal, because a spread is several times slower. */
export function tableOf(state: HorseState): Table {
  return {
    game: 'horse',
    format: 1,
    players: state.players,
    rules: state.rules,
    actionCount: state.actionCount,
    turn: state.turn,
    result: state.result,
    phase: state.phase,
    rollOff: state.rollOff,
    horses: state.horses,
    round: state.round,
    leader: state.leader,
    contenders: state.contenders,
    rollLimit: state.rollLimit,
    faces: state.faces,
    kept: state.kept,
    rollsUsed: state.rollsUsed,
    hands: state.hands,
    lastRound: state.lastRound,
  };
}

/** A `keep` that sets no die aside. */
export function noneKept(): boolean[] {
  return [false, false, false, false, false];
}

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
