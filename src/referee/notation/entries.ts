import type { Seat } from '../../core/seating.js';
import { refuseLine } from './faults.js';
import type { Line } from './lines.js';
import type { Roster } from './names.js';
import { grammar, keyOf, nearestKey, squash, valueOf } from './vocabulary.js';

/** What a player's line says. It may roll, stand, or do one and then the other. */
export interface JottedMove {
  /** The faces set aside. */
  readonly keep: readonly number[];
  /** The faces thrown, or `null` if the line only stands. */
  readonly faces: readonly number[] | null;
  readonly stands: boolean;
}

/** The first of the six die symbols, ⚀. */
const DIE_SYMBOLS = 0x2680;

/** The number on a Round line, which may be empty, or `undefined` for any other line. */
export function roundOf({ text }: Line): string | undefined {
  return grammar().round.exec(squash(text))?.[1];
}

/** The move that some text spells, if any. Whether its faces can be is for the game to say. */
export function moveOf(text: string): JottedMove | undefined {
  const digits = squash(text)
    .replace(/[,;]|\p{VS}/gu, '')
    .replace(/[⚀-⚅]/g, (die) => `${die.charCodeAt(0) - DIE_SYMBOLS + 1}`);
  const [, keep = '', faces = '', stand = ''] = grammar().move.exec(digits) ?? [];
  if (keep + faces + stand === '') return undefined;
  return {
    keep: Array.from(keep, Number),
    faces: keep + faces === '' ? null : Array.from(faces, Number),
    stands: stand !== '',
  };
}

/** Reads a line of play, or says what is wrong with it. */
export function readMove(line: Line, roster: Roster, game: string): JottedMove & { seat: Seat } {
  const { number, text, label, value } = line;
  if (label === null) refuseLine(number, 'bad-line', text);
  const move = moveOf(value);
  const known = roster.find(label);
  if (known === undefined) {
    if (keyOf(label)) refuseLine(number, 'late-key', label);
    if (!move || isMisspeltKey(line)) refuseKey(number, label);
  }
  const seat = known ?? roster.seatOf(line, label);
  const { keep, faces, stands } = move ?? refuseLine(number, 'bad-move', value, game);
  return { seat, keep, faces, stands };
}

/** Whether a line's label is very like a key, or fairly like one that its value would fit. */
export function isMisspeltKey({ label, value }: Line): boolean {
  // "Game 2" is a title, and "Player 4" a name.
  if (label === null || / \d+$/.test(label.slice(-9))) return false;
  const { key, closeness } = nearestKey(label);
  return closeness >= 0.8 || (closeness >= 0.7 && valueOf(key, value) !== undefined);
}

/** Refuses a label that is no key, and offers the nearest if it is at all near. */
export function refuseKey(line: number, label: string): never {
  const { key, closeness } = nearestKey(label);
  refuseLine(line, 'unknown-key', label, closeness > 0.6 ? key : '');
}
