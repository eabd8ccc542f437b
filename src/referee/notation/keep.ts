import type { Seat } from '../../core/seating.js';
import { noneKept } from '../../games/horse/table.js';
import type { HorseState } from '../../games/horse/types.js';
import { spaced } from '../languages/phrases.js';
import { refuseLine } from './faults.js';

/** Finds the dice that show the kept faces: those already kept first, then the leftmost. */
export function placesOf(
  faces: readonly number[],
  state: HorseState,
  seat: Seat,
  line: number,
): boolean[] {
  const keep = noneKept();
  // With no dice of this player's on the table, any places will do: the game refuses the roll.
  if (seat !== state.turn || state.rollsUsed === 0) return keep.fill(true, 0, faces.length);
  const order = [...keep.keys()].sort((a, b) => +state.kept[b] - +state.kept[a]);
  for (const face of faces) {
    const die = order.find((at) => !keep[at] && state.faces[at] === face);
    if (die === undefined) {
      refuseLine(line, 'not-on-table', spaced(faces), spaced(state.faces), 'horse.rolls');
    }
    keep[die] = true;
  }
  return keep;
}
