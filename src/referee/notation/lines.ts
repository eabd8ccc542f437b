import { refuseTooLarge } from '../../core/rule-error.js';

const MAX_TEXT = 10_000_000;

/** Longer than a header of 100 escaped names. It bounds the work that one line can cause. */
export const MAX_LINE = 100_000;

// Each of these skips over JSON strings. An open one runs to the end, so none can backtrack.
const BEFORE_COMMENT = /^(?:"(?:[^"\\]|\\.)*"?|[^#])*/;
const BEFORE_COLON = /^(?:"(?:[^"\\]|\\.)*"?|[^:])*/;

/** A line that says something, or the comment on one. */
export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** What stands before the colon, or `null` if there is no colon. */
  readonly label: string | null;
  /** What stands after the colon. */
  readonly value: string;
  /** What follows the `#`, as it is written. */
  readonly comment: string;
  readonly tooLong: boolean;
}

/** By line number, the rows to read in place of the one that is written. */
export type Edits = ReadonlyMap<number, readonly string[]>;

/** Refuses more text than notation may hold. */
export function checkLength(text: string): string {
  return text.length > MAX_TEXT ? refuseTooLarge('notation', MAX_TEXT, 'characters') : text;
}

/** Splits text at any kind of line ending. */
export function rowsOf(text: string): string[] {
  return checkLength(text).split(/\r\n|[\n\r\x85\u2028\u2029]/);
}

/** The lines that have a text or a comment. An edit's rows all take the number of the one they replace. */
export function linesOf(rows: readonly string[], edits: Edits): Line[] {
  const lines: Line[] = [];
  rows.forEach((written, at) => {
    for (const row of edits.get(at + 1) ?? [written]) {
      const line = lineOf(at + 1, row);
      if (line.text || line.comment) lines.push(line);
    }
  });
  return lines;
}

/** The whole text, with the edits made. */
export function edited(rows: readonly string[], edits: Edits): string {
  return rows.flatMap((row, at) => edits.get(at + 1) ?? [row]).join('\n');
}

/** A line's comment as a line of its own, without the further `#`s of a heading. */
export function commentOn({ number, comment }: Line): Line {
  return lineOf(number, comment.replace(/^#+/, ''));
}

/** Divides a row into its parts. */
export function lineOf(number: number, row: string): Line {
  const kept = row.trim().slice(0, MAX_LINE).replaceAll('\t', ' ');
  const content = prefixOf(kept, BEFORE_COMMENT);
  const before = prefixOf(content, BEFORE_COLON);
  const tooLong = content.length === MAX_LINE;
  const labelled = before !== content && !tooLong;
  return {
    number,
    text: tidy(content),
    label: labelled ? before.trim() : null,
    value: labelled ? content.slice(before.length + 1).trim() : '',
    comment: kept.slice(content.length + 1),
    tooLong,
  };
}

/** Text with one plain space for each run of spaces, or of the invisible marks that phones add. */
export function tidy(text: string): string {
  return text.replace(/[\s\u200b\u200e\u200f]+/g, ' ').trim();
}

function prefixOf(text: string, pattern: RegExp): string {
  return pattern.exec(text)?.[0] ?? '';
}
