// The word lists of one game, in all of a referee's languages at once.
import type { OptionSpec } from '../../core/option-spec.js';
import { choicesOf } from '../../core/options.js';
import type { Kit } from '../../kits/kit.js';
import type { KitEvent } from '../../kits/parts.js';
import type { Face } from '../../core/faces.js';
import type { Choice, Glossary } from '../../kits/glossary.js';
import { Lexicon } from './words.js';

/** Options whose keys yield to a name, since stored notation has such names without quotes. */
// prettier-ignore
const YIELDING = [
  'needsAce', 'largestGroup', 'straights', 'maxRolls', 'leaderSetsLimit', 'fourAlike', 'fiveAlike',
  'sixAlike', 'sixOnes', 'lowStraight', 'highStraight', 'fullHouse', 'dice', 'piggyback', 'totals',
];

export type { Choice };

// prettier-ignore
const LISTS = [
  'game', 'players', 'rules', 'yes', 'no', 'round', 'next', 'headings', 'keep', 'roll', 'reroll', 'rolls', 'within',
  'then', 'and', 'versus', 'with', 'all', 'leads', 'pronouns', 'moveFillers', 'settingFillers', 'occasions',
  'ordinalEndings', 'pluralEndings', 'ruleWords',
] as const;

type ListName = (typeof LISTS)[number];

/** The words of one option. */
export interface OptionTerms {
  readonly name: string;
  readonly spec: OptionSpec;
  /** All that it is called. */
  readonly subjects: Lexicon<true>;
  /** Its choices. One of several words stands `alone`, with no need of the option's name. */
  readonly choices: Lexicon<{ readonly value: Choice; readonly alone: boolean }>;
}

/** All that the reader can look a word up in. */
export interface Grammar {
  readonly kit: Kit;
  readonly lists: Readonly<Record<ListName, Lexicon<true>>>;
  readonly numbers: Lexicon<number>;
  readonly ordinals: Lexicon<number>;
  readonly face: Lexicon<number>;
  readonly faces: Lexicon<number>;
  /** The game's names. */
  readonly names: Lexicon<true>;
  /** What may stand before a colon: `game`, `players`, `rules`, or the name of an option. */
  readonly keys: Lexicon<string>;
  /** The keys that a player cannot go by without quotes. Any other key yields to a name. */
  readonly reserved: Lexicon<string>;
  /** The word for a round that a player cannot go by without quotes. */
  readonly strictRound: Lexicon<true>;
  readonly options: readonly OptionTerms[];
  readonly presets: Lexicon<string>;
  /** The types of move, and `keep` and `reroll`. */
  readonly verbs: Lexicon<string>;
  /** A remark that claims something means its call. */
  readonly remarks: Lexicon<true | ((events: readonly KitEvent[]) => boolean)>;
  readonly symbols: Readonly<Record<string, Face>> | undefined;
  /** The name of an unnamed player in each language, by number. */
  readonly unnamed: (number: number) => string[];
}

/** Gathers the lists. */
export function grammarOf(kit: Kit, glossaries: readonly Glossary[]): Grammar {
  const phrases = (name: string): string[] =>
    glossaries.flatMap(({ shared }) => shared.phrases(name));
  const own = (key: string): string[] => glossaries.flatMap(({ words }) => words.phrases(key));
  const labels = (key: string): string[] => glossaries.flatMap((each) => each.label(key) ?? []);
  const numbered = (name: string): Lexicon<number> => {
    const lexicon = new Lexicon<number>();
    for (let number = 0; number <= 10; number++) lexicon.add(phrases(`${name}.${number}`), number);
    return lexicon;
  };
  const keysOf = (name: string): string[] => [
    name,
    ...own(`options.${name}.keys`),
    ...glossaries.map((each) => each.key(name)),
  ];

  const keys = new Lexicon<string>();
  const reserved = new Lexicon<string>();
  for (const key of ['game', 'players', 'rules'] as const) {
    keys.add(phrases(key), key);
    if (key !== 'rules')
      reserved.add(
        glossaries.map((each) => each.written(key)),
        key,
      );
  }
  for (const [name, spec] of Object.entries(kit.options)) {
    keys.add(keysOf(name), name);
    if (!spec.resumes && !YIELDING.includes(name)) reserved.add(keysOf(name), name);
  }

  const presets = new Lexicon<string>();
  for (const name of Object.keys(kit.presets))
    presets.add([name, ...labels(`presets.${name}`), ...own(`presets.${name}`)], name);

  // The game's own verbs come last, as they overrule: in Pig, to hold is to stop.
  const verbs = new Lexicon<string>();
  for (const verb of ['keep', 'roll', 'reroll'] as const) verbs.add(phrases(verb), verb);
  for (const [key, spellings] of glossaries.flatMap(({ words }) => [...words.vocabulary])) {
    if (key.startsWith('verbs.')) verbs.add([key.slice(6), ...spellings], key.slice(6));
  }

  const faces = numbered('faces');
  for (let face = 1; face <= 6; face++)
    faces.add(
      phrases('pluralEndings').map((ending) => `${face}${ending}`),
      face,
    );

  const remarks: Grammar['remarks'] = new Lexicon();
  remarks.add(own('remarks'), true);
  for (const [name, holds] of Object.entries(kit.notation.calls ?? {}))
    remarks.add(own(`calls.${name}`), holds);

  const lists = Object.fromEntries(
    LISTS.map((name) => [name, listOf(phrases(name))]),
  ) as Grammar['lists'];
  lists.ruleWords.add(own('ruleWords'), true);

  const termsOf = (name: string, spec: OptionSpec): OptionTerms => {
    const choices: OptionTerms['choices'] = new Lexicon();
    for (const value of choicesOf(spec)) {
      const key = `options.${name}.choices.${String(value)}`;
      const spellings = [...labels(key), ...own(key)];
      // `true` and `false` are in the shared lists, where a denial can turn them.
      for (const phrase of typeof value === 'boolean' ? spellings : [String(value), ...spellings]) {
        choices.add([phrase], { value, alone: phrase.includes(' ') });
      }
    }
    const subjects = listOf([
      ...keysOf(name),
      ...labels(`options.${name}.label`),
      ...own(`options.${name}.also`),
    ]);
    return { name, spec, subjects, choices };
  };

  const { symbols } = kit.notation;
  return {
    kit,
    lists,
    numbers: numbered('numbers'),
    ordinals: numbered('ordinals'),
    face: numbered('face'),
    faces,
    names: namesOf(kit, glossaries),
    keys,
    reserved,
    strictRound: listOf(glossaries.map((each) => each.written('round'))),
    options: Object.entries(kit.options).map(([name, spec]) => termsOf(name, spec)),
    presets,
    verbs,
    remarks,
    symbols: symbols && {
      ...symbols,
      ...Object.fromEntries(
        Object.values(symbols).flatMap((face) =>
          own(`symbols.${face}`).map((word) => [word, face]),
        ),
      ),
    },
    unnamed: (number) => glossaries.map(({ shared }) => shared.player(number - 1)),
  };
}

/** A game's id, and its names in every language. */
export function namesOf(kit: Kit, glossaries: readonly Glossary[]): Lexicon<true> {
  const names = glossaries.flatMap(({ title, words }) => [title, ...words.phrases('names')]);
  return listOf([kit.game.id, ...names, ...names.map((name) => name.replaceAll(' ', ', '))]);
}

function listOf(phrases: readonly string[]): Lexicon<true> {
  return new Lexicon<true>().add(phrases, true);
}
