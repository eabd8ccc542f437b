// Tells a game's name in a question from the same words in their everyday sense.
import type { Kit } from '../../kits/kit.js';
import type { Registry } from '../registry.js';
import { wordsOf, type Terms } from './terms.js';

/** A game that a question names. */
export interface NamedGame {
  readonly kit: Kit;
  /** The words of its name, with spaces between. */
  readonly name: string;
  /** Whether they can only be the name, as in "in Farkle" but not in "a farkle". */
  readonly isOnlyName: boolean;
}

/** The game that a question names. "Aces" or "hot dice" is a name only where it is marked as one. */
export function namedGame(
  question: string,
  registry: Registry,
  languages: readonly Terms[],
  played: Kit | undefined,
): NamedGame | undefined {
  const plain = (text: string): string => wordsOf(text).join(' ');
  const isListed = (phrase: string): boolean => languages.some((each) => each.lists(phrase));
  const text = ` ${plain(question)} `;
  const cues = registry.tags.flatMap((tag) => registry.wordsIn(tag).phrases('asking.beforeGame'));
  const isMarked = (name: string): boolean =>
    (!played && question.includes(':') && plain(question.split(':')[0]) === name) ||
    cues.map(plain).some((cue) => {
      const at = text.indexOf(` ${cue} ${name} `);
      // In "par i ess", a pair of aces, the cue is the end of a phrase.
      return at >= 0 && !isListed(`${text.slice(0, at).split(' ').at(-1)} ${cue}`);
    });

  return registry.kits
    .flatMap((kit) =>
      registry
        .glossariesOf(kit)
        .flatMap(({ title, words }) => [title, ...words.phrases('names')].map(plain))
        .filter((name) => name !== '' && text.includes(` ${name} `))
        .map((name) => ({ kit, name, isOnlyName: isMarked(name) })),
    )
    .filter(
      ({ name, isOnlyName }) => isOnlyName || !(isListed(name) || name.split(' ').every(isListed)),
    )
    .sort((a, b) => +b.isOnlyName - +a.isOnlyName || b.name.length - a.name.length)
    .at(0);
}
