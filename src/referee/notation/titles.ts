import { CHOICES } from '../terms.js';
import { isMisspeltKey, moveOf, refuseKey } from './entries.js';
import { refuseLine } from './faults.js';
import type { Line } from './lines.js';
import type { Roster } from './names.js';
import { keyOf, valueOf } from './vocabulary.js';

/** A mistake among the title lines is sought this far above the header, which bounds the work. */
export const TITLES_CHECKED = 100;

/** Between them, these take every word that a house rule can be set to. */
const RULE_KINDS = ['kickers', 'aces', 'ending', 'ties', 'playUntil'] as const;

/** A setting with a wrong key, or without its colon, must not pass for a title. */
export function checkIsNoSetting(title: Line): void {
  const { number, label, text, value } = title;
  const hasSettingValue = RULE_KINDS.some((key) => valueOf(key, value) !== undefined);
  if (hasSettingValue || isMisspeltKey(title)) refuseKey(number, label ?? text);
  const words = text.split(' ', 8);
  words.forEach((_, at) => {
    const start = words.slice(0, at).join(' ');
    const key = keyOf(start);
    const rest = text.slice(start.length);
    if (key && CHOICES[key].length > 0 && valueOf(key, rest) !== undefined) refuseKey(number, text);
  });
}

/** Nor must a player's throw. */
export function checkIsNoMove({ number, label, value }: Line, roster: Roster): void {
  const isMove = label !== null && roster.find(label) !== undefined && moveOf(value);
  if (isMove) refuseLine(number, 'no-game');
}
