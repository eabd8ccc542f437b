// Boils a text down to the terms that a search compares. All it knows of a language is `asking.*`.
import { probablyMeant } from '../../core/nearest.js';
import type { Phrasebook } from '../../words/phrasebook.js';

/** The fewest letters in a stem, or in either half of a compound. */
const SHORTEST_STEM = 3;

/** The most words in a phrase of the vocabulary. */
const LONGEST_PHRASE = 5;

/** How like a known word an unknown one must be to pass for a slip of the finger. */
const SLIP = 0.82;

/** Three faces or more, as in `33366` or `1-2-3`. */
const THROW = /(?<!\d)[1-6](?:[ ,-]{0,2}[1-6]){2,}(?![\p{L}\d])/gu;

/** The words of a text in lower case. A throw becomes its shape, so 33366 is like 5 5 2 2 2. */
export function wordsOf(text: string): string[] {
  const shapeOf = (faces: string): string =>
    Array.from('123456', (face) => faces.split(face).length - 1 || '')
      .sort()
      .join('x');
  const plain = text.normalize('NFKC').toLowerCase().replace(/['’`]/g, '');
  return plain.replace(THROW, shapeOf).match(/[\p{L}\p{M}\d]+/gu) ?? [];
}

/** The terms of one language. Synonyms come to their list's key, which all languages share. */
export class Terms {
  private readonly endings: readonly string[];
  /** The term for each listed phrase. That of a stop word is empty. */
  private readonly phrases = new Map<string, string>();
  /** The term for each stem of a listed phrase or of a word that was learnt. */
  private readonly stems = new Map<string, string>();

  constructor({ vocabulary }: Phrasebook) {
    this.endings = [...(vocabulary.get('asking.endings') ?? [])].sort(
      (a, b) => b.length - a.length,
    );
    for (const word of vocabulary.get('asking.stopWords') ?? []) {
      this.phrases.set(wordsOf(word).join(' '), '');
    }
    for (const [key, list] of vocabulary) {
      if (!key.startsWith('asking.synonyms.')) continue;
      for (const words of list.map(wordsOf)) {
        const stem = this.stemOf(words);
        this.phrases.set(words.join(' '), key);
        if (!this.stems.has(stem)) this.stems.set(stem, key);
      }
    }
  }

  /** Whether a word or a phrase is one of the language's stop words or synonyms. */
  lists(phrase: string): boolean {
    return this.phrases.has(phrase);
  }

  /** Whether it is listed or learnt, in any form. */
  knows(word: string): boolean {
    return this.find([word]) !== undefined;
  }

  /** The terms of a rule's text, whose words are known from then on. */
  learn(text: string): string[] {
    const words = wordsOf(text);
    for (const word of words) {
      if (!this.knows(word)) this.stems.set(this.stemOf([word]), this.stemOf([word]));
    }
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

  private find(words: readonly string[]): string | undefined {
    return this.phrases.get(words.join(' ')) ?? this.stems.get(this.stemOf(words));
  }

  /** An unknown word may be two words in one, or misspelt. */
  private guess(word: string): string[] {
    for (let cut = word.length - SHORTEST_STEM; cut >= SHORTEST_STEM; cut--) {
      const [head, tail] = [this.find([word.slice(0, cut)]), this.find([word.slice(cut)])];
      if (head && tail) return [head, tail];
    }
    const near = [...this.phrases.keys(), ...this.stems.keys()].filter(
      (known) => known[0] === word[0] && Math.abs(known.length - word.length) <= 1,
    );
    return [this.find([probablyMeant(word, near, SLIP) ?? word]) ?? word];
  }

  private stemOf(words: readonly string[]): string {
    const stems = words.map((word) => {
      const ending = this.endings.find(
        (each) => word.endsWith(each) && word.length - each.length >= SHORTEST_STEM,
      );
      // "stopped" is "stop".
      return word.slice(0, word.length - (ending?.length ?? 0)).replace(/(\p{L})\1$/u, '$1');
    });
    return stems.join(' ');
  }
}
