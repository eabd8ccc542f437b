import type { Seat } from '../../core/seating.js';
import { horse } from '../../games/horse/horse.js';
import { noneKept } from '../../games/horse/table.js';
import type { HorseAction, HorseEvent, HorseState } from '../../games/horse/types.js';
import { HAND_SIZE } from '../../hands/hand.js';
import { spaced } from '../languages/phrases.js';
import { readMove, roundOf } from './entries.js';
import { refuseLine } from './faults.js';
import type { Line } from './lines.js';
import type { Roster } from './names.js';
import type { Sheet } from './sheet.js';

type HorseSheet = Sheet<HorseState, HorseAction, HorseEvent>;

/**
 * Plays the lines of a game of Horse.
 *
 * @param marksRounds - Whether the text has any Round line, and so must have them all.
 */
export function playHorseLines(
  sheet: HorseSheet,
  lines: Iterable<Line>,
  roster: Roster,
  marksRounds: boolean,
): void {
  let markedRound = 0;
  /** The seat whose last allowed roll is the latest thing written. */
  let spent: Seat | null = null;

  for (const line of lines) {
    const { number } = line;
    const written = roundOf(line);
    if (written !== undefined) {
      markedRound = markRound(sheet, number, written);
      spent = null;
      continue;
    }

    const { seat, keep, faces, stands } = readMove(line, roster, 'horse');
    if (faces?.length !== 1 || keep.length > 0) sheet.offerStart(seat);
    if (seat !== sheet.state.turn) implyStand(sheet, seat);

    if (faces) {
      const { state } = sheet;
      const unmarked = seat === state.turn && opensRound(state) && state.round !== markedRound;
      const doubtful = unmarked && spent === seat && keep.length === 0;
      if (marksRounds && unmarked && spent !== seat && keep.length === 0) {
        refuseLine(number, 'round-missing', line.text, `${state.round}`);
      }
      // With Round lines, this is one roll too many. Keeping a die makes the game see it so too.
      const kept = marksRounds && doubtful ? [1] : keep;
      sheet.play(number, {
        type: 'roll',
        seat,
        ...(kept.length > 0 && { keep: placesOf(kept, state, seat, number) }),
        faces,
      });
      if (doubtful) sheet.doubts.push({ line: number, seat });
      spent = state.phase !== 'roll-off' && sheet.state.rollsUsed === 0 ? seat : null;
    }
    if (stands) {
      if (spent !== seat) sheet.play(number, { type: 'stand', seat });
      spent = null;
    }
  }
}

function opensRound({ phase, hands, rollsUsed }: HorseState): boolean {
  return phase === 'round' && hands.length === 0 && rollsUsed === 0;
}

/** Checks a Round line, and gives the round that it begins. Round 1 may take in the roll-off. */
function markRound(sheet: HorseSheet, line: number, written: string): number {
  implyStand(sheet);
  const { state } = sheet;
  const round = Math.max(state.round, 1);
  if (state.turn === null) return round;
  if (state.actionCount > 0 && !opensRound(state)) {
    const rules = { 'roll-off': 'horse.roll-off', playoff: 'horse.ties' } as const;
    const rule =
      state.phase === 'roll-off' || state.phase === 'playoff' ? rules[state.phase] : 'horse.horse';
    refuseLine(line, 'round-early', written, state.players[state.turn], rule);
  }
  if (written && Number(written) !== round) refuseLine(line, 'round-number', written, `${round}`);
  return round;
}

/** Ends the turn under way, at the line of its last roll, unless that would not let `next` play. */
function implyStand(sheet: HorseSheet, next?: Seat): void {
  const { state, steps } = sheet;
  if (state.turn === null || state.rollsUsed === 0) return;
  const stand = { type: 'stand', seat: state.turn } as const;
  const { turn } = horse.reduce(state, stand);
  if (next === undefined || turn === next || turn === null) {
    sheet.play(steps[steps.length - 1].line, stand);
  }
}

/** Finds the dice that show the kept faces: those already kept first, then the leftmost. */
function placesOf(
  faces: readonly number[],
  state: HorseState,
  seat: Seat,
  line: number,
): boolean[] {
  const keep = noneKept();
  // With no dice of this player's on the table, any places will do: the game refuses the roll.
  if (seat !== state.turn || state.rollsUsed === 0) return keep.fill(true, 0, faces.length);
  const order = [...Array(HAND_SIZE).keys()].sort((a, b) => +state.kept[b] - +state.kept[a]);
  for (const face of faces) {
    const die = order.find((at) => !keep[at] && state.faces[at] === face);
    if (die === undefined) {
      refuseLine(line, 'not-on-table', spaced(faces), spaced(state.faces), 'horse.rolls');
    }
    keep[die] = true;
  }
  return keep;
}
