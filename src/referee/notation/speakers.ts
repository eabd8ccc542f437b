// Whose line a line is, before the players are known.
import { isFace } from '../../core/faces.js';
import type { Phrase } from '../../kits/notation.js';
import { clean, plain } from './clean.js';
import { takeRound } from './counting.js';
import { Cursor } from './cursor.js';
import type { Grammar } from './grammar.js';
import type { Line } from './lines.js';
import { phrasesOf } from './phrases.js';
import { split, stretchOf, type Word } from './words.js';

/** A name that is not in a list of players has at most this many words. */
const NAME_WORDS = 3;

/** A line that has the shape of a player's: something like a name, and then moves. */
export interface Spoken {
  readonly name: string;
  readonly phrases: readonly Phrase[];
}

/** The shortest name after which the rest of a line is moves. */
export function spokenIn(line: Line, grammar: Grammar): Spoken | undefined {
  const { text } = clean(line.text);
  const cursor = new Cursor(split(text));
  if (takeRound(cursor, grammar) !== undefined) cursor.skip(':.,-');
  cursor.take(grammar.lists.then);
  if (cursor.sees(grammar.verbs) || cursor.sees(grammar.lists.pronouns)) return undefined;
  const words = cursor.rest;
  // A hyphen is a word too.
  for (let end = 1; end < Math.min(words.length, 2 * NAME_WORDS); end++) {
    if (!isLikeName(words.slice(0, end))) continue;
    const phrases = phrasesOf(words.slice(end), grammar);
    if (phrases) return { name: stretchOf(text, words.slice(0, end)), phrases };
  }
  return undefined;
}

/** A line of moves after a colon, whatever stands before it. */
export function labelledIn({ label, value }: Line, grammar: Grammar): Spoken | undefined {
  const phrases = phrasesOf(split(plain(value)), grammar);
  return label !== null && phrases ? { name: label, phrases } : undefined;
}

/** Whether all that is thrown could be on dice, as the digits of a date or a time seldom can. */
export function throwsDice({ phrases }: Spoken): boolean {
  const thrown = phrases.flatMap(({ verb, numbers }) => (verb === 'roll' ? numbers : []));
  return (
    thrown.every(isFace) && (thrown.length > 0 || phrases.every(({ verb }) => verb !== 'roll'))
  );
}

/** Whether some words are few, and all letters but for a hyphen within. */
export function isLikeName(words: readonly Word[]): boolean {
  const letters = words.filter(({ kind }) => kind === 'letters');
  return (
    words.at(0)?.kind === 'letters' &&
    words.at(-1)?.kind === 'letters' &&
    letters.length <= NAME_WORDS &&
    words.every(
      (word, at) =>
        word.kind === 'letters' || (word.key === '-' && words[at - 1].end === word.start),
    )
  );
}

/** Tells which names the lines of play begin with. It reads them only if it is asked. */
export function usageOf(lines: readonly Line[], grammar: Grammar): (name: string) => boolean {
  let openings: Word[][] | undefined;
  const openingOf = (line: Line): Word[] => {
    const cursor = new Cursor(split(clean(line.text).text.slice(0, 200)));
    if (takeRound(cursor, grammar) !== undefined) cursor.skip(':.,-');
    return cursor.rest.slice(0, 20);
  };
  const answers = new Map<string, boolean>();
  return (name) => {
    const keys = split(clean(name).text).map(({ key }) => key);
    openings ??= lines.map(openingOf);
    const answer =
      answers.get(name) ??
      (keys.length > 0 &&
        openings.some((words) => keys.every((key, at) => words.at(at)?.key === key)));
    answers.set(name, answer);
    return answer;
  };
}
