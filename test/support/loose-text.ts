import type { Random } from './random.js';

/** Names that need no quotation marks, enough for the largest table that the tests set. */
export const PLAIN_NAMES = [
  ...'Kari Ola Emma Jack Åse Bjørn Maya Leo Nina Carl Ingrid Sindre'.split(' '),
  ...'Zoe Ian Tuva Eirik Grace Pete Sally Dan Olivia Trond Hilde Geir'.split(' '),
];

/** By language: the word that ends a list, and everyday forms of the strict verbs. */
const EVERYDAY = {
  en: { and: 'and', keep: ['keeps', 'kept', 'held'], roll: ['rolled', 'threw', 'got'] },
  nb: { and: 'og', behold: ['beholder', 'beholdt', 'sparte'], kast: ['kastet', 'slo', 'fikk'] },
};

const LINE_PREFIXES = [() => '', () => '- ', () => '• ', (at) => `${at}. `, () => '[21:05] '];
const NAME_STYLES = [(name) => `${name}:`, (name) => `${name} -`, (name) => `**${name}:**`, String];

/**
 * Rewrites a game in the strict form as someone might type it in a chat. It means the same, so long
 * as the players have {@link PLAIN_NAMES}.
 */
export function loosen(text: string, language: 'en' | 'nb', random: Random) {
  const { and, ...verbs } = EVERYDAY[language];
  const listed = (items) => items.join(', ').replace(/, (?=[^,]+$)/, ` ${and} `);
  const spellings = [(dice) => dice.join(' '), (dice) => dice.join(''), (dice) => dice.join('-')];
  const [prefix, styleName, spell] = [LINE_PREFIXES, NAME_STYLES, spellings].map((ways) =>
    random.pick(ways),
  );
  const respell = (faces) => spell(faces.split(' '));

  function loosenLine(line: string, at: number) {
    const [, key, rest] = /^([^:#]+): ([^#]*[^#\s])/.exec(line) ?? [];
    if (key === undefined) return line;
    if (at === 0) return random.pick([line, rest, rest.toUpperCase()]);
    if (/^(Players|Spillere)$/.test(key)) {
      // Until the last player has a line, "Ola and Per" could be one name.
      const names = rest.split(', ');
      return text.includes(`\n${names.at(-1)}: `) ? `${key}: ${listed(names)}` : line;
    }
    if (!PLAIN_NAMES.includes(key)) return line;
    const moves = rest
      .replace(/^[1-6]( [1-6])*/, respell)
      .replace(/\p{L}+/gu, (word) => random.pick(verbs[word] ?? [word]));
    return `${prefix(at)}${styleName(key)} ${moves}`;
  }
  return text.split('\n').map(loosenLine).join('\n');
}
