// Gathers the vocabularies of one game into a lexicon for each language.
import { choicesOf } from '../core/options.js';
import type { Glossary } from '../kits/glossary.js';
import type { Kit } from '../kits/kit.js';
import { moveTypesOf } from '../kits/word-model.js';
import { FALLBACK } from '../words/language.js';
import { claimsOf } from './claims.js';
import { Lexicon, type Match } from './lexicon.js';
import { tokensOf, type Token } from './scan.js';

/**
 * The lists of a vocabulary that are read. Where two have the same phrase, the earlier is tried
 * first. docs/own-language.md says what the less obvious ones hold.
 */
// prettier-ignore
const KINDS = [
  'sides', 'claims', 'verbs', 'leads', 'ordinals', 'round', 'nextRound', 'within', 'took', 'rolls',
  'reroll', 'keep', 'pickUp', 'roll', 'got', 'endsWith', 'players', 'rules', 'keys', 'choices', 'means',
  'names', 'presets', 'claim', 'says', 'should', 'asks', 'supposes', 'not', 'me', 'my', 'he', 'she',
  'others', 'numbers', 'face', 'theFace', 'faces', 'symbols', 'has', 'with', 'and', 'versus',
  'then', 'fillers', 'settingFillers', 'occasions', 'game', 'player', 'yes', 'no', 'the', 'all',
  'rest', 'them', 'pair', 'pairs', 'pairOf', 'triple', 'dice', 'aside', 'back', 'each', 'worth',
  'asked', 'ordinalEndings', 'pluralEndings', 'clock', 'asides', 'places', 'givenNames', 'kin',
  'is', 'twice', 'more', 'who', 'whose', 'objects', 'allBut', 'called', 'doubles', 'signOffs', 'wordEndings', 'ordinary',
] as const;

/** A list of a vocabulary. */
export type Kind = (typeof KINDS)[number];

/** What a phrase means. */
export interface Meaning {
  readonly kind: Kind;
  readonly rank: number;
  /** The option, preset, move, claim or number that it is a phrase for. */
  readonly name: string;
  /** The value that it gives an option. */
  readonly value: string;
  /** Whether the strict form writes this very phrase. */
  readonly isWritten: boolean;
}

/** A phrase that was found, with its meaning. */
export type Term = Match<Meaning>;

/** The phrases of one game in one language. */
export class Tongue {
  readonly glossary: Glossary;
  readonly lexicon: Lexicon<Meaning>;

  constructor(glossary: Glossary) {
    const lists = listsOf(glossary);
    const words = (...kinds: Kind[]): [string, number][] =>
      lists
        .filter(({ kind }) => kinds.includes(kind))
        .flatMap(({ name, phrases }) =>
          phrases.map((word): [string, number] => [
            word.toLowerCase().replace(/^'/, ''),
            Number(name),
          ]),
        );
    this.glossary = glossary;
    this.lexicon = new Lexicon({
      fillers: new Set(new Map(words('fillers', 'the')).keys()),
      pronouns: new Set(new Map(words('me', 'my', 'he', 'she')).keys()),
      numbers: new Map(words('numbers')),
      faces: new Map(words('face', 'theFace', 'faces')),
    });
    for (const { kind, name, value, phrases } of lists) {
      phrases.forEach((phrase, at) => {
        const meaning = { kind, rank: KINDS.indexOf(kind), name, value, isWritten: at === 0 };
        this.lexicon.add(phrase, meaning);
        // "Left, Centre, Right" cannot stand in a list with commas between its phrases.
        if (kind === 'names') this.lexicon.add(phrase.replaceAll(' ', ', '), meaning);
      });
    }
  }
}

/** All that is read in one game. */
export class Grammar {
  readonly kit: Kit;
  readonly tongues: readonly Tongue[];
  /** Whether the game tells all its types of move. One that reads its own may have more. */
  readonly knowsMoves: boolean;

  constructor(kit: Kit, glossaries: readonly Glossary[]) {
    this.kit = kit;
    this.knowsMoves = moveTypesOf(kit).length > 0 && !kit.notation.read;
    this.tongues = glossaries.map((glossary) => new Tongue(glossary));
  }

  /** The language that knows the most of some words. One word alone does not outvote the `usual` one.
   * A word with a capital says less. It may be a name, as Meg and Ned are words in Norwegian.
   */
  tongueOf(tokens: readonly Token[], usual = this.tongues[0], countsCapitals = false): Tongue {
    const votesFor = ({ lexicon: { words } }: Tongue): number => {
      let votes = 0;
      for (const { kind, text, isCapital } of tokens)
        if (kind === 'word' && (countsCapitals || !isCapital) && words.has(text)) votes++;
      return votes;
    };
    let [best, most] = [usual, Math.max(votesFor(usual), 1)];
    for (const tongue of this.tongues) {
      const votes = tongue === usual ? 0 : votesFor(tongue);
      if (votes > most) [best, most] = [tongue, votes];
    }
    return best;
  }

