// Takes away what phones, chat and notes apps add to a line, so that the grammar need not know of it.
import { tidy } from './lines.js';

/** The first of the six die symbols, ⚀. */
const DIE_SYMBOLS = 0x2680;

/** Far longer than a line that means anything, but for a Players line, which is not cleaned whole. */
const MAX_PLAIN = 4000;

/** Stands for the rest of a line that is too long. No list has it, so it is never understood. */
export const CUT = '\ufffd';

const PLAIN_ASCII = /^[\w ,.:]*$/;

/** `[9:05 PM]` or `(25.12, 20:14)`, anywhere in a line. */
const BRACKETED_TIME = /[[(][^[\]()]{0,24}\d:\d\d[^[\]()]{0,12}[\])]|^\[\d\d?\.\d\d\]/g;

/** `20:14` or `kl. 20.14`, perhaps after a date, at the start of a line. */
const LEADING_TIME =
  /^(?:[\d./-]{5,10},? )?(?:(?:kl\.?|at) ?)?\d\d?[:.]\d\d(?:[:.]\d\d)?(?: ?[ap]m)? /i;

const BULLETS = /^(?:[-+>•◦‣⁃·▪●○■□☐☑✓✔|=] ?|\[[ x]\] ?)+/;

/** `3.`, `3)` or `(3)`. */
const LINE_NUMBER = /^\(?(\d{1,6})[.):](?!\d) ?/;

/** One way to write each digit, dash, arrow and quotation mark, and no invisible marks or emphasis. */
export function plain(text: string): string {
  if (text.length > MAX_PLAIN) return plain(text.slice(0, MAX_PLAIN - 1) + CUT);
  if (PLAIN_ASCII.test(text)) return tidy(text);
  return tidy(
    withoutEmphasis(text)
      .replace(/[‘’‚‛`´ʼ]/g, "'")
      .normalize('NFKC')
      .replace(/[\u200b\u200e\u200f🎲]/gu, ' ')
      .replace(/[\p{DI}\u20e3]/gu, '')
      .replace(/[⚀-⚅]/g, (die) => `${die.charCodeAt(0) - DIE_SYMBOLS + 1}`)
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/[-=]{1,3}>|[→⇒⟶➜➔➡]/g, '>')
      .replace(/[“”„‟«»‹›]/g, '"'),
  );
}

/** A lone asterisk that is no bullet stays: in a chat, `*66124` corrects the line before. */
function withoutEmphasis(text: string): string {
  const isPaired = text.split('*').length % 2 === 1;
  return isPaired || /^\*(?!\d)/.test(text) ? text.replaceAll('*', '') : text;
}

/** A plain line without its bullet, time stamp and number. The number is kept for `2. runde`. */
export function clean(text: string): { text: string; marker: number | null } {
  const bare = tidy(plain(text).replace(BRACKETED_TIME, ' '))
    .replace(BULLETS, '')
    .replace(LEADING_TIME, '')
    .replace(BULLETS, '');
  const numbered = LINE_NUMBER.exec(bare);
  if (!numbered) return { text: bare, marker: null };
  return { text: bare.slice(numbered[0].length), marker: Number(numbered[1]) };
}
