// Reads the lines of play.
import type { Phrase, PlayLine, RoundLine } from '../../kits/notation.js';
import { clean, plain } from './clean.js';
import { takeRound } from './counting.js';
import { Cursor } from './cursor.js';
import { refuseUnread } from './advice.js';
import type { Grammar } from './grammar.js';
import type { Line } from './lines.js';
import { checkLineLength } from './outline.js';
import { phrasesOf } from './phrases.js';
import type { Reader } from './reader.js';
import type { Roster } from './roster.js';
import { split, stretchOf, type Word } from './words.js';

/** A line of play, read. */
export type Entry = PlayLine | RoundLine;

/** The entries of one line: none for a mere heading, and two if a round and its first throw share it. */
export function parseEntries(
  line: Line,
  before: Entry | undefined,
  roster: Roster,
  reader: Reader,
): Entry[] {
  checkLineLength(line);
  const last = before?.kind === 'play' ? before : undefined;
  return (
    entriesIn(line, last, roster, reader.grammar) ??
    refuseUnread(
      line,
      roster,
      reader,
      (mended) => entriesIn(mended, last, roster, reader.grammar) !== undefined,
    )
  );
}

function entriesIn(
  line: Line,
  last: PlayLine | undefined,
  roster: Roster,
  grammar: Grammar,
  isTold = false,
): Entry[] | undefined {
  const { number, label, value } = line;
  const played = (seat: number, text: string, words: readonly Word[]): PlayLine | undefined => {
    const held = last?.seat === seat ? heldBy(last) : undefined;
    const phrases =
      phrasesOf(words, grammar, held) ?? phrasesOf(unglued(words, grammar), grammar, held);
    return phrases && { kind: 'play', line: number, text, seat, phrases };
  };

  const named = label === null ? undefined : roster.findExactly(label);
  const strict = named === undefined ? undefined : played(named, value, split(plain(value)));
  if (strict) return [strict];

  const { text, marker } = clean(line.text);
  const cursor = new Cursor(split(text));
  const rounds = takeHeading(cursor, marker, grammar).map((round): RoundLine => ({
    kind: 'round',
    line: number,
    round,
  }));
  if (cursor.done) return rounds;

  const isContinued = last && rounds.length === 0 && continues(cursor, last, grammar);
  const writer = takeName(cursor, roster, grammar) ?? (isContinued ? last.seat : undefined);
  if (writer === undefined) return undefined;
  const own = played(writer, stretchOf(text, cursor.rest).replace(/^[:-] ?/, ''), cursor.rest);
  if (own) return [...rounds, own];

  // In a chat, one player may write down the round, or what another threw.
  const told = cursor.takeMark(':') ? stretchOf(text, cursor.rest) : '';
  return isTold || !told
    ? undefined
    : entriesIn({ ...line, text: told, label: null }, undefined, roster, grammar, true);
}

/** Passes a heading such as "Play-off", and gives the number of a round if it is one. */
function takeHeading(cursor: Cursor, marker: number | null, grammar: Grammar): (number | null)[] {
  const round = cursor.attempt(() => {
    cursor.skip('-=([');
    return takeRound(cursor, grammar, marker);
  });
  cursor.skip(':.,!-=)]', grammar.lists.headings);
  return round === undefined ? [] : [round];
}

/** A name, perhaps after "then" or the number of its line. */
function takeName(cursor: Cursor, roster: Roster, { lists }: Grammar): number | undefined {
  return (
    roster.take(cursor) ??
    cursor.attempt(() => {
      if (!cursor.takeDigits()) cursor.skip(',', lists.and, lists.then);
      return roster.take(cursor);
    })
  );
}

/** Whether a line with no name can only be the last player's: it keeps dice or ends a turn, or follows a keep. */
function continues(cursor: Cursor, last: PlayLine, { verbs, lists }: Grammar): boolean {
  const verb = cursor.peek(() => {
    cursor.take(lists.pronouns);
    return cursor.take(verbs);
  });
  return heldBy(last) !== undefined || (verb !== undefined && verb !== 'roll');
}

function heldBy({ phrases }: PlayLine): Phrase | undefined {
  const phrase = phrases.at(-1);
  return phrase?.verb === 'keep' ? phrase : undefined;
}

/** The strict form needs no spaces, so `andstand` is two words. */
function unglued(words: readonly Word[], { verbs, lists }: Grammar): Word[] {
  return words.flatMap((word) => {
    const { key } = word;
    const isGlued = (at: number): boolean =>
      Boolean(
        (lists.and.get(key.slice(0, at)) ?? verbs.get(key.slice(0, at))) &&
        verbs.get(key.slice(at)),
      );
    const at =
      word.kind === 'letters' && key.length < 20
        ? Array.from(key).findIndex((_, cut) => isGlued(cut))
        : -1;
    return at < 0
      ? [word]
      : [
          { ...word, key: key.slice(0, at) },
          { ...word, key: key.slice(at) },
        ];
  });
}
