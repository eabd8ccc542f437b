import { aces } from '../../games/aces/aces.js';
import type { AnyGame } from '../../games/any-game.js';
import { horse } from '../../games/horse/horse.js';
import { CHOICES, type Key } from '../terms.js';
import { isMisspeltKey, moveOf, refuseKey, roundOf } from './entries.js';
import { blameLine, refuseLine } from './faults.js';
import { linesOf, type Line } from './lines.js';
import { readPlayers, Roster } from './names.js';
import { keyOf, squash, valueOf } from './vocabulary.js';

/** What a text says before play begins. */
export interface Header {
  readonly game: AnyGame;
  /** The game has accepted these. `first` is missing unless the text names it. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly roster: Roster;
  readonly titles: readonly Line[];
  /** The number of the line on which play begins. */
  readonly end: number;
}

/** A mistake among the title lines is sought this far above the header, which bounds the work. */
const TITLES_CHECKED = 100;

/** Between them, these take every word that a house rule can be set to. */
const RULE_KINDS = ['kickers', 'aces', 'ending', 'ties', 'playUntil'] as const;

/** Reads the title and the settings. */
export function readHeader(rows: readonly string[]): Header {
  const { titles, settings, next } = splitHeader(rows);
  titles.forEach(checkTitle);
  const [opening = 1] = Array.from(settings.values(), ({ number }) => number);
  const required = (key: Key, reason: 'no-game' | 'no-players'): Line =>
    settings.get(key) ?? refuseLine(opening, reason);

  const game = readValue('game', required('game', 'no-game')) === 'aces' ? aces : horse;
  const playersLine = required('players', 'no-players');
  const players = readPlayers(playersLine);
  const table = blameLine(playersLine.number, () => game.start({ players }));
  const roster = new Roster(table.players);
  for (const { number, label, value } of titles) {
    const isPlay = label !== null && roster.find(label) !== undefined && moveOf(value);
    if (isPlay) refuseLine(number, 'no-game');
  }

  const options: { players: typeof players; [option: string]: unknown } = { players };
  for (const [key, line] of settings) {
    if (key === 'game' || key === 'players') continue;
    if (!(key in table.rules)) refuseLine(line.number, 'other-game', line.label ?? key);
    options[key] = key === 'first' ? readFirst(line, roster) : readValue(key, line);
    // Starting the game after each setting finds the first line that it will not take.
    blameLine(line.number, () => game.start(options));
  }
  return { game, options, roster, titles, end: next };
}

/** The header runs from the first key to the first line of play. */
function splitHeader(rows: readonly string[]): {
  titles: Line[];
  settings: Map<Key, Line>;
  next: number;
} {
  const titles: Line[] = [];
  const settings = new Map<Key, Line>();
  for (const line of linesOf(rows)) {
    const { number, label, text, value } = line;
    const key = keyOf(label);
    if (key) {
      if (settings.has(key)) refuseLine(number, 'repeated-key', label ?? key);
      settings.set(key, line);
    } else if (settings.size === 0) {
      if (titles.push(line) > TITLES_CHECKED) titles.shift();
    } else {
      const complete = settings.has('game') && settings.has('players');
      const isPlay = roundOf(line) !== undefined || (moveOf(value) && !isMisspeltKey(line));
      if (!complete && !isPlay) refuseKey(number, label ?? text);
      return { titles, settings, next: number };
    }
  }
  return { titles, settings, next: rows.length + 1 };
}

/** A setting with a typing error, or without its colon, must not pass for a title. */
function checkTitle(line: Line): void {
  const { number, label, text, value } = line;
  const hasSettingValue = RULE_KINDS.some((key) => valueOf(key, value) !== undefined);
  if (hasSettingValue || isMisspeltKey(line)) refuseKey(number, label ?? text);
  const words = text.split(' ', 8);
  words.forEach((_, at) => {
    const start = words.slice(0, at).join(' ');
    const key = keyOf(start);
    const rest = text.slice(start.length);
    if (key && CHOICES[key].length > 0 && valueOf(key, rest) !== undefined) refuseKey(number, text);
  });
}

function readValue(key: Key, { number, value }: Line): unknown {
  return valueOf(key, value) ?? refuseLine(number, 'bad-value', value, key);
}

/** A name, or the option's own word for a roll-off. */
function readFirst(line: Line, roster: Roster): number | null {
  const isRollOff =
    roster.find(line.value) === undefined && /^(NULL|ROLLOFF)$/.test(squash(line.value));
  return isRollOff ? null : roster.seatOf(line, line.value);
}
