import type { MessageKey } from '../../../words/texts.js';
import enMessages from './en.messages.json';
import enVocabulary from './en.vocabulary.json';
import nbMessages from './nb.messages.json';
import nbVocabulary from './nb.vocabulary.json';

/** The key of a message of Horse. */
export type HorseKey = MessageKey<typeof enMessages>;

/** The words of Horse. */
export const WORDS = {
  en: { messages: enMessages, vocabulary: enVocabulary },
  nb: { messages: nbMessages, vocabulary: nbVocabulary },
};

/** The messages alone, so that a program which reads no text bundles no word lists. */
export const MESSAGES = { en: { messages: enMessages }, nb: { messages: nbMessages } };
