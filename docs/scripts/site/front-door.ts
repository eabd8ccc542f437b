import { JSX, type Application, type DocumentReflection } from 'typedoc';
import { PLAYGROUND } from './addresses.js';
import { languageOf } from './contents.js';
import type { Documents } from './documents.js';

/** The README speaks to programmers. Above it go a player's links: to play, and to the rules. */
export function addFrontDoor(
  { renderer }: Application,
  documents: Documents,
  rulesIndexes: readonly DocumentReflection[],
): void {
  renderer.hooks.on('content.begin', (context) => {
    if (context.page.url !== 'index.html') return JSX.createElement(JSX.Fragment, null);
    const rules = rulesIndexes.map((page) => {
      const lang = languageOf(documents.pathOf(page));
      return JSX.createElement('a', { href: context.urlTo(page), lang }, page.name);
    });
    return JSX.createElement(
      'nav',
      { class: 'front-door', 'aria-label': 'For players' },
      JSX.createElement('a', { href: PLAYGROUND }, 'Play or keep score'),
      ...rules,
    );
  });
}
