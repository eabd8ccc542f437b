import { refuseChoice, refuseValue } from '../core/bad-input.js';
import { knownOptions, parseFields, parseList } from '../core/checks.js';
import { printable } from '../core/show.js';

const FIELDS = ['language', 'players', 'game', 'rules'];

/** The other tags that find Norwegian Bokmål. */
export const NORWEGIAN_ALIASES = ['no', 'nn'];

const BUILT_IN = [
  { tag: 'en', aliases: [] },
  { tag: 'nb', aliases: NORWEGIAN_ALIASES },
] as const;

/**
 * Who the referee of Aces and Horse is talking to. Its functions take a {@link RefereeWording} too.
 *
 * @group Referee
 */
export interface Wording {
  /** English, which is the default, or Norwegian Bokmål. */
  readonly language?: 'en' | 'nb' | undefined;
  /** The name to use for each seat, such as a state's `players`. */
  readonly players?: readonly string[] | undefined;
}

/** A caller's wording, with its fields checked and its defaults filled in. */
export interface CheckedWording {
  readonly language: string;
  /** Empty if none were given. */
  readonly players: readonly string[];
  readonly game: unknown;
  readonly rules: object | undefined;
}

/** Checks a wording. Its language may be any tag. */
export function parseWording(wording: unknown = {}): CheckedWording {
  const fields = parseFields('wording', wording);
  // A state has fields of its own besides.
  if (!('actionCount' in fields)) knownOptions(fields, FIELDS);
  const { language = 'en', players = [], game, rules } = fields;
  if (typeof language !== 'string')
    refuseValue('bad-options', 'language', language, 'a tag, such as "nb"');
  return {
    language,
    players: parseList('wording.players', players, 0, 100).map((name) =>
      typeof name === 'string'
        ? printable(name)
        : refuseValue('bad-options', 'wording.players', name, 'names'),
    ),
    game,
    rules: rules === undefined ? undefined : parseFields('wording.rules', rules),
  };
}

/** Like `parseWording`, but it refuses a tag that finds neither English nor Norwegian. */
export function parseBuiltInWording(wording: unknown): CheckedWording & { language: 'en' | 'nb' } {
  const checked = parseWording(wording);
  const found = findLanguage(BUILT_IN, checked.language);
  return {
    ...checked,
    language: found?.tag ?? refuseChoice('bad-options', 'language', checked.language, ['en', 'nb']),
  };
}

/** The language for a tag: `nb-NO` finds `nb-NO`, or else `nb`. A locale such as `nb_NO.UTF-8` will do. */
export function findLanguage<
  Tagged extends { readonly tag: string; readonly aliases: readonly string[] },
>(languages: readonly Tagged[], tag: string): Tagged | undefined {
  for (const parts = tag.toLowerCase().split(/[-_.@]/, 8); parts.length > 0; parts.pop()) {
    const fits = (known: string): boolean => known.toLowerCase() === parts.join('-');
    const found =
      languages.find((each) => fits(each.tag)) ??
      languages.find(({ aliases }) => aliases.some(fits));
    if (found) return found;
  }
  return undefined;
}
