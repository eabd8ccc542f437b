import { createReferee, type Kit } from 'pubdice';
import { format, resolveConfig } from 'prettier';
import { LANGUAGES } from './frames.js';
import { blocks, GENERATED } from './markdown.js';
import { optionsPage } from './options-page.js';
import { indexPage, rulesPage } from './rules-page.js';

/** Where the pages go. */
export const DOCS = new URL('../../', import.meta.url);

/** The text of each page that is written from some kits, by its path under `docs`. */
export async function pagesOf(kits: readonly Kit[]): Promise<Map<string, string>> {
  const referee = createReferee({ kits });
  const pages = new Map([['options.md', optionsPage(referee, kits)]]);
  for (const language of LANGUAGES) {
    pages.set(`rules/index.${language}.md`, indexPage(referee, kits, language));
    for (const kit of kits) {
      pages.set(`rules/${kit.game.id}.${language}.md`, rulesPage(referee, kit, language));
    }
  }
  const style = await resolveConfig(new URL('options.md', DOCS));
  for (const [path, text] of pages) {
    pages.set(path, await format(blocks(GENERATED, text), { ...style, parser: 'markdown' }));
  }
  return pages;
}
