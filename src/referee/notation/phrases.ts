// The grammar of a move: dice kept, a verb, its numbers and a count of rolls, each of them optional.
import type { Phrase } from '../../kits/notation.js';
import { takeRollCount } from './counting.js';
import { Cursor } from './cursor.js';
import {
  divide,
  facesIn,
  numbersIn,
  takeGroups,
  takeKept,
  withSymbols,
  type Group,
} from './dice.js';
import { passes } from './faults.js';
import type { Grammar } from './grammar.js';
import type { Word } from './words.js';

/** A phrase with nothing in it. */
export const NO_PHRASE: Phrase = {
  verb: '',
  numbers: [],
  keep: [],
  keepEvery: [],
  nth: null,
  again: false,
  final: false,
};

/** Whether a phrase sets any dice aside. */
export function keeps({ keep, keepEvery }: Phrase): boolean {
  return keep.length + keepEvery.length > 0;
}

/**
 * The moves that some words spell, or `undefined` if any word is not understood. Whether the moves
 * can be made is for the game to say.
 *
 * @param held - A phrase from the line before, which only kept dice. The first move here has them.
 */
export function phrasesOf(
  words: readonly Word[],
  grammar: Grammar,
  held?: Phrase,
): Phrase[] | undefined {
  return new PhraseReader(new Cursor(withSymbols(words, grammar)), grammar, held).read();
}

class PhraseReader {
  private readonly cursor: Cursor;
  private readonly grammar: Grammar;
  private readonly phrases: Phrase[] = [];
  private held: Phrase | undefined;
  /** The phrase that is being read. */
  private open = NO_PHRASE;
  /** Whether a remark has followed its numbers, so that any more are another throw's. */
  private isRemarked = false;

  constructor(cursor: Cursor, grammar: Grammar, held?: Phrase) {
    this.cursor = cursor;
    this.grammar = grammar;
    this.held = held;
  }

  read(): Phrase[] | undefined {
    while (!this.cursor.done) {
      const isUnderstood =
        this.readNumbers() ??
        this.readFace() ??
        this.readCount() ??
        this.readVerb(this.cursor.take(this.grammar.verbs)) ??
        this.readFiller() ??
        this.readVerb(this.takeMoveType());
      if (!isUnderstood) return undefined;
    }
    this.close();
    const { throwSize = 0 } = this.grammar.kit.notation;
    const isVague = (phrase: Phrase): boolean =>
      phrase.verb === '' ||
      (phrase.again &&
        !keeps(phrase) &&
        phrase.numbers.length > 0 &&
        phrase.numbers.length < throwSize);
    if (this.phrases.length === 0 || this.phrases.some(isVague)) return undefined;
    return this.phrases;
  }

  // Each of these gives `undefined` if the next word is not of its kind, and `false` if it is, but
  // makes no sense there.

  private readNumbers(): boolean | undefined {
    const { cursor, grammar, open } = this;
    if (cursor.word?.kind !== 'digits') return undefined;
    if (cursor.peek(() => takeRollCount(cursor, grammar))) return undefined;
    if (open.numbers.length > 0 && open.nth === null && !this.isRemarked) return false;
    if (open.numbers.length > 0) this.close();

    const groups = takeGroups(cursor, grammar);
    const { verb } = this.open;
    if (grammar.kit.notation.wholeNumbers?.includes(verb)) {
      this.change({ numbers: numbersIn(groups, grammar) });
    } else if (verb === '' || verb === 'roll') {
      this.throwsIn(groups).forEach((numbers, at) => {
        if (at > 0) this.close();
        this.change({ verb: 'roll', numbers });
      });
    } else {
      this.change({ numbers: facesIn(groups) });
    }
    return true;
  }

  /** "Threw a six". In "got two pair", more follows, and the number is no face. */
  private readFace(): true | undefined {
    const { cursor, grammar, open } = this;
    if (open.verb !== 'roll' || open.numbers.length > 0) return undefined;
    return cursor.attempt(() => {
      const face = cursor.take(grammar.face);
      cursor.skip('.!');
      if (face === undefined || !cursor.done) return undefined;
      this.change({ numbers: [face] });
      return true;
    });
  }

  /** More faces than one throw can have are several throws, if they are written in stretches. */
  private throwsIn(groups: readonly Group[]): number[][] {
    const { throwSize } = this.grammar.kit.notation;
    const faces = facesIn(groups);
    if (throwSize === undefined || faces.length <= throwSize) return [faces];
    if (throwSize === 1) return faces.map((face) => [face]);
    return divide(groups, (sizes) => sizes.includes(throwSize) && !sizes.includes(1));
  }

