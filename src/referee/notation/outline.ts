// Divides a text into what stands above the play, and the play.
import { nameKey } from '../../core/players.js';
import { refuseTooLarge } from '../../core/rule-error.js';
import { factsIn, type Fact } from './facts.js';
import { blameLine, refuseLine } from './faults.js';
import type { Grammar } from './grammar.js';
import {
  checkIsNoOthers,
  checkIsNoSetting,
  checkIsNoSlip,
  keyed,
  parseKeyed,
  strictKeyOf,
} from './keys.js';
import { MAX_LINE, tidy, type Line } from './lines.js';
import { itemsIn } from './players-line.js';
import type { Reader } from './reader.js';
import { labelledIn, spokenIn, throwsDice } from './speakers.js';
import { split } from './words.js';

/** The most lines of title, and of header, that are read. It bounds the work. */
export const MAX_HEADER = 100;

/** A longer line that is not understood is no heading, and cannot be passed over. */
const MAX_HEADING = 500;

/** A line above the play, and what it says. */
export interface Statement {
  readonly line: Line;
  readonly facts: readonly Fact[];
  /** A title stands above a header in the strict form. A keyed line is `Key: value`. */
  readonly form: 'title' | 'keyed' | 'loose';
}

/** A text in its parts. */
export interface Outline {
  readonly statements: readonly Statement[];
  /** The Players line, if there is one. */
  readonly listing: Line | undefined;
  readonly play: readonly Line[];
}

/** How many lines stand above the header, if it has both a Game and a Players line in the strict form. */
export function countTitles(lines: readonly Line[], grammar: Grammar): number {
  const has = (key: string): boolean => lines.some((line) => strictKeyOf(line, grammar) === key);
  return has('game') && has('players') ? lines.findIndex((line) => strictKeyOf(line, grammar)) : 0;
}

/** Reads the lines up to the first that is a player's. */
export function outlineOf(lines: readonly Line[], reader: Reader): Outline {
  const { grammar } = reader;
  const titles = countTitles(lines, grammar);
  const statements = lines
    .slice(Math.max(0, titles - MAX_HEADER), titles)
    .map((line) => parseTitle(line, reader));
  let listing: Line | undefined;
  let at = titles;
  for (; at < Math.min(lines.length, titles + MAX_HEADER); at++) {
    const line = lines[at];
    checkLineLength(line);
    if (listing && isByListed(line, listing, grammar)) break;
    const withKey = keyed(line, grammar);
    if (withKey?.key === 'players') {
      if (listing) refuseLine(line.number, 'repeated-key', { text: withKey.label ?? '' });
      listing = withKey;
      continue;
    }
    const facts = withKey ? parseKeyed(withKey, grammar) : factsIn(line, grammar);
    const isUnderstood = withKey ?? facts.every(({ kind }) => kind !== 'unknown');
    // Once the game is named, its name may be a move, as in "Kari: LCR".
    const namesGame = hasGame({ facts }) && !statements.some(hasGame);
    if (!isUnderstood && !namesGame && opensPlay(line, listing, reader)) break;
    statements.push({ line, facts, form: withKey ? 'keyed' : 'loose' });
  }
  return { statements, listing, play: lines.slice(at) };
}

/** Refuses a line that was too long to be read whole. */
export function checkLineLength({ number, tooLong }: Line): void {
  if (tooLong)
    blameLine(number, () => refuseTooLarge('notation', MAX_LINE, 'characters in a line'));
}

/** Whether a line names the game. */
export function hasGame({ facts }: Pick<Statement, 'facts'>): boolean {
  return facts.some(({ kind }) => kind === 'game');
}

function parseTitle(line: Line, reader: Reader): Statement {
  const facts = line.tooLong ? [] : factsIn(line, reader.grammar);
  if (facts.some(({ kind }) => kind === 'unknown') && facts[0].kind !== 'game') {
    checkIsNoSlip(line, reader);
    checkIsNoSetting(line, reader);
  }
  return { line, facts, form: 'title' };
}

/** A name that is listed bare comes before any key but the strict ones: a player may be called Score. */
function isByListed(line: Line, listing: Line, grammar: Grammar): boolean {
  const { label } = line;
  if (label === null || strictKeyOf(line, grammar)) return false;
  return (
    label.startsWith('"') ||
    itemsIn(listing.value).some((item) => nameKey(tidy(item)) === nameKey(tidy(label)))
  );
}

/** Whether a line that is no setting is a player's. If it is neither, it is checked for slips. */
function opensPlay(line: Line, listing: Line | undefined, reader: Reader): boolean {
  const { grammar } = reader;
  if (line.text.length > MAX_HEADING) return true;
  const spoken = spokenIn(line, grammar) ?? (listing && labelledIn(line, grammar));
  const { occasions, game, ruleWords } = grammar.lists;
  const isMove =
    spoken &&
    throwsDice(spoken) &&
    !occasions.occursIn(split(spoken.name)) &&
    !game.occursIn(split(spoken.name)) &&
    (line.label !== null || !ruleWords.match(split(line.text), 0));
  if (isMove && spoken.phrases.some(({ numbers }) => numbers.length > 2)) return true;
  if (line.label !== null && grammar.names.get(line.label)) return false;
  checkIsNoOthers(line, reader);
  checkIsNoSlip(line, reader);
  checkIsNoSetting(line, reader);
  // With a list to go by, "Cabin 4" is no player's line. One that is will be found by its name.
  return Boolean(isMove && (!listing || line.label !== null));
}
