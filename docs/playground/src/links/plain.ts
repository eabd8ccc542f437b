// Links that spell a dispute out. People and programs can write them, and older pages did.
import { horseKit } from 'pubdice';
import { DICE, NO_DISPUTES, OPTIONS_OF, type Dispute } from '../settle/disputes.js';

/** What could be read of a link, and whether that is all that was sent. */
export interface Arrival {
  readonly dispute: Dispute | null;
  readonly whole: boolean;
}

const CLOSING_MARKS = '.,;:!?)]}>"\'»”’…';

/** A text without the marks that close the sentence in which a link stood. */
export function withoutClosingMarks(text: string): string {
  let end = text.length;
  while (end > 0 && CLOSING_MARKS.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** Reads `aces=wild&a=11335&b=66622`. Only two full hands are whole, or none at all. */
export function readPlainHands(fields: URLSearchParams): Arrival {
  let hands = NO_DISPUTES.hands;
  let sound = fields.has('a') && fields.has('b');
  for (const [key, written] of fields) {
    const text = withoutClosingMarks(written);
    const spec = OPTIONS_OF.hands.includes(key) ? horseKit.options[key] : null;
    if (spec?.kind === 'choice' && spec.choices.map(String).includes(text)) {
      hands = { ...hands, rules: { ...hands.rules, [key]: text } };
    } else if (/^[ab]=[1-6]{0,5}$/.test(`${key}=${text}`)) {
      hands = { ...hands, [key]: Array.from(text, Number) };
    } else sound = false;
  }
  const dice = hands.a.length + hands.b.length;
  return { dispute: hands, whole: sound && (dice === 0 || dice === 2 * DICE.hand) };
}

/** Reads `length=12&text=…`. Without the length, there is no telling whether all of it came. */
export function readPlainGame(query: string): Arrival {
  const fields = new URLSearchParams(query);
  const text = fields.get('text');
  if (text === null) return { dispute: null, whole: false };
  const length = Number(fields.get('length') ?? text.length);
  const sent = text.slice(0, length);
  // The start of an escape, or the mark of a cut, can make up the length in place of the last letter.
  const filled = fields.has('length') && (/%(?![\da-f]{2})/i.test(query) || sent.endsWith('…'));
  const whole = sent.length === length && !filled && withoutClosingMarks(text.slice(length)) === '';
  return { dispute: { kind: 'game', text: whole ? sent : text }, whole };
}
