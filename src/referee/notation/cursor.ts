import type { Lexicon, Word } from './words.js';

/** A place among the words of a line. What takes a word moves on; what finds none stays put. */
export class Cursor {
  readonly words: readonly Word[];
  at: number;

  constructor(words: readonly Word[], at = 0) {
    this.words = words;
    this.at = at;
  }

  /** The next word, if there is one. */
  get word(): Word | undefined {
    return this.words.at(this.at);
  }

  get done(): boolean {
    return this.at >= this.words.length;
  }

  /** The words that are left. */
  get rest(): Word[] {
    return this.words.slice(this.at);
  }

  /** Takes the longest phrase of a list, and gives its meaning. */
  take<Meaning>(lexicon: Lexicon<Meaning>): Meaning | undefined {
    const found = lexicon.match(this.words, this.at);
    if (found) this.at = found.end;
    return found?.meaning;
  }

  /** Takes one of some marks, such as `',;'`. */
  takeMark(marks: string): boolean {
    const { word } = this;
    const found = word?.kind === 'mark' && marks.includes(word.key);
    if (found) this.at++;
    return found;
  }

  /** Takes a run of digits. */
  takeDigits(): string | undefined {
    return this.word?.kind === 'digits' ? this.words[this.at++].key : undefined;
  }

  /** Passes any number of some marks, and of the phrases in some lists. */
  skip(marks: string, ...lexicons: readonly Lexicon<true>[]): void {
    while (this.takeMark(marks) || lexicons.some((lexicon) => this.take(lexicon)));
  }

  /** Runs `read`, and goes back if it finds nothing. */
  attempt<Value>(read: () => Value | undefined): Value | undefined {
    const { at } = this;
    const value = read();
    if (value === undefined) this.at = at;
    return value;
  }

  /** What `read` would find, without moving on. */
  peek<Value>(read: () => Value): Value {
    const { at } = this;
    const value = read();
    this.at = at;
    return value;
  }

  /** Whether a phrase of a list comes next. */
  sees(lexicon: Lexicon<unknown>): boolean {
    return lexicon.match(this.words, this.at) !== undefined;
  }
}