  /** The phrases that begin at a token. Languages can be mixed, but `i` and `to` go by the line's. */
  termsAt(tokens: readonly Token[], at: number, tongue: Tongue): Term[] {
    if (tokens[at].kind === 'run') return [];
    const own = tongue.lexicon.matches(tokens, at);
    // A phrase can begin with a number or a mark, as "3 like" and the end of "1. kast" do.
    const word = tokens[at].kind === 'word' ? tokens[at] : tokens.at(at + 1);
    const isForeign =
      word === tokens[at] || (word?.kind === 'word' && !tongue.lexicon.words.has(word.text));
    if (own.length > 0 || !isForeign) return own;
    return this.tongues.flatMap((other) =>
      other === tongue ? [] : other.lexicon.matches(tokens, at),
    );
  }

  /** What some tokens mean as one whole phrase, in any language. */
  meaningsOf(text: string | readonly Token[]): Meaning[] {
    const tokens = typeof text === 'string' ? tokensOf(text) : text;
    return this.tongues
      .flatMap(({ lexicon }) => lexicon.matches(tokens, 0))
      .filter(({ length }) => length === tokens.length)
      .map(({ meaning }) => meaning);
  }

  /** Whether a word is in some phrase of some language. */
  knows(word: string): boolean {
    return this.tongues.some(({ lexicon }) => lexicon.words.has(word));
  }
}

/** The phrases for one meaning. The first is the one that is written. */
export interface List {
  readonly kind: Kind;
  readonly name: string;
  readonly value: string;
  readonly phrases: readonly string[];
}

/** A game's lists in one language. Its titles and labels are read too, and so are its names in code. */
export function listsOf({ kit, words: game, shared: general }: Glossary): List[] {
  const listed = (key: string): string[] => [
    ...(game.vocabulary.get(key) ?? []),
    ...(general.vocabulary.get(key) ?? []),
  ];
  const label = (key: string): string[] => (game.has(key) ? [game.say(key)] : []);
  // Names in code are English, and would make any text look a little like every language.
  const inCode = (name: string): string[] => (game.tag === FALLBACK ? [name] : []);
  const lists: List[] = [];
  const add = (kind: Kind, name: string, phrases: string[], value = ''): void => {
    lists.push({ kind, name, value, phrases });
  };

  add('names', '', [...label('title'), ...listed('names'), ...listed('variantNames')]);
  add('names', 'id', inCode(kit.game.id));
  for (const name of Object.keys(kit.presets))
    add('presets', name, [
      ...label(`presets.${name}`),
      ...listed(`presets.${name}`),
      ...inCode(name),
    ]);
  for (const [name, spec] of Object.entries(kit.options)) {
    const path = `options.${name}`;
    const keys = [...listed(`${path}.keys`), ...label(`${path}.label`), ...inCode(name)];
    add('keys', name, [...keys, ...listed(`${path}.also`)]);
    for (const value of choicesOf(spec).map(String)) {
      const key = `${path}.choices.${value}`;
      const isSwitch = value === 'true' || value === 'false';
      add(
        'choices',
        name,
        [...label(key), ...listed(key), ...(isSwitch ? [] : inCode(value))],
        value,
      );
    }
  }
  for (const [face, symbol] of Object.entries(kit.notation.symbols ?? {}).map(([a, b]) => [b, a]))
    add('symbols', `${face}`, [`${symbol}`]);

  for (const type of moveTypesOf(kit))
    if (type !== 'roll' && !game.vocabulary.has(`verbs.${type}`)) add('verbs', type, inCode(type));

  const claims = claimsOf(kit);
  for (const key of new Set([...game.vocabulary.keys(), ...general.vocabulary.keys()])) {
    const [head, name = '', part, value] = key.split('.');
    const kind = KINDS.find((each) => each === (head === 'options' ? part : head));
    const isDone = kind === 'names' || kind === 'presets' || kind === 'keys' || kind === 'choices';
    // A word can be a claim only if the kit can check it.
    if (!kind || isDone || (kind === 'claims' && !claims.has(name))) continue;
    if (kind === 'means' && !Object.hasOwn(kit.options, name)) continue;
    if (kind === 'verbs' && (name === 'roll' || name === 'keep')) add(name, '', listed(key));
    else add(kind, name, kind === 'verbs' ? [...listed(key), ...inCode(name)] : listed(key), value);
  }
  return lists;
}
