// Finds phrases among tokens. A phrase is words with spaces between, of which
//
//   a|b      is either word          <n>     is a number           <who>    is whom it is about
//   a?       may be left out         <face>  is a face of a die    <whom>   is another player
//   ...      is a few other words    <1>     stands for that number, and is not written
import { isMark, isThrowLike, tokensOf, type Token } from './scan.js';

/** The most words that `...` stands for. */
const MAX_GAP = 6;

/** The most fillers between two words of a phrase. */
const MAX_FILLERS = 4;

const SLOT = /^(?:<\w+>|\.\.\.)$/;

/** What a phrase's slots were filled with. */
export interface Slots {
  readonly numbers: readonly number[];
  readonly faces: readonly number[];
  readonly who: Token | null;
  readonly whom: Token | null;
  /** The words in its gaps. They are no part of the phrase, and so are not accounted for by it. */
  readonly gaps: readonly Token[];
}

/** A phrase that was found. */
export interface Match<Meaning> extends Slots {
  readonly meaning: Meaning;
  /** How many tokens it reaches over. */
  readonly length: number;
}

/** The single words that a lexicon must know to fill slots and to skip fillers. */
export interface SmallWords {
  readonly fillers: ReadonlySet<string>;
  readonly pronouns: ReadonlySet<string>;
  readonly numbers: ReadonlyMap<string, number>;
  readonly faces: ReadonlyMap<string, number>;
}

interface Node<Meaning> {
  readonly words: Map<string, Node<Meaning>>;
  readonly slots: Map<string, Node<Meaning>>;
  readonly meanings: Meaning[];
}

const NO_SLOTS: Slots = { numbers: [], faces: [], who: null, whom: null, gaps: [] };

/** The phrases of one language, as a tree of their words. Fillers may stand between the words. */
export class Lexicon<Meaning extends { readonly rank: number }> {
  /** Every word of every phrase. */
  readonly words = new Set<string>();
  private readonly root = emptyNode<Meaning>();
  private readonly small: SmallWords;

  constructor(small: SmallWords) {
    this.small = small;
  }

