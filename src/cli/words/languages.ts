import { referee } from 'pubdice';
import { normalize } from '../text.js';
import { en } from './en.js';
import { nb } from './nb.js';

/** What the command says itself. The rest comes from the referee. */
export type Words = typeof en;

/** The languages that the command speaks. */
export type Language = 'en' | 'nb';

/** The command's words in each language. */
export const WORDS: Readonly<Record<Language, Words>> = { en, nb };

/** The language that a name, a tag such as `no-NO` or a locale such as `nb_NO.UTF-8` asks for. */
export function findLanguage(typed: string): Language | undefined {
  const name = normalize(typed).replace(/[-_.].*/s, '');
  if (['en', 'english', 'engelsk'].includes(name)) return 'en';
  if (['norsk', 'norwegian'].includes(name)) return 'nb';
  return /^[a-z]+$/.test(name) && referee.languageOf({ language: name }) === 'nb'
    ? 'nb'
    : undefined;
}
