// The value of a Players line.
import { sayings } from './sayings.js';
import { excerpt } from '../../core/show.js';
import { clean } from './clean.js';
import { Cursor } from './cursor.js';
import { refuseLine } from './faults.js';
import type { Grammar } from './grammar.js';
import { tidy, type Line } from './lines.js';
import { needsQuotes, QUOTE, unquote, writeName } from './names.js';
import { rewriting, type Alternative, type Reader } from './reader.js';
import { keyOf, split, stretchOf } from './words.js';

const LIST_ITEM = /(?:"(?:[^"\\]|\\.)*"?|[^,;])+/g;

/** More items than this are too many players for any game, however they are joined. */
const MAX_ITEMS = 1000;

/** Tells whether any line of play begins with a name. */
export type Usage = (name: string) => boolean;

/** The entries of a list that commas or semicolons divide. */
export function itemsIn(value: string): string[] {
  return (value.match(LIST_ITEM) ?? []).map((item) => item.trim()).filter(Boolean);
}

/** The names in `Ola and Per`, `Kari vs Ola` or `Kari / Ola`. One name gives itself. */
export function partsOf(item: string, { lists }: Grammar): string[] {
  const { text } = clean(item);
  const cursor = new Cursor(split(text));
  const parts: string[] = [];
  let from = 0;
  while (!cursor.done) {
    const { at } = cursor;
    const isJoint =
      cursor.takeMark('&/+|') || (cursor.take(lists.and) ?? cursor.take(lists.versus));
    if (!isJoint) cursor.at++;
    else {
      cursor.takeMark('.');
      parts.push(stretchOf(text, cursor.words.slice(from, at)));
      from = cursor.at;
    }
  }
  if (from === 0) return [item];
  return [...parts, stretchOf(text, cursor.words.slice(from)).replace(/\.$/, '')].filter(Boolean);
}

/**
 * The names on a Players line. They are taken as they are written, unless the lines of play call them
 * something else, or the game could not be played by so many.
 */
export function parseNames(line: Line, isUsed: Usage, reader: Reader): string[] {
  const { grammar, notes, glossary } = reader;
  const written = itemsIn(line.value);
  if (written.length > MAX_ITEMS) return written;
  const items = withQuotesJoined(written, isUsed);
  const { min, step } = grammar.kit.players;
  const isShort = items.length < min || items.length % step !== 0;
  const isListed = (name: string, own: string): boolean =>
    items.some((item) => item !== own && looseKey(unquote(item) ?? item) === looseKey(name));

  const names = items.flatMap((item) => {
    const quoted = unquote(item);
    if (quoted !== undefined) return quoted;
    const name = tidy(item);
    const parts = partsOf(name, grammar);
    const pieces = parts.length === 1 && items.length === 1 ? name.split(' ') : parts;
    const isOne = pieces.length === 1 && pieces[0] === name;
    if (
      !isOne &&
      (isShort ||
        (!isUsed(name) && pieces.some((piece) => isUsed(piece) && !isListed(piece, item))))
    )
      return pieces;
    if (!isOne && !isUsed(name))
      notes.push({ line: line.number, text: sayings(glossary).oneName(name) });
    if (needsQuotes(name, grammar) || /^[“«][^”»]*$/.test(name))
      refuseLine(line.number, 'bad-name', { text: item });
    // The full stop of a sentence is no part of the last name.
    const short = name.replace(/\.$/, '');
    return isUsed(short) && !isUsed(name) && !isListed(short, item) ? short : name;
  });
  doubtComment(line, names, reader);
  return names;
}

function looseKey(name: string): string {
  return keyOf(name.replace(/\.$/, ''));
}

/** Phones curl the quotes in `"Ola, jr"`, which would then be two players. */
function withQuotesJoined(items: readonly string[], isUsed: Usage): string[] {
  const opens = new RegExp(`^${QUOTE}(?!.*${QUOTE}$)`);
  const closes = new RegExp(`^(?!${QUOTE}).*${QUOTE}$`);
  const joined: string[] = [];
  for (let at = 0; at < items.length; at++) {
    const length = opens.test(items[at])
      ? items.slice(at).findIndex((item) => closes.test(item)) + 1
      : 0;
    const name = items
      .slice(at, at + length)
      .join(', ')
      .slice(1, -1);
    const isApart = length === 0 || (!isUsed(name) && isUsed(items[at + length - 1]));
    joined.push(isApart ? items[at] : JSON.stringify(name));
    if (!isApart) at += length - 1;
  }
  return joined;
}

/** In `Kari, Ola #2, Per`, the comment may have been meant as more of the list. */
function doubtComment(
  { number, value, comment }: Line,
  names: readonly string[],
  reader: Reader,
): void {
  if (!/^[^\s#]|[,;]\s*[^\s,;]+\s*(?:$|[,;])/u.test(comment)) return;
  const { glossary, grammar } = reader;
  const say = sayings(glossary);
  const listing = (players: readonly string[]): Alternative => {
    const row = `${glossary.key('players')}: ${players.map((name) => writeName(name, grammar)).join(', ')}`;
    return rewriting(say.playersAre(players), say.settleBy('replace', row), number, row);
  };
  const whole = itemsIn(`${value} #${comment}`).map((item) => unquote(item) ?? tidy(item));
  reader.doubts.push({
    line: number,
    text: say.commentDoubt(excerpt(comment)),
    taken: listing(names),
    others: [listing(whole)],
    isOpenEnded: true,
  });
}
