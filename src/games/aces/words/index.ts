import type { MessageKey } from '../../../words/texts.js';
import enMessages from './en.messages.json';
import enVocabulary from './en.vocabulary.json';
import nbMessages from './nb.messages.json';
import nbVocabulary from './nb.vocabulary.json';

/** The key of a message of Aces. */
export type AcesKey = MessageKey<typeof enMessages>;

/** The words of Aces. */
export const WORDS = {
  en: { messages: enMessages, vocabulary: enVocabulary },
  nb: { messages: nbMessages, vocabulary: nbVocabulary },
};
