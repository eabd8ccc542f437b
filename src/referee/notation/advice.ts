// Says why a line of play cannot be read, and how to mend it where that is plain.
import { probablyMeant } from '../../core/nearest.js';
import { clean } from './clean.js';
import { Cursor } from './cursor.js';
import { factsIn } from './facts.js';
import { refuseLine } from './faults.js';
import type { Grammar } from './grammar.js';
import { checkIsNoSlip, keyed } from './keys.js';
import { lineOf, type Line } from './lines.js';
import { phrasesOf } from './phrases.js';
import type { Reader } from './reader.js';
import type { Roster } from './roster.js';
import { spokenIn } from './speakers.js';
import { split, stretchOf } from './words.js';

/** No mend is sought for more text than a long turn has. */
const MAX_MENDED = 200;

/**
 * Refuses a line that is not a player's move.
 *
 * @param isRead - Whether a mended line could be read.
 */
export function refuseUnread(
  line: Line,
  roster: Roster,
  reader: Reader,
  isRead: (line: Line) => boolean,
): never {
  const { grammar } = reader;
  const { number } = line;
  const { text } = clean(line.text);
  const cursor = new Cursor(split(text));
  const ifRead = (mend: string | undefined): string | undefined =>
    mend && isRead(lineOf(number, mend)) ? mend : undefined;
  const { label, value } = lineOf(number, text);
  const isMoved = label !== null && phrasesOf(split(value), grammar) !== undefined;

  const facts = factsIn(line, grammar);
  const isSetting = facts.length > 0 && facts.every(({ kind }) => kind !== 'unknown');
  const isPlayers = label !== null && roster.find(label) !== undefined;
  if (!isPlayers && (isSetting || keyed(line, grammar)))
    refuseLine(number, 'late-key', { text: label ?? text });

  if (isPlayers || (!isMoved && roster.take(cursor) !== undefined)) {
    const move = isPlayers ? value : stretchOf(text, cursor.rest);
    const mend = ifRead(text.slice(0, text.length - move.length) + respelt(move, grammar));
    refuseLine(number, 'bad-move', { text: move, hint: grammar.kit.game.id, mend });
  }

  checkIsNoSlip(line, reader);
  const name = isMoved ? label : spokenIn(line, grammar)?.name;
  if (name) {
    const hint = roster.nearest(name);
    refuseLine(number, 'unknown-player', {
      text: name,
      hint,
      mend: ifRead(hint && text.replace(name, () => hint)),
    });
  }
  refuseLine(number, 'bad-line', { text: line.text });
}

/** A move with each misspelt verb put right. */
function respelt(move: string, { verbs, lists }: Grammar): string {
  if (move.length > MAX_MENDED) return move;
  return move.replace(/\p{L}{3,20}/gu, (word) => {
    const isKnown = [verbs, ...Object.values(lists)].some((list) => list.get(word));
    return (isKnown ? undefined : probablyMeant(word, verbs.keys, 0.74)?.toLowerCase()) ?? word;
  });
}
