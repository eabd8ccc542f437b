import type { Catalogue, Translations } from 'pubdice';
import type { Command } from '../command.js';
import { EXIT, misuse } from '../exit.js';
import { WORDS } from '../phrasebook.js';

/** `pubdice words`: all that the referee, the games and the command say and read, for a translator. */
export const words: Command = {
  name: 'words',
  run({ operands, screen, words, referee, language, translation }) {
    if (operands.length > 0) misuse(words.say('misuse.wordsTakesNothing'));
    const whole = referee.words(language);
    const builtIn: Translations = WORDS;
    const withCommand = (part: 'messages' | 'vocabulary'): Catalogue => ({
      ...whole[part],
      command: overlay(
        builtIn[words.tag in builtIn ? words.tag : 'en'][part] ?? {},
        translation?.[part]?.command,
      ),
    });
    screen.json({
      ...whole,
      messages: withCommand('messages'),
      vocabulary: withCommand('vocabulary'),
    });
    return EXIT.ok;
  },
};

/** A catalogue with the texts of a translation in place of its own. */
function overlay(base: Catalogue[string], over: Catalogue[string] = ''): Catalogue[string] {
  if (typeof base === 'string' || typeof over === 'string') return over || base;
  // The plural forms of a message come from one language, as another's may not fit.
  const translated = Object.keys(over).flatMap((key) => (over[key] ? stemOf(key) : []));
  const keys = Object.keys({ ...base, ...over }).filter(
    (key) => over[key] || !translated.includes(stemOf(key)),
  );
  return Object.fromEntries(keys.map((key) => [key, overlay(base[key] ?? '', over[key])]));
}

function stemOf(key: string): string {
  return key.replace(/_(?:zero|one|two|few|many|other)$/, '');
}
