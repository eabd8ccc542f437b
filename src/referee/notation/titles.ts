import { isMisspeltKey, keyWithoutColon, moveOf, refuseKey } from './entries.js';
import { refuseLine } from './faults.js';
import type { Line } from './lines.js';
import type { Roster } from './names.js';
import { keyTaking, valueOf } from './vocabulary.js';

/** A mistake among the title lines is sought this far above the header, which bounds the work. */
export const TITLES_CHECKED = 100;

/** A setting with a wrong key, or without its colon, must not pass for a title. */
export function checkIsNoSetting(title: Line): void {
  const isYesOrNo = valueOf('kickers', title.value) !== undefined;
  if (isYesOrNo || keyTaking(title.value) || isMisspeltKey(title) || keyWithoutColon(title)) {
    refuseKey(title);
  }
}

/** Nor must a player's throw. */
export function checkIsNoMove({ number, label, value }: Line, roster: Roster): void {
  const isMove = label !== null && roster.find(label) !== undefined && moveOf(value);
  if (isMove) refuseLine(number, 'no-game');
}
