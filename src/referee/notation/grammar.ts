// The word lists of one game, in all of a referee's languages at once.
import type { OptionSpec } from '../../core/option-spec.js';
import { choicesOf } from '../../core/options.js';
import type { Kit } from '../../kits/kit.js';
import type { KitEvent } from '../../kits/parts.js';
import type { Call, GameWords } from '../../kits/words.js';
import type { WholeLanguage } from '../language.js';
import { phrasesIn, written, type ListName } from '../vocabulary.js';
import { Lexicon } from './words.js';

/** A value that is written as a word. */
export type Choice = string | boolean | null;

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
  readonly remarks: Lexicon<true | Call<KitEvent>>;
  /** The name of an unnamed player in each language, by number. */
  readonly unnamed: (number: number) => string[];
}

/** Gathers the lists. */
export function grammarOf(kit: Kit, languages: readonly WholeLanguage[]): Grammar {
  const vocabularies = languages.map(({ vocabulary }) => vocabulary);
  const words = [
    ...Object.values(kit.words),
    ...languages.map(({ games }) => games[kit.game.id] ?? {}),
  ];
  const phrases = (name: ListName): string[] =>
    vocabularies.flatMap((each) => phrasesIn(each[name]));
  const list = (name: ListName): Lexicon<true> => listOf(phrases(name));
  const numbered = (
    name: 'numbers' | 'ordinals' | 'face' | 'faces',
    first: number,
  ): Lexicon<number> => {
    const lexicon = new Lexicon<number>();
    for (const each of vocabularies)
      each[name].forEach((entry, at) => lexicon.add(phrasesIn(entry), first + at));
    return lexicon;
  };

  const keys = new Lexicon<string>();
  const reserved = new Lexicon<string>();
  for (const key of ['game', 'players', 'rules'] as const) {
    keys.add(phrases(key), key);
    if (key !== 'rules')
      reserved.add(
        vocabularies.map((each) => written(each[key])),
        key,
      );
  }
  for (const [name, spec] of Object.entries(kit.options)) {
    keys.add(keysOf(name, words), name);
    if (!spec.resumes) reserved.add(keysOf(name, words), name);
  }

  const presets = new Lexicon<string>();
  for (const name of Object.keys(kit.presets)) {
    presets.add([name, ...words.flatMap((each) => each.presets?.[name] ?? [])], name);
  }

  // The game's own verbs come last, as they overrule: in Pig, to hold is to stop.
  const verbs = new Lexicon<string>();
  for (const verb of ['keep', 'roll', 'reroll'] as const) verbs.add(phrases(verb), verb);
  for (const [verb, spellings] of words.flatMap((each) => Object.entries(each.verbs ?? {}))) {
    verbs.add([verb, ...spellings], verb);
  }

  const faces = numbered('faces', 1);
  for (let face = 1; face <= 6; face++)
    faces.add(
      phrases('pluralEndings').map((ending) => `${face}${ending}`),
      face,
    );

  const remarks: Grammar['remarks'] = new Lexicon();
  for (const each of words) remarks.add(each.remarks ?? [], true);
  for (const call of words.flatMap(({ calls = [] }) => calls)) remarks.add(call.words, call);

  return {
    kit,
    // prettier-ignore
    lists: {
      game: list('game'), players: list('players'), rules: list('rules'), yes: list('yes'),
      no: list('no'), round: list('round'), next: list('next'), headings: list('headings'),
      keep: list('keep'), roll: list('roll'), reroll: list('reroll'), rolls: list('rolls'),
      within: list('within'), then: list('then'), and: list('and'), versus: list('versus'),
      with: list('with'), all: list('all'), leads: list('leads'), pronouns: list('pronouns'), moveFillers: list('moveFillers'),
      settingFillers: list('settingFillers'), occasions: list('occasions'),
      ordinalEndings: list('ordinalEndings'), pluralEndings: list('pluralEndings'),
      ruleWords: list('ruleWords').add(words.flatMap((each) => each.ruleWords ?? []), true),
    },
    numbers: numbered('numbers', 0),
    ordinals: numbered('ordinals', 1),
    face: numbered('face', 1),
    faces,
    names: namesOf(kit, languages),
    keys,
    reserved,
    strictRound: listOf(vocabularies.map(({ round }) => written(round))),
    options: Object.entries(kit.options).map(([name, spec]) => termsOf(name, spec, words)),
    presets,
    verbs,
    remarks,
    unnamed: (number) => languages.map(({ sentences }) => sentences.player(number)),
  };
}

/** A game's id, and its names in every language. */
export function namesOf(kit: Kit, languages: readonly WholeLanguage[]): Lexicon<true> {
  const { id } = kit.game;
  const words = [...Object.values(kit.words), ...languages.map(({ games }) => games[id] ?? {})];
  return listOf([
    id,
    ...words.flatMap(({ title = id, otherNames = [] }) => [title, ...otherNames]),
  ]);
}

function listOf(phrases: readonly string[]): Lexicon<true> {
  return new Lexicon<true>().add(phrases, true);
}

/** An option can always be spelt as it is in code. */
function keysOf(name: string, words: readonly GameWords[]): string[] {
  return [
    name,
    ...words.flatMap(({ options }) => {
      const option = options?.[name];
      return option ? (option.keys ?? [option.label]) : [];
    }),
  ];
}

function termsOf(name: string, spec: OptionSpec, words: readonly GameWords[]): OptionTerms {
  const own = words.flatMap(({ options }) => options?.[name] ?? []);
  const choices: OptionTerms['choices'] = new Lexicon();
  for (const value of choicesOf(spec)) {
    const spellings = own.flatMap((option) => option.choices?.[String(value)] ?? []);
    // `true` and `false` are in the shared lists, where a denial can turn them.
    for (const phrase of typeof value === 'boolean' ? spellings : [String(value), ...spellings]) {
      choices.add([phrase], { value, alone: phrase.includes(' ') });
    }
  }
  const subjects = listOf([
    ...keysOf(name, words),
    ...own.flatMap(({ label, also = [] }) => [label, ...also]),
  ]);
  return { name, spec, subjects, choices };
}
