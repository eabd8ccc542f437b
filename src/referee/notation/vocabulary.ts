import { likeness, nearest } from '../../core/nearest.js';
import type { NotationWords } from '../languages/language.js';
import { CHOICES, isKey, type Choice, type Key } from '../terms.js';
import { LANGUAGES } from '../wording.js';
import { tidy } from './lines.js';

/** A word without what people vary: case, Unicode form, spaces and hyphens. */
export function squash(text: string): string {
  return tidy(text)
    .normalize()
    .toUpperCase()
    .replace(/[ _\p{Pd}]/gu, '');
}

/** The ways to spell a term in any language, squashed: its `word`, and its synonyms. */
function spellingsOf(
  term: keyof NotationWords['synonyms'],
  word: (words: NotationWords) => string,
): string[] {
  return Object.values(LANGUAGES)
    .flatMap(({ notation }) => [word(notation), ...(notation.synonyms[term]?.split(' ') ?? [])])
    .map(squash);
}

let keys: ReadonlyMap<string, Key> | undefined;

/** The keys by each of their spellings, built on first use. */
function keysBySpelling(): ReadonlyMap<string, Key> {
  return (keys ??= new Map(
    Object.keys(CHOICES)
      .filter(isKey)
      .flatMap((key) =>
        spellingsOf(key, (words) => words.keys[key]).map((word) => [word, key] as const),
      ),
  ));
}

/** The key that a label spells, in any language. */
export function keyOf(label: string | null): Key | undefined {
  return label === null ? undefined : keysBySpelling().get(squash(label));
}

/** The key that a label comes nearest to spelling, and how near, from 0 to 1. */
export function nearestKey(label: string): { key: Key; closeness: number } {
  const word = squash(label).slice(0, 30);
  const spelling = nearest(word, [...keysBySpelling().keys()]);
  return { key: keyOf(spelling) ?? 'game', closeness: likeness(word, spelling) };
}

/** The house rule that some text is a word for, as "wild" is for `aces`. */
export function keyTaking(text: string): Key | undefined {
  const keys = ['aces', 'ending', 'ties', 'playUntil'] as const;
  return keys.find((key) => valueOf(key, text) !== undefined);
}

/** The value that some text gives to a key that takes words or numbers. */
export function valueOf(key: Key, text: string): Choice | number | number[] | undefined {
  const choices: readonly Choice[] = CHOICES[key];
  if (choices.length === 0) {
    const parts = tidy(text)
      .replace(/\.$/, '')
      .split(/[ ,;-]+/);
    if (!parts.every((part) => /^\d+$/.test(part))) return undefined;
    return parts.length === 1 ? Number(parts[0]) : parts.map(Number);
  }
  const word = squash(text).replace(/\.$/, '');
  return choices.find((choice) => {
    const term = `${choice}` as const;
    return [squash(term), ...spellingsOf(term, (words) => words.values[term])].includes(word);
  });
}

let patterns: { readonly round: RegExp; readonly move: RegExp } | undefined;

/** What a squashed Round line and a squashed move look like, built on first use. */
export function grammar(): NonNullable<typeof patterns> {
  if (patterns) return patterns;
  const [round, keep, roll, stand, and] = (['round', 'keep', 'roll', 'stand', 'and'] as const).map(
    (word) => `(?:${spellingsOf(word, (words) => words[word]).join('|')})`,
  );
  return (patterns = {
    round: new RegExp(`^${round}:?(\\d*)[:.]?$`),
    move: new RegExp(`^(?:${keep}(\\d*)${and}?${roll}|${roll}?)(\\d*)(${and}?${stand})?[.!]?$`),
  });
}
