import { refuseTooLarge } from '../../core/rule-error.js';

const MAX_TEXT = 10_000_000;

/** Longer than a header of 100 escaped names. It bounds the work that one line can cause. */
const MAX_LINE = 100_000;

// Each of these skips over JSON strings. An open one runs to the end, so none can backtrack.
const BEFORE_COMMENT = /^(?:"(?:[^"\\]|\\.)*"?|[^#])*/;
const BEFORE_COLON = /^(?:"(?:[^"\\]|\\.)*"?|[^:])*/;
const LIST_ITEM = /(?:"(?:[^"\\]|\\.)*"?|[^,;])+/g;

/** A line that says something, without its comment. */
export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** What stands before the colon, or `null` if there is no colon. */
  readonly label: string | null;
  /** What stands after the colon. */
  readonly value: string;
}

/** Refuses more text than notation may hold. */
export function checkLength(text: string): string {
  return text.length > MAX_TEXT ? refuseTooLarge('notation', MAX_TEXT, 'characters') : text;
}

/** Splits text at any kind of line ending. */
export function rowsOf(text: string): string[] {
  return checkLength(text).split(/\r\n|[\n\r\x85\u2028\u2029]/);
}

/** The lines that say something, from the one numbered `from`. */
export function* linesOf(rows: readonly string[], from = 1): Generator<Line, void> {
  for (let number = from; number <= rows.length; number++) {
    const row = rows[number - 1].trim();
    if (row === '') continue;
    const content = prefixOf(row.slice(0, MAX_LINE).replaceAll('\t', ' '), BEFORE_COMMENT);
    const text = tidy(content);
    if (text === '') continue;
    const label = prefixOf(content, BEFORE_COLON);
    yield label === content || content.length === MAX_LINE
      ? { number, text, label: null, value: '' }
      : { number, text, label: label.trim(), value: content.slice(label.length + 1).trim() };
  }
}

/** The entries of a list that commas or semicolons divide. */
export function itemsOf(value: string): string[] {
  return (value.match(LIST_ITEM) ?? []).map((item) => item.trim()).filter(Boolean);
}

/** Text with one plain space for each run of spaces, or of the invisible marks that phones add. */
export function tidy(text: string): string {
  return text.replace(/[\s\u200b\u200e\u200f]+/g, ' ').trim();
}

function prefixOf(text: string, pattern: RegExp): string {
  return pattern.exec(text)?.[0] ?? '';
}
