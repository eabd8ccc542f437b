// Boils a text down to the terms that a search compares. All it knows of a language is `asking.*`.
import { FACES } from '../../core/faces.js';
import { likeness } from '../../core/nearest.js';

/** The fewest letters in a stem, or in either half of a compound. */
const SHORTEST_STEM = 3;

/** The most letters in a word. */
const LONGEST_WORD = 40;

/** The most words in a phrase of the vocabulary. */
const LONGEST_PHRASE = 5;

/** How like a known word an unknown one must be to pass for a slip of the finger. */
const SLIP = 0.85;

/** Three faces or more, as in `33366` or `1-2-3`. Safari before 16.4 cannot look behind. */
const THROW = /(^|\D)([1-6](?:[ ,-]{0,2}[1-6]){2,})(?![\p{L}\d])/gu;

/** The words of a text, in lower case. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKC').toLowerCase().replace(/['’`]/g, '');
  const spelt = plain.replace(
    THROW,
    (_, before: string, faces: string) => before + wordsOfThrow(faces),
  );
  const words = spelt.match(/[\p{L}\p{M}\d]+|[⚀-⚅]/gu) ?? [];
  return words.map((word) => word.slice(0, LONGEST_WORD));
}

/** A throw's shape, which makes one full house like another, and then its faces: `000023 ⚂ ⚅`. */
function wordsOfThrow(digits: string): string {
  const counts = FACES.map((face) => digits.split(String(face)).length - 1);
  const faces = Array.from('⚀⚁⚂⚃⚄⚅').filter((_, at) => counts[at] > 0);
  return [counts.sort().join(''), ...faces].join(' ');
}

/** The terms of one language. Synonyms come to their list's key, which all languages share. */
export class Terms {
  private readonly endings: readonly string[];
  /** The term for each listed phrase. That of a stop word is empty. */
  private readonly phrases = new Map<string, string>();
  /** The term for each stem of a synonym or of a word that was learnt. */
  private readonly stems = new Map<string, string>();

  constructor(vocabulary: ReadonlyMap<string, readonly string[]>) {
    this.endings = [...(vocabulary.get('asking.endings') ?? [])].sort(
      (a, b) => b.length - a.length,
    );
    for (const word of vocabulary.get('asking.stopWords') ?? []) {
      this.phrases.set(wordsOf(word).join(' '), '');
    }
    for (const [key, list] of vocabulary) {
      if (!key.startsWith('asking.synonyms.')) continue;
      for (const words of list.map(wordsOf)) {
        this.phrases.set(words.join(' '), key);
        this.remember(words, key);
      }
    }
  }

  /** Whether a word or a phrase is one of the language's stop words or synonyms. */
  lists(phrase: string): boolean {
    return this.phrases.has(phrase);
  }

  /** Whether a word is listed or learnt, in any form. */
  knows(word: string): boolean {
    return this.find([word]) !== undefined;
  }

  /** The terms of a rule's text, whose words are known from then on. */
  learn(text: string): string[] {
    const words = wordsOf(text);
    for (const word of words) if (!this.lists(word)) this.remember([word], this.stemOf(word));
    return this.read(words);
  }

  /** The terms of some words. The longest phrase wins. */
  read(words: readonly string[]): string[] {
    const terms = [];
    for (let at = 0; at < words.length;) {
      let phrase = words.slice(at, at + LONGEST_PHRASE);
      while (phrase.length > 1 && this.find(phrase) === undefined) phrase = phrase.slice(0, -1);
      const term = this.find(phrase);
      terms.push(...(term === undefined ? this.guess(phrase[0]) : [term]));
      at += phrase.length;
    }
    return terms.filter(Boolean);
  }

  private remember(words: readonly string[], term: string): void {
    const stem = words.map((word) => this.stemOf(word)).join(' ');
    if (!this.stems.has(stem)) this.stems.set(stem, term);
  }

  private find(words: readonly string[]): string | undefined {
    const stems = words.map((word) => this.stemOf(word));
    return this.phrases.get(words.join(' ')) ?? this.stems.get(stems.join(' '));
  }

  /** An unknown word may be somebody's score, two words in one, or misspelt. */
  private guess(word: string): string[] {
    if (/\d/.test(word)) return [];
    for (let cut = word.length - SHORTEST_STEM; cut >= SHORTEST_STEM; cut--) {
      const [head, tail] = [this.find([word.slice(0, cut)]), this.find([word.slice(cut)])];
      if (head && tail !== undefined) return [head, tail];
    }
    const letters = (text: string): string => Array.from(text).sort().join('');
    const meant = [...this.phrases.keys(), ...this.stems.keys()].find(
      (known) =>
        known.startsWith(word[0]) &&
        (likeness(word, known) > SLIP || letters(word) === letters(known)),
    );
    return [this.find([meant ?? word]) ?? word];
  }

  private stemOf(word: string): string {
    const ending = this.endings.find(
      (each) => word.endsWith(each) && word.length - each.length >= SHORTEST_STEM,
    );
    // "stopped" is "stop".
    return ending ? this.stemOf(word.slice(0, -ending.length)) : word.replace(/(\p{L})\1$/u, '$1');
  }
}
