import type { AcesAction, AcesEvent, AcesState } from '../../games/aces/types.js';
import { readMove, roundOf } from './entries.js';
import { refuseLine } from './faults.js';
import type { Line } from './lines.js';
import type { Roster } from './names.js';
import type { Sheet } from './sheet.js';

/** Plays the lines of a game of Aces. It has no rounds, so Round lines are only headings. */
export function playAcesLines(
  sheet: Sheet<AcesState, AcesAction, AcesEvent>,
  lines: Iterable<Line>,
  roster: Roster,
): void {
  for (const line of lines) {
    if (roundOf(line) !== undefined) continue;
    const { seat, keep, faces, stands } = readMove(line, roster, 'aces');
    if (!faces || stands || keep.length > 0)
      refuseLine(line.number, 'bad-move', line.value, 'aces');
    sheet.offerStart(seat);
    sheet.play(line.number, { type: 'roll', seat, faces });
  }
}
