import type { Seat } from '../../core/seating.js';
import { CHOICES, type Key } from '../terms.js';
import { refuseLine } from './faults.js';
import type { Line } from './lines.js';
import type { Roster } from './names.js';
import { grammar, keyOf, keyTaking, nearestKey, squash, valueOf } from './vocabulary.js';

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
  if (label === null) {
    if (keyWithoutColon(line)) refuseKey(line);
    refuseLine(number, 'bad-line', text);
  }
  const move = moveOf(value);
  const known = roster.find(label);
  if (known === undefined) {
    if (keyOf(label)) refuseLine(number, 'late-key', label);
    if (!move || isMisspeltKey(line)) refuseKey(line);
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

/** The key of a line that lacks only its colon to be a setting, such as "Aces wild". */
export function keyWithoutColon({ text }: Line): Key | undefined {
  const words = text.split(' ', 8);
  for (let count = 1; count < words.length; count++) {
    const start = words.slice(0, count).join(' ');
    const key = keyOf(start);
    const rest = text.slice(start.length);
    if (key && CHOICES[key].length > 0 && valueOf(key, rest) !== undefined) return key;
  }
  return undefined;
}

/** Refuses a line that is no setting, and offers the key that its words or its spelling suggest. */
export function refuseKey(line: Line): never {
  const label = line.label ?? line.text;
  const { key, closeness } = nearestKey(label);
  const meant = keyWithoutColon(line) ?? keyTaking(line.value) ?? keyTaking(label);
  refuseLine(line.number, 'unknown-key', label, meant ?? (closeness > 0.6 ? key : ''));
}
