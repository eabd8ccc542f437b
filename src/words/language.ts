/**
 * Texts under nested keys, as JSON. A key such as `'rules.ties.title'` is the path to one text.
 *
 * @group Languages
 */
export interface Catalogue {
  readonly [key: string]: string | Catalogue;
}

/**
 * What is said and what is read in one language.
 *
 * @group Languages
 */
export interface Words {
  /**
   * What is said, in i18next's JSON v4 format: `{{name}}` stands for a value, and keys that end in
   * `_one`, `_other` and so on are the plural forms for `{{count}}`.
   */
  readonly messages: Catalogue;
  /** What is read. Each text is a list of phrases with commas between. The first is written. */
  readonly vocabulary?: Catalogue | undefined;
}

/**
 * A language, whole or in part. English stands in for each text that is left out or empty. One with
 * the tag of a built-in language changes that language.
 *
 * @group Languages
 */
export interface Language extends Words {
  /** Its BCP 47 tag, such as `'de'`. */
  readonly tag: string;
  /** Other tags that find it, as `'no'` finds `'nb'`. */
  readonly aliases?: readonly string[] | undefined;
}

/**
 * The words of one game or program, by language tag.
 *
 * @group Languages
 */
export type Translations = Readonly<Record<string, Words>>;

/** The language that stands in for what another lacks. */
export const FALLBACK = 'en';

/** The built-in languages. Their words come with each game, and with the referee. */
export const BUILT_IN: readonly Language[] = [
  { tag: FALLBACK, messages: {} },
  { tag: 'nb', aliases: ['no', 'nn'], messages: {} },
];

/** The tag of the language for a wish: `nb-NO` finds `nb-NO`, or else `nb`. `nb_NO.UTF-8` will do. */
export function findTag(languages: readonly Language[], wish: string): string {
  for (const parts = wish.toLowerCase().split(/[-_.@]/, 8); parts.length > 0; parts.pop()) {
    const fits = (tag: string): boolean => tag.toLowerCase() === parts.join('-');
    const found =
      languages.find(({ tag }) => fits(tag)) ??
      languages.find(({ aliases }) => aliases?.some(fits));
    if (found) return found.tag;
  }
  return FALLBACK;
}

/** The built-in languages, and any other that some translations have words for. */
export function languagesOf(...translations: readonly Translations[]): Language[] {
  const tags = translations.flatMap((each) => Object.keys(each));
  return [...BUILT_IN, ...Array.from(new Set(tags), (tag) => ({ tag, messages: {} }))];
}
