// How a name is written, so that it is read back as itself.
import { plain } from './clean.js';
import { Cursor } from './cursor.js';
import type { Grammar } from './grammar.js';
import { tidy } from './lines.js';
import { split } from './words.js';

/** A quotation mark of any shape, as a part of a pattern. */
export const QUOTE = `['‘’‚“”„«»‹›]`;

/** A name as notation writes it. */
export function writeName(name: string, grammar: Grammar): string {
  const opensQuote = new RegExp(`^${QUOTE}`).test(name);
  return opensQuote || needsQuotes(name, grammar) ? JSON.stringify(name) : name;
}

/** Whether a bare name would be read as something else, or lose some of its characters. */
export function needsQuotes(name: string, grammar: Grammar): boolean {
  return (
    /[,;:#"]/.test(name) ||
    name !== tidy(name) ||
    !Number.isNaN(Number(name)) ||
    (isUndressed(name) && (grammar.reserved.get(name) !== undefined || isRound(name, grammar)))
  );
}

/** The text of a JSON string. */
export function unquote(written: string): string | undefined {
  try {
    // Whatever JSON starts with a quote is a string.
    return written.startsWith('"') ? (JSON.parse(written) as string) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether a label has nothing on it that cleaning would take off, so that the strict form knows it. */
export function isUndressed(label: string): boolean {
  return /^[\p{L}\p{M}\p{Pd}\d _.]*$/u.test(label) && label.normalize() === label.normalize('NFKC');
}

/** Whether a text is `Round`, perhaps with a number. */
export function isRound(text: string, { strictRound }: Grammar): boolean {
  const cursor = new Cursor(split(plain(text)));
  cursor.skip('-');
  if (!cursor.take(strictRound)) return false;
  while (cursor.takeMark('-') || cursor.takeDigits());
  cursor.takeMark('.');
  return cursor.done;
}
