import type { Seat } from '../../core/seating.js';
import { horse } from '../../games/horse/horse.js';
import type { HorseAction, HorseEvent, HorseState } from '../../games/horse/types.js';
import { readMove, roundOf } from './entries.js';
import { blameLine, refuseLine } from './faults.js';
import { placesOf } from './keep.js';
import type { Line } from './lines.js';
import type { Roster } from './names.js';
import type { Sheet } from './sheet.js';

type HorseSheet = Sheet<HorseState, HorseAction, HorseEvent>;

/** Why no round can start in each phase. */
const UNFINISHED = {
  'roll-off': 'horse.roll-off',
  round: 'horse.horse',
  playoff: 'horse.ties',
  over: null,
} as const;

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
    if (seat !== sheet.state.turn) implyStand(sheet, number, seat);

    if (faces) {
      const { state } = sheet;
      const bare = keep.length === 0 && seat === state.turn;
      const unmarked = bare && opensRound(state) && state.round !== markedRound;
      if (marksRounds && unmarked && spent !== seat) {
        refuseLine(number, 'round-missing', line.text, `${state.round}`);
      }
      // With Round lines, this is one roll too many. Keeping a die makes the game see it so too.
      const kept = marksRounds && unmarked ? [1] : keep;
      const places = kept.length > 0 && { keep: placesOf(kept, state, seat, number) };
      sheet.play(number, { type: 'roll', seat, ...places, faces });

      if (unmarked && spent === seat)
        sheet.doubts.push({ line: number, seat, readAs: 'new-round' });
      if (bare && !marksRounds && wouldWinAndLead(state)) {
        sheet.doubts.push({ line: number, seat, readAs: 'same-turn' });
      }
      spent = state.phase !== 'roll-off' && sheet.state.rollsUsed === 0 ? seat : null;
    }
    if (stands) {
      if (spent !== seat) sheet.play(number, { type: 'stand', seat });
      spent = null;
    }
  }
}

/** Whether a round has begun, and nobody has rolled in it yet. */
export function opensRound({ phase, hands, rollsUsed }: HorseState): boolean {
  return phase === 'round' && hands.length === 0 && rollsUsed === 0;
}

/** Whether a stand would give the player on turn the horse, and the lead of the next round. */
function wouldWinAndLead(state: HorseState): boolean {
  if (state.rollsUsed === 0) return false;
  const { turn, lastRound } = horse.reduce(state, { type: 'stand' });
  return turn === state.turn && lastRound?.winner === turn;
}

/** Checks a Round line, and gives the round that it begins. Round 1 may take in the roll-off. */
function markRound(sheet: HorseSheet, line: number, written: string): number {
  implyStand(sheet, line);
  const { state } = sheet;
  const round = Math.max(state.round, 1);
  if (state.turn === null) return round;
  if (state.actionCount > 0 && !opensRound(state)) {
    refuseLine(line, 'round-early', written, state.players[state.turn], UNFINISHED[state.phase]);
  }
  if (written && Number(written) !== round) refuseLine(line, 'round-number', written, `${round}`);
  return round;
}

/** Ends the turn under way, at the line of its last roll. A player who is not `next` ends nothing. */
function implyStand(sheet: HorseSheet, line: number, next?: Seat): void {
  const { state, steps } = sheet;
  if (state.turn === null || state.rollsUsed === 0) return;
  const stand = { type: 'stand', seat: state.turn } as const;
  const after = horse.reduce(state, stand);
  if (after.turn !== null)
    blameLine(line, () => horse.diceToRoll(after, { type: 'roll', seat: next }));
  sheet.play(steps[steps.length - 1].line, stand);
}
