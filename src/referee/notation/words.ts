import { CUT, plain } from './clean.js';

/** A run of letters, a run of digits, or one mark. */
export interface Word {
  /** In capitals and with no apostrophes, as lists are searched. */
  readonly key: string;
  readonly kind: 'letters' | 'digits' | 'mark';
  /** Where it lies in its text. */
  readonly start: number;
  readonly end: number;
}

/** Quotation marks and underscores are left out: they only ever dress a word. */
const WORD = /(\d+)|([\p{L}\p{M}]+(?:'[\p{L}\p{M}]+)*)|[^\s'"_]/gu;

/** Enough for a throw of 80 dice, or the score of 100 players by name. It bounds the work of one line. */
const MAX_WORDS = 320;

/** Splits plain text into words. */
export function split(text: string): Word[] {
  const words: Word[] = [];
  WORD.lastIndex = 0;
  for (let found; (found = WORD.exec(text));) {
    const [word, digits, letters] = found;
    const start = found.index;
    if (words.length === MAX_WORDS)
      return [...words, { key: CUT, kind: 'mark', start, end: text.length }];
    const key = letters ? word.replaceAll("'", '').toUpperCase() : word;
    words.push({
      key,
      kind: digits ? 'digits' : letters ? 'letters' : 'mark',
      start,
      end: start + word.length,
    });
  }
  return words;
}

/** The stretch of a text that some of its words take up. */
export function stretchOf(text: string, words: readonly Word[]): string {
  return words.length === 0 ? '' : text.slice(words[0].start, words[words.length - 1].end);
}

/** A phrase without what people vary: case, Unicode form, spaces, hyphens and quotation marks. */
export function keyOf(phrase: string): string {
  return split(plain(phrase)).reduce(extended, '');
}

/** Two numbers keep the space between them, or `Player 1 2` would be `Player 12`. */
function extended(key: string, word: Word): string {
  if (word.key === '-') return key;
  return word.kind === 'digits' && /\d/.test(key.slice(-1)) ? `${key} ${word.key}` : key + word.key;
}

/** A list of phrases, each with what it means. */
export class Lexicon<Meaning> {
  private readonly meanings = new Map<string, Meaning>();
  /** How the phrases begin, so that a search can stop at the first word that leads nowhere. */
  private readonly beginnings = new Set(['']);

  /** Adds phrases. One that is already there takes the new meaning. */
  add(phrases: Iterable<string>, meaning: Meaning): this {
    for (const phrase of phrases) {
      const key = keyOf(phrase);
      this.meanings.set(key, meaning);
      for (let end = 1; end <= key.length; end++) this.beginnings.add(key.slice(0, end));
    }
    return this;
  }

  /** The phrases, as keys. */
  get keys(): string[] {
    return [...this.meanings.keys()];
  }

  /** What a whole text means. */
  get(text: string): Meaning | undefined {
    return this.meanings.get(keyOf(text));
  }

  /** The longest phrase that begins at a word, and where it ends. */
  match(words: readonly Word[], from: number): { meaning: Meaning; end: number } | undefined {
    let found;
    let key = '';
    for (let at = from; at < words.length && this.beginnings.has(key); at++) {
      const isHyphen = words[at].key === '-';
      if (isHyphen && (at === from || words[at - 1].key === '-')) break;
      key = extended(key, words[at]);
      const meaning = isHyphen ? undefined : this.meanings.get(key);
      if (meaning !== undefined) found = { meaning, end: at + 1 };
    }
    return found;
  }

  /** Whether any of the phrases is among some words. */
  occursIn(words: readonly Word[]): boolean {
    return words.some((_, at) => this.match(words, at));
  }
}
