import type { MessageKey } from '../../../words/texts.js';
import enMessages from './en.messages.json';
import enVocabulary from './en.vocabulary.json';
import nbMessages from './nb.messages.json';
import nbVocabulary from './nb.vocabulary.json';

/** The key of a message of Mafia Dice. */
export type MafiaKey = MessageKey<typeof enMessages>;

/** The words of Mafia Dice. */
export const WORDS = {
  en: { messages: enMessages, vocabulary: enVocabulary },
  nb: { messages: nbMessages, vocabulary: nbVocabulary },
};
