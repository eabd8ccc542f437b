// Refuses a translation's slips, which would otherwise show up as English or as a bare placeholder.
import { refuseValue } from '../core/bad-input.js';
import { knownOptions, own, parseFields, parseList } from '../core/checks.js';
import { nearest } from '../core/nearest.js';
import { refuse } from '../core/rule-error.js';
import { excerpt } from '../core/show.js';
import { PLACEHOLDER, placeholdersIn, stemOf } from './texts.js';
import type { Catalogue, Language, Words } from './language.js';

/** Longer than any message or word list. */
const MAX_TEXT = 10_000;

/** More tags than any language goes by. */
const MAX_ALIASES = 100;

/** Checks all of a language but what is inside its catalogues. */
export function parseLanguage(value: unknown): Language {
  const fields = ['tag', 'aliases', 'messages', 'vocabulary'];
  const {
    tag,
    aliases = [],
    messages,
    vocabulary = {},
  } = knownOptions(parseFields('language', value), fields);
  return {
    tag: parseTag('tag', tag),
    aliases: parseList('aliases', aliases, 0, MAX_ALIASES).map((each) => parseTag('aliases', each)),
    // Whoever uses a section checks it first, with `checkCatalogue`.
    messages: parseFields('messages', messages) as Catalogue,
    vocabulary: parseFields('vocabulary', vocabulary) as Catalogue,
  };
}

/** Checks a tag, and gives it in its usual case, as in `pt-BR`. A locale such as `pt_BR` will do. */
function parseTag(field: string, tag: unknown): string {
  try {
    if (typeof tag === 'string') return Intl.getCanonicalLocales(tag.replaceAll('_', '-'))[0];
  } catch {
    // It is refused below.
  }
  refuseValue('bad-options', field, tag, 'a language tag, such as "de" or "pt-BR"');
}

/** Checks what a language has at a path against the English. */
export function checkSection(path: string, language: Language, english: Words): void {
  for (const part of ['messages', 'vocabulary'] as const) {
    const model = english[part];
    let field: string = part;
    let section: unknown = language[part];
    for (const key of path.split('.')) {
      section = parseFields(field, section ?? {})[key];
      field += `.${key}`;
    }
    if (model && section !== undefined) checkCatalogue(field, section, model);
  }
}

/**
 * Checks that a catalogue has no key and no placeholder but those of its `model`.
 *
 * @param path - Where the catalogue lies, such as `messages.games.horse`.
 */
export function checkCatalogue(path: string, given: unknown, model: Catalogue): void {
  for (const [key, entry] of Object.entries(parseFields(path, given))) {
    const field = `${path}.${excerpt(key)}`;
    const section = own(model, key);
    if (typeof section === 'object') {
      checkCatalogue(field, entry, section);
    } else {
      const allowed = placeholdersFor(key, model) ?? refuseKey(path, key, Object.keys(model));
      checkText(field, entry, allowed);
    }
  }
}

/** Refuses a key that is none of the `known` ones, and names the nearest. */
export function refuseKey(path: string, key: string, known: readonly string[]): never {
  const field = `${path}.${excerpt(key)}`;
  const meant = known.length > 0 ? nearest(excerpt(key), known) : undefined;
  const help = meant === undefined ? `"${path}" takes none.` : `Did you mean "${meant}"?`;
  refuse(
    'bad-options',
    { reason: 'unknown-key', field, found: excerpt(key), ...(meant && { nearest: meant }) },
    `Unknown key "${field}". ${help}`,
  );
}

/** The placeholders that a text may use, or `undefined` if the model has no such text. */
function placeholdersFor(key: string, model: Catalogue): string[] | undefined {
  const stem = stemOf(key);
  const names = [];
  let isKnown = false;
  for (const [other, text] of Object.entries(model)) {
    if (typeof text !== 'string' || stemOf(other) !== stem) continue;
    isKnown = true;
    names.push(...placeholdersIn(text), ...(other === stem ? [] : ['count']));
  }
  // Any message with a count may have plural forms, though English needs none.
  return isKnown && (key === stem || names.includes('count')) ? names : undefined;
}

function checkText(field: string, text: unknown, allowed: readonly string[]): void {
  if (typeof text !== 'string' || text.length > MAX_TEXT) {
    refuseValue('bad-options', field, text, `a text of at most ${MAX_TEXT} characters`);
  }
  for (const [at, part] of text.split(PLACEHOLDER).entries()) {
    const isName = at % 2 === 1;
    const wrong = isName
      ? !allowed.includes(part) && `{{${part}}}`
      : /\{+[^{}]*\}*|\w*\}+/.exec(part)?.[0];
    if (wrong) refusePlaceholder(field, excerpt(wrong), allowed);
  }
}

function refusePlaceholder(field: string, found: string, allowed: readonly string[]): never {
  const meant = allowed.length > 0 && `{{${nearest(found, allowed)}}}`;
  refuse(
    'bad-options',
    { reason: 'unknown-placeholder', field, found, ...(meant && { nearest: meant }) },
    `Unknown placeholder ${found} in "${field}". ${meant ? `Did you mean ${meant}?` : 'It takes none.'}`,
  );
}