  /** Adds a phrase. One of plain words is also found with no spaces, hyphens or apostrophes. */
  add(phrase: string, meaning: Meaning): void {
    const joined = /^[\p{L} '’-]+$/u.test(phrase) ? [phrase.replace(/[ '’-]/g, '')] : [];
    for (const spelt of new Set([phrase, ...joined])) {
      let nodes = [this.root];
      // "10 000" is one token.
      for (const part of spelt.split(/ (?!000)/)) {
        const isOptional = part.length > 1 && part.endsWith('?');
        const choices = (isOptional ? part.slice(0, -1) : part).split('|');
        const next = nodes.flatMap((node) => choices.map((choice) => this.grow(node, choice)));
        nodes = isOptional ? [...nodes, ...next] : next;
      }
      for (const node of new Set(nodes)) if (node !== this.root) node.meanings.push(meaning);
    }
  }

  /** The phrases that begin at a token: the longest first, and else the lowest in `rank`. */
  matches(tokens: readonly Token[], from: number): Match<Meaning>[] {
    const found: Match<Meaning>[] = [];
    const reach = (node: Node<Meaning>, at: number, slots: Slots): void => {
      // In "has 66123", those are dice.
      const endsInDice = slots.numbers.length === 1 && isThrowLike(tokens[at - 1]);
      for (const meaning of endsInDice ? [] : node.meanings) {
        const { numbers, faces, who, whom, gaps } = slots;
        found.push({ meaning, length: at - from, numbers, faces, who, whom, gaps });
      }
      if (node.words.size + node.slots.size === 0) return;
      for (let next = at; next <= at + MAX_FILLERS; next++) {
        this.step(node, tokens, next, slots, reach, next === at);
        if (!this.isFiller(tokens.at(next))) return;
      }
    };
    this.step(this.root, tokens, from, NO_SLOTS, reach, false);
    if (found.length < 2) return found;
    return found.sort((a, b) => weightOf(b) - weightOf(a) || a.meaning.rank - b.meaning.rank);
  }

  /** The node that a word or a slot leads to, which is made if it is missing. */
  private grow(from: Node<Meaning>, part: string): Node<Meaning> {
    const isSlot = SLOT.test(part);
    let node = from;
    for (const key of isSlot ? [part] : tokensOf(part).map(({ text }) => text)) {
      // A hyphen within a word is skipped like a filler, so that it may be written or not.
      if (key === '-' && part !== '-') continue;
      const branches = isSlot ? node.slots : node.words;
      node = branches.get(key) ?? emptyNode();
      branches.set(key, node);
      this.words.add(key);
    }
    return node;
  }

  /** Follows each branch of a node that the token at `at` fits. */
  private step(
    { words, slots: branches }: Node<Meaning>,
    tokens: readonly Token[],
    at: number,
    slots: Slots,
    reach: (node: Node<Meaning>, at: number, slots: Slots) => void,
    isNext: boolean,
  ): void {
    const token = tokens.at(at);
    const word = token && token.kind !== 'name' && token.kind !== 'run' && words.get(token.text);
    if (word) reach(word, at + 1, slots);
    // "Play-off" is "playoff".
    const isHyphened =
      isMark(tokens[at + 1], '-') && tokens[at + 1].isGlued && tokens.at(at + 2)?.isGlued;
    const whole =
      isHyphened && token?.kind === 'word' && words.get(token.text + tokens[at + 2].text);
    if (whole) reach(whole, at + 3, slots);
    for (const [slot, node] of branches) {
      const filled = token && this.fill(slot, token, slots);
      if (filled) reach(node, at + 1, filled);
      else if (!isNext) continue;
      else if (slot === '...') this.leap(node, tokens, at, slots, reach);
      else if (/\d/.test(slot))
        reach(node, at, { ...slots, numbers: [...slots.numbers, Number(slot.slice(1, -1))] });
    }
  }

  private leap(
    node: Node<Meaning>,
    tokens: readonly Token[],
    from: number,
    slots: Slots,
    reach: (node: Node<Meaning>, at: number, slots: Slots) => void,
  ): void {
    let { gaps } = slots;
    for (let at = from; gaps.length <= MAX_GAP && at < from + 2 * MAX_GAP; at++) {
      this.step(node, tokens, at, { ...slots, gaps }, reach, false);
      const token = tokens.at(at);
      if (token?.kind !== 'word' && !isMark(token, "'")) return;
      if (token?.kind === 'word' && !this.isFiller(token)) gaps = [...gaps, token];
    }
  }

  private fill(slot: string, token: Token, slots: Slots): Slots | null {
    if (slot === '<n>') {
      const number = this.numberOf(token);
      return number === undefined ? null : { ...slots, numbers: [...slots.numbers, number] };
    }
    if (slot === '<face>') {
      const face = token.kind === 'word' ? this.small.faces.get(token.text) : this.numberOf(token);
      return face && face <= 6 ? { ...slots, faces: [...slots.faces, face] } : null;
    }
    const isPlayer = token.kind === 'name' || this.small.pronouns.has(token.text);
    if (slot === '<who>' && isPlayer) return { ...slots, who: token };
    return slot === '<whom>' && isPlayer ? { ...slots, whom: token } : null;
  }

  private numberOf({ kind, text }: Token): number | undefined {
    if (kind === 'word') return this.small.numbers.get(text);
    return kind === 'digits' ? Number(text) : undefined;
  }

  private isFiller(token: Token | undefined): boolean {
    if (token?.kind === 'word') return this.small.fillers.has(token.text);
    return isMark(token, '"') || (token?.isGlued === true && isMark(token, "-'"));
  }
}

/** Words in a gap do not make a phrase a better fit. */
function weightOf({ length, gaps }: Match<unknown>): number {
  return length - gaps.length;
}

function emptyNode<Meaning>(): Node<Meaning> {
  return { words: new Map(), slots: new Map(), meanings: [] };
}
