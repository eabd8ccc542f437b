import type { Face } from '../core/faces.js';
import { defaultName } from '../core/players.js';
import type { Seat } from '../core/seating.js';
import { printable } from '../core/show.js';
import type { MessageKey } from './texts.js';
import { checkSection, parseLanguage } from './check.js';
import { builtInPronouns, COMMON, type CommonKey } from './common/index.js';
import {
  FALLBACK,
  findTag,
  languagesOf,
  type Catalogue,
  type Language,
  type Translations,
} from './language.js';
import { Section, type Values } from './section.js';

/**
 * The words of one game or program in one language, with English for what that lacks. A number is
 * written in plain digits, as in notation.
 *
 * @group Languages
 */
export interface Phrasebook<Key extends string = string> {
  /** The tag of its language. */
  readonly tag: string;
  /** The word lists of this language alone, by key. */
  readonly vocabulary: ReadonlyMap<string, readonly string[]>;
  /** A message, with the values in its placeholders. A value is never searched for placeholders. */
  say(this: void, key: Key, values?: Values): string;
  /** Whether there is such a message. */
  has(this: void, key: string): key is Key;
  /** A word list of this language, or else of English. It is empty if neither has it. */
  phrases(this: void, key: string): readonly string[];
  /** "a, b and c", "a, b or c", or "a, b, c". The default is `'and'`. */
  list(this: void, items: readonly string[], last?: 'and' | 'or' | 'comma'): string;
  /** A text in quotation marks. */
  quoted(this: void, text: string): string;
  /** A chance from 0 to 1, in per cent. Only a certainty is 0 or 100. The default is no decimals. */
  percent(this: void, chance: number, decimals?: number): string;
  /** A number with so many decimals. */
  decimal(this: void, value: number, decimals: number): string;
  /** "1 die", "2 dice". */
  dice(this: void, count: number): string;
  /** "six". */
  face(this: void, face: Face): string;
  /** "sixes". */
  faces(this: void, face: Face): string;
  /** "a six", "2 sixes". */
  some(this: void, count: number, face: Face): string;
  /** What a sentence calls a seat: its name, or "Player 2". A name such as "me" is put in quotes. */
  player(this: void, seat: Seat, name?: string): string;
}

/**
 * Opens the words of a program, such as a frontend, in one language.
 *
 * @param path - Where a {@link Language} keeps its translation of them, such as `'command'`.
 * @param own - The program's own words. English is the model that a translation must fit.
 * @param language - A tag, which gets English if it finds nothing else, or a language as JSON.
 * @throws {@link RuleError} `bad-options`, for a key or a placeholder that the English lacks.
 * @group Languages
 */
export function phrasebook<Messages extends Catalogue>(
  path: string,
  own: Translations & { readonly en: { readonly messages: Messages } },
  language: string | Language = FALLBACK,
): Phrasebook<MessageKey<Messages>> {
  if (typeof language === 'string') {
    return openPhrasebook(path, own, [], findTag(languagesOf(own), language));
  }
  const given = parseLanguage(language);
  checkSection('common', given, COMMON[FALLBACK]);
  checkSection(path, given, own.en);
  return openPhrasebook(path, own, [given], given.tag);
}

/** The phrasebook of a section, given languages that have been checked. */
export function openPhrasebook<Key extends string>(
  path: string,
  own: Translations,
  languages: readonly Language[],
  tag: string,
): Phrasebook<Key> {
  const section = new Section(path, own, languages, tag);
  const common = new Section('common', COMMON, languages, tag);
  const say = (key: CommonKey, values?: Values): string => common.say(key, values);
  // "me is to play" is wrong whichever language the name is in.
  const pronouns = new Set(
    [...common.phrases('pronouns'), ...builtInPronouns()].map((pronoun) => pronoun.toLowerCase()),
  );

  function decimal(value: number, decimals: number): string {
    const [whole, fraction] = value.toFixed(decimals).split('.');
    return fraction ? say('decimal', { whole, fraction }) : whole;
  }

  return {
    tag,
    vocabulary: section.vocabulary,
    say: (key, values) => section.say(key, values),
    has: (key): key is Key => section.has(key),
    phrases: (key) => section.phrases(key),
    list(items, last = 'and') {
      const joinTo = (list: string, item: string, at: number): string =>
        say(`list.${at < items.length - 1 ? 'comma' : last}`, { list, item });
      return items.length === 0 ? '' : items.reduce(joinTo);
    },
    quoted: (text) => say('quoted', { text }),
    percent(chance, decimals = 0) {
      const least = 10 ** -decimals;
      const rounded = Number((chance * 100).toFixed(decimals));
      const percent = (value: number): string =>
        say('percent', { number: decimal(value, decimals) });
      if (rounded === 0 && chance > 0) return `<${percent(least)}`;
      return rounded === 100 && chance < 1 ? `>${percent(100 - least)}` : percent(rounded);
    },
    decimal,
    dice: (count) => say('dice', { count }),
    face: (face) => say(`face.${face}`),
    faces: (face) => say(`faces.${face}`),
    some: (count, face) => say(`some.${face}`, { count }),
    player(seat, name = defaultName(seat)) {
      if (name === defaultName(seat)) return say('player', { number: seat + 1 });
      const shown = printable(name);
      return pronouns.has(name.trim().toLowerCase()) ? say('playerCalled', { name: shown }) : shown;
    },
  };
}
