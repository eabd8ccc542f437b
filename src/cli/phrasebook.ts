import { phrasebook, type Language, type MessageKey, type Phrasebook } from 'pubdice';
import enMessages from './words/en.messages.json';
import enVocabulary from './words/en.vocabulary.json';
import nbMessages from './words/nb.messages.json';
import nbVocabulary from './words/nb.vocabulary.json';

/** What the command says and reads itself, in one language. The rest comes from the referee. */
export type Words = Phrasebook<MessageKey<typeof enMessages>>;

/** The name of a command, as its help is filed. */
export type CommandName = keyof typeof enMessages.commands;

/** What a player can ask for in place of a move. */
export type Request = keyof typeof enVocabulary.requests;

/** The command's own catalogues, by language tag. */
export const WORDS = {
  en: { messages: enMessages, vocabulary: enVocabulary },
  nb: { messages: nbMessages, vocabulary: nbVocabulary },
};

/** The command's words in a built-in language, or in a translation, which it checks. */
export function wordsIn(language: string | Language): Words {
  return phrasebook('command', WORDS, language);
}

let builtIn: readonly Words[] | undefined;

/** The command's words in each built-in language. Every answer is looked up in them, so they are kept. */
export function builtInWords(): readonly Words[] {
  return (builtIn ??= Object.keys(WORDS).map(wordsIn));
}
