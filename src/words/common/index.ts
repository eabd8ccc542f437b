import { phrasesIn, type MessageKey } from '../texts.js';
import type { Translations } from '../language.js';
import enMessages from './en.messages.json';
import enVocabulary from './en.vocabulary.json';
import nbMessages from './nb.messages.json';
import nbVocabulary from './nb.vocabulary.json';

/** The key of a message that every phrasebook has use for. */
export type CommonKey = MessageKey<typeof enMessages>;

/** The words for lists, numbers, dice and players. */
export const COMMON: Translations = {
  en: { messages: enMessages, vocabulary: enVocabulary },
  nb: { messages: nbMessages, vocabulary: nbVocabulary },
};

/** The pronouns of every built-in language. */
export function builtInPronouns(): string[] {
  return [enVocabulary, nbVocabulary].flatMap(({ pronouns }) => phrasesIn(pronouns));
}
