import { createReferee, kits, referee, type Kit, type Language, type Referee } from 'pubdice';
import { misuse } from './exit.js';
import { flagValue, flagValues, type Flag } from './flags.js';
import type { Host } from './host.js';
import { loadKits } from './load-kits.js';
import { loadLanguage } from './load-language.js';
import { Screen } from './screen.js';
import { excerpt, normalize } from './text.js';
import { builtInWords, wordsIn, type Words } from './phrasebook.js';

/** What every command works with: where it runs, its language, and the games that it knows. */
export interface Context {
  readonly host: Host;
  readonly screen: Screen;
  readonly words: Words;
  /** The tag of the language to ask the referee for. */
  readonly language: string;
  /** The language from `--words`, if that is the one spoken. */
  readonly translation?: Language | undefined;
  readonly referee: Referee;
  /** Every game, with those from `--kit` first. */
  readonly kits: readonly Kit[];
  /** The first game from `--kit`, which is meant where no game is named. */
  readonly ownKit?: Kit | undefined;
}

/** The built-in games, in the built-in language that fits the flags or the system best. */
export function builtInContext(host: Host, flags: readonly Flag[]): Context {
  const language = findLanguage(flagValue(flags, 'language') ?? '', referee) ?? host.locale;
  const words = wordsIn(language);
  return { host, screen: new Screen(host), words, language: words.tag, referee, kits };
}

/** Adds the games from `--kit` and the language from `--words`, and checks `--language`. */
export async function extendContext(context: Context, flags: readonly Flag[]): Promise<Context> {
  const own = await loadKits(flagValues(flags, 'kit'), context);
  const all = [...own, ...kits.filter(({ game }) => own.every((kit) => kit.game.id !== game.id))];

  const file = flagValue(flags, 'words');
  const given = file === undefined ? undefined : await loadLanguage(file, all, context);
  const extended = given?.referee ?? (own.length > 0 ? createReferee({ kits: all }) : referee);

  const typed = flagValue(flags, 'language');
  const language =
    typed === undefined
      ? (given?.words.tag ?? extended.languageOf({ language: context.host.locale }))
      : (findLanguage(typed, extended) ??
        misuse(context.words.say('misuse.unknownLanguage', { typed: excerpt(typed) })));
  const spoken =
    given?.words.tag === language
      ? { words: given.words, translation: given.language }
      : { words: wordsIn(language) };
  return { ...context, ...spoken, language, referee: extended, kits: all, ownKit: own.at(0) };
}

/** The language that a name, a tag such as `no-NO` or a locale such as `nb_NO.UTF-8` asks for. */
function findLanguage(typed: string, { languageOf }: Referee): string | undefined {
  const wish = normalize(typed);
  const named = builtInWords().find(({ phrases }) => phrases('languageNames').includes(wish));
  if (named) return named.tag;
  // The referee answers in its default language when it finds no other.
  const tag = languageOf({ language: wish });
  return tag !== languageOf() || wish.split(/[-_.]/)[0] === tag ? tag : undefined;
}
