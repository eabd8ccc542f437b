import { DocumentReflection, IndexEvent, type Application, type Reflection } from 'typedoc';
import type { Documents } from './documents.js';

/** What people search for when they want a page, whether or not it uses the word. */
const KEYWORDS: Readonly<Partial<Record<string, string>>> = {
  'docs/saving.md': 'save restore persist persistence load resume storage serialize serialise',
  'docs/own-language.md': 'translate translation locale i18n',
};

/**
 * A keyword must outweigh the many names, at 10 each, that match the rest of "save game". The search
 * discounts a field that is longer than its average, and this one is nearly always empty.
 */
const KEYWORD_WEIGHT = 50_000;

/** Lets the search find a member by its full name and a page by its keywords, and hides source. */
export function tuneSearch(
  { renderer }: Application,
  documents: Documents,
  manual: readonly DocumentReflection[],
): void {
  function fieldsOf(result: Reflection): Record<string, string> {
    if (result instanceof DocumentReflection) {
      return { keywords: KEYWORDS[documents.pathOf(result)] ?? '' };
    }
    return { fullName: result.getFriendlyFullName() };
  }

  renderer.on(IndexEvent.PREPARE_INDEX, (index) => {
    Object.assign(index.searchFieldWeights, { keywords: KEYWORD_WEIGHT, fullName: 1 });
    for (let at = index.searchResults.length - 1; at >= 0; at--) {
      const result = index.searchResults[at];
      if (result instanceof DocumentReflection && !manual.includes(result)) index.removeResult(at);
      else Object.assign(index.searchFields[at], fieldsOf(result));
    }
  });
}