  private readCount(): boolean | undefined {
    const { cursor } = this;
    const count = takeRollCount(cursor, this.grammar);
    if (!count) return undefined;
    const opensNext =
      !count.isTotal &&
      cursor.peek(() => {
        cursor.skip(':-=', this.grammar.lists.moveFillers);
        const verb = cursor.take(this.grammar.verbs);
        return verb ? ['keep', 'roll', 'reroll'].includes(verb) : cursor.word?.kind === 'digits';
      });
    if (opensNext && this.open.numbers.length > 0) this.close();

    // In "66621, stands after 2 rolls", the count is the throw's.
    const thrown = this.phrases.at(-1);
    const isLate = thrown && !this.isRoll() && this.open.verb !== '';
    const counted = isLate ? thrown : this.open;
    const change = { nth: count.nth, final: count.isTotal || counted.numbers.length > 0 };
    if (isLate) this.phrases.splice(-1, 1, { ...thrown, ...change });
    else this.change(change);
    return counted.nth === null;
  }

  private readVerb(verb: string | undefined): boolean | undefined {
    if (verb === undefined) return undefined;
    const { open } = this;
    // In "rolled again and got 1 2 3", the first verb has no throw of its own.
    const isLeadIn = this.isRoll() && open.numbers.length === 0;
    if (open.verb !== '' && !isLeadIn) this.close();
    if (verb === 'keep') return this.readKept();
    this.change(verb === 'reroll' ? { verb: 'roll', again: true } : { verb });
    return true;
  }

  /** A game with no words still has its types of move. */
  private takeMoveType(): string | undefined {
    const { cursor, grammar } = this;
    if (cursor.word?.kind !== 'letters') return undefined;
    const type = cursor.word.key.toLowerCase();
    if (!passes(() => grammar.kit.game.parseMove({ type }))) return undefined;
    cursor.at++;
    return type;
  }

  private readKept(): boolean {
    const { cursor, grammar } = this;
    if (keeps(this.open)) return false;
    this.held = undefined;
    const kept = takeKept(cursor, grammar);
    const verb = cursor.peek(() => {
      cursor.skip(',;-', grammar.lists.and, grammar.lists.then);
      return cursor.take(grammar.verbs);
    });
    const rolls = verb === 'roll' || verb === 'reroll';
    if (!kept) return rolls;

    // With no verb between, as in "keep 133, 35", the count of dice must show where the throw begins.
    const { throwSize, runsOn = false } = grammar.kit.notation;
    const mayRunOn = !rolls && runsOn;
    const isNamed = kept.faces.length + kept.every.length > 0;
    const fits = ([first, second, ...more]: number[]): boolean =>
      more.length === 0 && (first + second === throwSize || second === throwSize);
    const isAllThrown = mayRunOn && isNamed && kept.groups.at(0)?.afterComma;
    const [keep, numbers = []] = isAllThrown
      ? [[], facesIn(kept.groups)]
      : mayRunOn
        ? divide(kept.groups, fits)
        : [facesIn(kept.groups)];
    const thrown = numbers.length > 0 && { verb: 'roll', numbers };
    this.change({ verb: '', keep: [...keep, ...kept.faces], keepEvery: kept.every, ...thrown });
    return true;
  }

  private readFiller(): true | undefined {
    const { cursor, open } = this;
    const { lists, remarks } = this.grammar;
    if (cursor.take(lists.then) ?? cursor.takeMark('>/|')) {
      if (open.numbers.length > 0) this.close();
      return true;
    }
    if (open.numbers.length > 0 && cursor.take(remarks)) {
      this.isRemarked = true;
      return true;
    }
    const isRolling = this.isRoll() && open.numbers.length === 0;
    if (cursor.takeMark(',;:.!-=&()[]')) return true;
    return (
      cursor.take(lists.and) ??
      cursor.take(lists.moveFillers) ??
      (isRolling ? cursor.take(lists.all) : undefined)
    );
  }

  private isRoll(): boolean {
    return this.open.verb === 'roll';
  }

  private change(change: Partial<Phrase>): void {
    this.open = { ...this.open, ...change };
  }

  private close(): void {
    const { open, held } = this;
    if (open === NO_PHRASE) return;
    const phrase = held ? { ...open, keep: held.keep, keepEvery: held.keepEvery } : open;
    this.phrases.push(phrase.verb === '' && keeps(open) ? { ...phrase, verb: 'keep' } : phrase);
    this.open = NO_PHRASE;
    this.isRemarked = false;
    this.held = undefined;
  }
}
