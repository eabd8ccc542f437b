// Finding and listing the texts of a catalogue.
import { own } from '../core/checks.js';
import type { Catalogue } from './language.js';

/** The end of a key that holds a plural form. */
const PLURAL_ENDING = /_(?:zero|one|two|few|many|other)$/;

/** Splits a message into text and the names of its placeholders, by turns. */
export const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/;

/**
 * The keys of a catalogue that was imported from JSON, so that the compiler can check them.
 *
 * @group Languages
 */
export type MessageKey<Messages> = string extends keyof Messages
  ? string
  : {
      [Key in keyof Messages & string]: Messages[Key] extends string
        ? Key extends `${infer Stem}_${Intl.LDMLPluralRule}`
          ? Stem
          : Key
        : `${Key}.${MessageKey<Messages[Key]>}`;
    }[keyof Messages & string];

/** A key without its plural ending, if it has one. */
export function stemOf(key: string): string {
  return key.replace(PLURAL_ENDING, '');
}

/** The part of a catalogue at a path such as `games.horse`. It is empty if there is none. */
export function sectionOf(catalogue: Catalogue | undefined, path: string): Catalogue {
  let section = catalogue ?? {};
  for (const key of path.split('.')) {
    const inner = own(section, key) ?? '';
    section = typeof inner === 'string' ? {} : inner;
  }
  return section;
}

/** Every text of a catalogue with its whole key. */
export function textsOf(catalogue: Catalogue, prefix = ''): [key: string, text: string][] {
  return Object.entries(catalogue).flatMap(([key, entry]): [string, string][] =>
    typeof entry === 'string' ? [[prefix + key, entry]] : textsOf(entry, `${prefix}${key}.`),
  );
}

/** The names of a message's placeholders. */
export function placeholdersIn(message: string): string[] {
  return message.split(PLACEHOLDER).filter((_, at) => at % 2 === 1);
}

/** The phrases of a list in a vocabulary, between any script's commas or between semicolons. */
export function phrasesIn(list: string): string[] {
  // The comma in "10,000" is a part of its phrase.
  return list
    .split(/,(?!\d{3}\b)|[;،、，]/)
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

/** A fresh catalogue with all the texts of `base`, but those that `over` has in their place. */
export function merged(base: Catalogue, over: Catalogue): Catalogue {
  const given = Object.entries(over).filter(
    ([key, entry]) => entry !== '' || !Object.hasOwn(base, key),
  );
  const replaced = new Set(given.filter(([, entry]) => entry !== '').map(([key]) => stemOf(key)));
  // The plural forms of a message come from one language, as another's may not fit.
  const kept = Object.entries(base).filter(([key]) => over[key] || !replaced.has(stemOf(key)));
  return Object.fromEntries(
    [...kept, ...given].map(([key, entry]) => [
      key,
      typeof entry === 'string' ? entry : merged(sectionOf(base, key), sectionOf(over, key)),
    ]),
  );
}
