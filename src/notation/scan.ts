// Stage 1: cuts a text into lines of tokens, each with its place. It knows no word.
import { refuseTooLarge } from '../core/rule-error.js';

const MAX_TEXT = 10_000_000;

/** Room for the most actions that a record can hold, with their Round lines and comments. */
const MAX_LINES = 160_000;
const MAX_TOKENS = 1_200_000;

/** Each of these takes far more memory than a token. */
const MAX_LOOSE_ENDS = 110_000;

/** Longer than a list of 100 escaped names. */
const MAX_LINE = 100_000;

/** A longer comment is no heading. */
const MAX_HEADING = 80;

/** A stretch of the text. `start` and `end` are offsets into the whole of it. */
export interface Place {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

/** The smallest part of a text. */
export interface Token extends Place {
  /** A `run` is single digits with the same mark between each two. Stage 2 makes each `name`. */
  readonly kind: 'word' | 'digits' | 'run' | 'stamp' | 'mark' | 'name';
  /** A word in lower case, the digits alone, a mark in its plain form, or a player's name. */
  readonly text: string;
  /** Whether it follows the token before it with no space between. */
  readonly isGlued: boolean;
  readonly isCapital: boolean;
}

/** A line that holds something. */
export interface Line {
  readonly number: number;
  /** The offset of its first character. */
  readonly start: number;
  /** The line as it is written, without its comment. A name is spelt as it is here. */
  readonly text: string;
  readonly tokens: readonly Token[];
  /** Whether it is only a comment, which may be a Markdown heading. */
  readonly isComment: boolean;
}

const LINE = /([^\n\r\x85\u2028\u2029]*)(?:\r\n|[^]|$)/y;

/** A `#` and a space, or else a JSON string, in which that begins no comment. */
const COMMENT_OR_STRING = /#+(?:\s|$)|"(?:[^"\\]|\\.)*"?/g;

/** Stands in for each invisible character, so that offsets stay true. */
const HIDDEN = '\u200b';

const LOOKALIKES: readonly (readonly [RegExp, (found: string) => string])[] = [
  [/[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069]|\u20e3|\ufe0e|\ufe0f|\ufeff/g, () => HIDDEN],
  [/[^\S ]/g, () => ' '],
  [/[⚀-⚅]/g, (die) => String('⚀⚁⚂⚃⚄⚅'.indexOf(die) + 1)],
  [/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC')],
  [/[\u2010-\u2015\u2212]/g, () => '-'],
  [/[‘’‚´‹›]/g, () => "'"],
  [/[“”„«»]/g, () => '"'],
];

/** Stars round some words. They become `_`, as any other star can be a face of a die. */
const EMPHASIS = /(?:^|\s)(\*\*?)[\p{L}\d][^*]{0,200}[^\s*]\1/gu;

const TOKEN = /* @__PURE__ */ tokenPattern();

function tokenPattern(): RegExp {
  const digit = `\\d${HIDDEN}*`;
  // What follows the last digit of a run is no part of a number, a plural or a time.
  const runEnd = `(?![\\d\\p{L}${HIDDEN}]|['-]\\p{L}|,\\d{3}|:\\d)`;
  return new RegExp(
    [
      `(\\p{L}[\\p{L}\\p{M}${HIDDEN}]*)`,
      '(\\d{1,2}:\\d\\d(?::\\d\\d)?|\\d\\d\\.\\d\\d(?:\\.\\d{2,4})?|\\d{4}-\\d\\d-\\d\\d' +
        '|\\d{1,2}/\\d{1,2}/\\d{2,4})(?!\\d)',
      // No die shows a 0, so these are thousands: 1,500 and 10 000.
      '(\\d{1,2}[,.]\\d\\d0|\\d{1,3}[,. ]000)(?!\\d)',
      `(${digit}(?: +${digit})+${runEnd}` +
        `|${digit}([,./-]| - )${digit}(?:\\5${digit})*${runEnd}` +
        `|${digit}(?:, +${digit}){2,}${runEnd}(?! \\d))`,
      `((?:${digit})+)`,
      `([^ ${HIDDEN}])`,
    ].join('|'),
    'gu',
  );
}

/** Refuses more words that may be names, or that are passed over, than a text may have. */
export function checkLooseEnds(count: number): void {
  if (count > MAX_LOOSE_ENDS)
    refuseTooLarge('loose-ends', MAX_LOOSE_ENDS, 'names and unknown words');
}

/** Refuses more text than notation may hold. */
export function checkLength(text: string): string {
  return text.length > MAX_TEXT ? refuseTooLarge('notation', MAX_TEXT, 'characters') : text;
}

/** Scans a text. The limits are checked on the way, so that too much is never held. */
export function scan(text: string): Line[] {
  checkLength(text);
  const lines: Line[] = [];
  let tokens = 0;
  for (let start = 0, number = 1; start < text.length; number++) {
    LINE.lastIndex = start;
    const [whole, row] = LINE.exec(text) ?? ['', ''];
    const line = row === '' ? null : scanLine(row, number, start);
    start += whole.length;
    if (!line) continue;
    tokens += line.tokens.length;
    if (lines.push(line) > MAX_LINES) refuseTooLarge('lines', MAX_LINES);
    if (tokens > MAX_TOKENS) refuseTooLarge('words', MAX_TOKENS);
  }
  return lines;
}

function scanLine(row: string, number: number, start: number): Line | null {
  const [commentAt, textAt] = commentIn(row);
  if (commentAt > MAX_LINE) refuseTooLarge('line', MAX_LINE, 'characters in a line');
  const text = row.slice(0, commentAt);
  const tokens = tokensOf(text, number, start);
  if (tokens.length > 0) return { number, start, text, tokens, isComment: false };
  if (textAt === row.length) return null;

  const heading = row.length - textAt > MAX_HEADING ? '' : row.slice(textAt);
  const from = start + textAt;
  return {
    number,
    start: from,
    text: heading,
    tokens: tokensOf(heading, number, from),
    isComment: true,
  };
}

/** Where a row's comment begins, and where its text does. */
function commentIn(row: string): [number, number] {
  if (row.includes('#')) {
    for (const { 0: found, index } of row.slice(0, MAX_LINE + 2).matchAll(COMMENT_OR_STRING)) {
      if (found.startsWith('#')) return [index, index + found.length];
    }
  }
  return [row.length, row.length];
}

/** The tokens of a row of text that begins at `offset`. */
export function tokensOf(row: string, line = 0, offset = 0): Token[] {
  const isPlain = /^[ -~]*$/.test(row);
  let plain = isPlain
    ? row
    : LOOKALIKES.reduce((text, [pattern, by]) => text.replace(pattern, by), row);
  if (plain.includes('*')) plain = plain.replace(EMPHASIS, (found) => found.replaceAll('*', '_'));
  const tokens: Token[] = [];
  TOKEN.lastIndex = 0;
  for (let found = TOKEN.exec(plain); found; found = TOKEN.exec(plain)) {
    const [written] = found;
    const kind = kindOf(found);
    const start = offset + found.index;
    const before = tokens.at(-1);
    let text = written;
    if (kind === 'word') text = (isPlain ? written : visible(written)).toLowerCase();
    else if (kind === 'run' || kind === 'digits') text = written.replace(/\D/g, '');
    const token = {
      kind,
      text,
      line,
      start,
      end: start + written.length,
      isGlued: before?.end === start,
      isCapital: kind === 'word' && text[0] !== written[0],
    };
    if (before && endsThousands(tokens, token))
      tokens[tokens.length - 1] = { ...before, text: before.text + text, end: token.end };
    else tokens.push(token);
  }
  // A list that grew by `push` has spare room, which would be a third of a long text's memory.
  return tokens.slice();
}

function kindOf([, word, stamp, , run, , , mark]: RegExpExecArray): Token['kind'] {
  if (word) return 'word';
  if (mark) return 'mark';
  if (run) return 'run';
  return stamp ? 'stamp' : 'digits';
}

function visible(word: string): string {
  return word.replaceAll(HIDDEN, '').normalize('NFKC');
}

/** After a word, "3 200" is one number. In a list, such as "Score: 50 100", it is two. */
function endsThousands(tokens: readonly Token[], { kind, text }: Token): boolean {
  if (kind !== 'digits' || !/^\d[05]0$/.test(text)) return false;
  const [word, number] = [tokens.at(-2), tokens.at(-1)];
  return word?.kind === 'word' && number?.kind === 'digits' && /^[1-9]\d?$/.test(number.text);
}

/** The stretch from one place to the end of another. */
export function spanning(first: Place, last: Place): Place {
  return { line: first.line, start: first.start, end: last.end };
}

/** Some of a line, as it is written. */
export function spelling({ text, start }: Line, place: Place): string {
  return text.slice(place.start - start, place.end - start);
}

/** Whether a token is that mark, or one of those marks. */
export function isMark(token: Token | undefined, marks: string): boolean {
  return token?.kind === 'mark' && marks.includes(token.text);
}

/** Whether a token is three digits or more that could all be dice. */
export function isThrowLike(token: Token | undefined): boolean {
  return (token?.kind === 'run' || token?.kind === 'digits') && /^[1-6]{3,}$/.test(token.text);
}
