// Walks the tokens of a sentence, and finds the phrases that begin at each.
import type { Grammar, Kind, Term, Tongue } from './grammar.js';
import { isMark, isThrowLike, spanning, type Line, type Place, type Token } from './scan.js';

/** A part of a line that ends with it, or with a full stop. */
export interface Sentence {
  readonly line: Line;
  readonly tokens: readonly Token[];
  readonly tongue: Tongue;
  /** The player whose name and a colon stand before it, as in a chat. */
  readonly sender: Token | null;
  /** Whether that player is on a strict Players line. */
  readonly isStrict: boolean;
}

/** Marks that are only emphasis, or that tie a name or a key to what follows. */
export const LINKS = ':=-*_`"\'()[]';

/** Past so many tokens, the rest of a sentence is passed over. It bounds the cost of looking ahead. */
const MAX_SENTENCE = 600;

/** The most that is skipped at once. */
const MAX_SKIPPED = 12;

/** A position in a sentence. Whatever it moves past is used, but for what it passes over. */
export class Cursor {
  readonly sentence: Sentence;
  readonly tokens: readonly Token[];
  readonly passedOver: Place[] = [];
  at = 0;
  private readonly grammar: Grammar;
  private readonly found: (Term[] | undefined)[] = [];

  constructor(sentence: Sentence, grammar: Grammar) {
    this.sentence = sentence;
    this.tokens =
      sentence.tokens.length > MAX_SENTENCE
        ? sentence.tokens.slice(0, MAX_SENTENCE)
        : sentence.tokens;
    this.grammar = grammar;
  }

  get token(): Token | undefined {
    return this.tokens[this.at];
  }

  get previous(): Token | undefined {
    return this.tokens[this.at - 1];
  }

  /** The phrases that begin at a token, best first. */
  terms(at = this.at): Term[] {
    if (at < 0 || at >= this.tokens.length) return [];
    return (this.found[at] ??= this.grammar.termsAt(this.tokens, at, this.sentence.tongue));
  }

  /** The best phrase of some kinds that begins at a token. */
  seesAt(at: number, ...kinds: Kind[]): Term | undefined {
    return this.terms(at).find(({ meaning }) => kinds.includes(meaning.kind));
  }

  /** The best phrase of some kinds that begins here. */
  sees(...kinds: Kind[]): Term | undefined {
    return this.seesAt(this.at, ...kinds);
  }

  /** Whether such a phrase begins after any fillers and some marks. */
  seesSoon(marks: string, ...kinds: Kind[]): boolean {
    return this.peek(() => this.skip(marks).sees(...kinds));
  }

  /** Whether a claim of several words begins here. It may begin like dice, as "one to Ola" does. */
  seesClaim(): boolean {
    const best = this.terms().at(0);
    return best?.meaning.kind === 'claims' && best.length > 1;
  }

  /** Whether the rest of the sentence has a throw. */
  hasThrowAhead(): boolean {
    return this.tokens.some((token, at) => at >= this.at && isThrowLike(token));
  }

  /** Moves past the best phrase of some kinds, if one begins here. */
  take(...kinds: Kind[]): Term | undefined {
    return this.pass(this.sees(...kinds));
  }

  /** Moves past a phrase that begins here for one option, or gives the number that it is for. */
  takeFor(name: string, kind: Kind): Term | undefined {
    return this.pass(
      this.terms().find(({ meaning }) => meaning.kind === kind && meaning.name === name),
    );
  }

  /** Moves past a phrase for a number or a face, and gives that. */
  takeValue(...kinds: Kind[]): number | undefined {
    const term = this.take(...kinds);
    return term && Number(term.meaning.name);
  }

  /** Moves past a number in digits or in words. */
  takeNumber(): number | undefined {
    const digits = this.takeToken('digits');
    return digits ? Number(digits.text) : this.takeValue('numbers');
  }

  /** Moves past the token here, if it is of a kind. */
  takeToken(kind: Token['kind']): Token | undefined {
    return this.token?.kind === kind ? this.tokens[this.at++] : undefined;
  }

  /** Moves past the token here, if it is one of some marks. */
  takeMark(marks: string): boolean {
    const isHere = isMark(this.token, marks);
    if (isHere) this.at++;
    return isHere;
  }

  /** Moves past a phrase that begins here. */
  pass(term: Term | undefined): Term | undefined {
    this.at += term?.length ?? 0;
    if (term?.gaps.length) this.passedOver.push(...term.gaps);
    return term;
  }

  /** Moves past some marks, fillers, and phrases of some kinds, for as long as nothing longer begins. */
  skip(marks: string, ...kinds: Kind[]): this {
    for (let left = MAX_SKIPPED; left > 0 && this.token && this.token.kind !== 'run'; left--) {
      if (isMark(this.token, marks) && !this.sees('symbols')) {
        this.at++;
        continue;
      }
      const term = this.sees('fillers', ...kinds);
      if (!term || term.length < this.terms()[0].length) break;
      this.pass(term);
    }
    return this;
  }

  /** Reads on from here, and goes back if that comes to nothing. */
  attempt<Value>(read: () => Value | undefined | false): Value | undefined {
    const { at, passedOver } = this;
    const { length } = passedOver;
    const value = read();
    if (value !== undefined && value !== false) return value;
    this.at = at;
    if (passedOver.length > length) passedOver.length = length;
    return undefined;
  }

  /** Whether reading on from here would come to something. */
  peek(read: () => unknown): boolean {
    let seen: unknown;
    this.attempt(() => void (seen = read()));
    return seen !== undefined && seen !== false;
  }

  /** The stretch from the token at `from` up to here. */
  since(from: number): Place {
    return spanning(this.tokens[from], this.tokens[Math.max(from, this.at - 1)]);
  }
}
