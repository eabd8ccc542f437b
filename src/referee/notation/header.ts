import { isList } from '../../core/checks.js';
import { aces } from '../../games/aces/aces.js';
import type { AnyGame } from '../../catalogue/any-game.js';
import { horse } from '../../games/horse/horse.js';
import type { Key } from '../terms.js';
import { isMisspeltKey, moveOf, refuseKey, roundOf } from './entries.js';
import { blameLine, refuseLine } from './faults.js';
import { linesOf, type Line } from './lines.js';
import { readPlayers, Roster } from './names.js';
import { checkIsNoMove, checkIsNoSetting, TITLES_CHECKED } from './titles.js';
import { keyOf, squash, valueOf } from './vocabulary.js';

/** What a text says before play begins. */
export interface Header {
  readonly game: AnyGame;
  /** The game has accepted these. `first` is missing unless the text names it. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly roster: Roster;
  readonly titles: readonly Line[];
  readonly playersLine: number;
  /** The number of the line on which play begins. */
  readonly end: number;
}

/** Reads the title and the settings. */
export function readHeader(rows: readonly string[]): Header {
  const { titles, settings, next } = splitHeader(rows);
  titles.forEach(checkIsNoSetting);
  const [opening = 1] = Array.from(settings.values(), ({ number }) => number);
  const required = (key: Key, reason: 'no-game' | 'no-players'): Line =>
    settings.get(key) ?? refuseLine(opening, reason);

  const game = readValue('game', required('game', 'no-game')) === 'aces' ? aces : horse;
  const playersLine = required('players', 'no-players');
  const players = readPlayers(playersLine);
  const table = blameLine(playersLine.number, () => game.start({ players }));
  const roster = new Roster(table.players);
  for (const title of titles) checkIsNoMove(title, roster);

  const options: { players: typeof players; [option: string]: unknown } = { players };
  for (const [key, line] of settings) {
    if (key === 'game' || key === 'players') continue;
    if (!(key in table.rules)) refuseLine(line.number, 'other-game', line.label ?? key);
    options[key] = key === 'first' ? readFirst(line, roster) : readValue(key, line);
    // Starting the game after each setting finds the first line that it will not take.
    blameLine(line.number, () => game.start(options));
  }
  return { game, options, roster, titles, playersLine: playersLine.number, end: next };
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
    const { number, label, value } = line;
    const key = keyOf(label);
    if (key) {
      if (settings.has(key)) refuseLine(number, 'repeated-key', label ?? key);
      settings.set(key, line);
    } else if (settings.size === 0) {
      if (titles.push(line) > TITLES_CHECKED) titles.shift();
    } else {
      const complete = settings.has('game') && settings.has('players');
      const isPlay = roundOf(line) !== undefined || (moveOf(value) && !isMisspeltKey(line));
      if (!complete && !isPlay) refuseKey(line);
      return { titles, settings, next: number };
    }
  }
  return { titles, settings, next: rows.length + 1 };
}

function readValue(key: Key, { number, value }: Line): unknown {
  const read = valueOf(key, value) ?? refuseLine(number, 'bad-value', value, key);
  // Where no list will do, the game's refusal should quote what was typed.
  return isList(read) && key !== 'startingDice' ? value : read;
}

/** A name, or the option's own word for a roll-off. */
function readFirst(line: Line, roster: Roster): number | null {
  const isRollOff =
    roster.find(line.value) === undefined && /^(NULL|ROLLOFF)$/.test(squash(line.value));
  return isRollOff ? null : roster.seatOf(line, line.value);
}
