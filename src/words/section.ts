import { refuseValue } from '../core/bad-input.js';
import { own } from '../core/checks.js';
import { phrasesIn, PLACEHOLDER, sectionOf, stemOf, textsOf } from './texts.js';
import { BUILT_IN, FALLBACK, type Language, type Translations, type Words } from './language.js';

/**
 * What to put in a message's placeholders. `count` also picks the plural form.
 *
 * @group Languages
 */
export type Values = Readonly<Record<string, string | number>>;

interface Message {
  /** The language that it is in, whose plural rules it follows. */
  readonly tag: string;
  /** By plural ending, such as `_one`, or by none: text and the names of placeholders, by turns. */
  readonly forms: Map<string, readonly string[]>;
}

/** The words of a section in one language: those that callers gave, latest first, then its own. */
export function layersOf(
  path: string,
  translations: Translations,
  languages: readonly Language[],
  tag: string,
): Words[] {
  const given = languages
    .filter((language) => language.tag === tag)
    .map(({ messages, vocabulary }): Words => ({
      messages: sectionOf(messages, path),
      vocabulary: sectionOf(vocabulary, path),
    }));
  return given.reverse().concat(own(translations, tag) ?? []);
}

/** One section of the catalogues, such as `games.horse`, in one language with English behind it. */
export class Section {
  /** The word lists of this language alone. Those of several layers are joined. */
  readonly vocabulary: ReadonlyMap<string, readonly string[]>;
  private readonly english: ReadonlyMap<string, readonly string[]>;
  private readonly messages: ReadonlyMap<string, Message>;

  constructor(
    path: string,
    translations: Translations,
    languages: readonly Language[],
    tag: string,
  ) {
    const chosen = layersOf(path, translations, languages, tag);
    const english = tag === FALLBACK ? [] : layersOf(path, translations, languages, FALLBACK);
    this.vocabulary = listsIn(chosen);
    this.english = listsIn(english);
    this.messages = new Map([...messagesIn(english, FALLBACK), ...messagesIn(chosen, tag)]);
  }

  has(key: string): boolean {
    return this.messages.has(key);
  }

  say(key: string, values: Values = {}): string {
    const message =
      this.messages.get(key) ?? refuseValue('bad-options', 'key', key, 'that of a message');
    const parts = formOf(message, values.count);
    let text = parts[0];
    for (let at = 1; at < parts.length; at += 2) {
      const name = parts[at];
      if (!Object.hasOwn(values, name)) {
        refuseValue('bad-options', `{{${name}}} in "${key}"`, undefined, 'given a value');
      }
      text += `${values[name]}${parts[at + 1]}`;
    }
    return text;
  }

  phrases(key: string): readonly string[] {
    return this.vocabulary.get(key) ?? this.english.get(key) ?? [];
  }
}

function messagesIn(layers: readonly Words[], tag: string): [string, Message][] {
  // In a map, later entries overrule earlier ones.
  return [...layers].reverse().flatMap((layer) => {
    const messages = new Map<string, Message>();
    for (const [key, text] of textsOf(layer.messages)) {
      if (text === '') continue;
      const stem = stemOf(key);
      const message = messages.get(stem) ?? { tag, forms: new Map() };
      message.forms.set(key.slice(stem.length), text.split(PLACEHOLDER));
      messages.set(stem, message);
    }
    // With no form that serves any count, it is as good as missing.
    return [...messages].filter(([, { forms }]) => forms.has('') || forms.has('_other'));
  });
}

function listsIn(layers: readonly Words[]): Map<string, string[]> {
  const lists = new Map<string, string[]>();
  for (const [key, list] of layers.flatMap(({ vocabulary = {} }) => textsOf(vocabulary))) {
    const phrases = [...(lists.get(key) ?? []), ...phrasesIn(list)];
    if (phrases.length > 0) lists.set(key, phrases);
  }
  return lists;
}

function formOf({ tag, forms }: Message, count: unknown): readonly string[] {
  // As in i18next, `_zero` serves 0 in any language.
  const exact =
    typeof count === 'number' &&
    ((count === 0 && forms.get('_zero')) || forms.get(`_${pluralOf(tag, count)}`));
  return exact || (forms.get('') ?? forms.get('_other') ?? []);
}

const pluralRules = new Map<string, Intl.PluralRules>();

function pluralOf(tag: string, count: number): string {
  // React Native has no `Intl.PluralRules`, and the built-in languages can do without.
  if (BUILT_IN.some((language) => language.tag === tag)) return count === 1 ? 'one' : 'other';
  const rules = pluralRules.get(tag) ?? new Intl.PluralRules(tag);
  pluralRules.set(tag, rules);
  return rules.select(count);
}
