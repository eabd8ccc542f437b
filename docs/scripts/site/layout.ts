import {
  DefaultTheme,
  DocumentReflection,
  IndexEvent,
  KindRouter,
  PageEvent,
  type Application,
  type NavigationElement,
  type ProjectReflection,
  type Reflection,
} from 'typedoc';
import { PLAYGROUND, REFERENCE, withRelativeAddresses } from './addresses.js';
import type { Documents } from './documents.js';

/** TypeDoc's options for this layout. */
export const LAYOUT_OPTIONS = {
  router: 'site',
  theme: 'site',
  navigationLinks: { Reference: REFERENCE, Playground: PLAYGROUND },
};

/** Decides where each page goes, and what the sidebar and the search show. */
export function applyLayout(
  { renderer }: Application,
  documents: Documents,
  manual: readonly DocumentReflection[],
): void {
  class SiteRouter extends KindRouter {
    protected override getIdealBaseName(page: Reflection): string {
      if (!(page instanceof DocumentReflection)) return super.getIdealBaseName(page);
      const path = documents.pathOf(page);
      return manual.includes(page) ? path.replace(/^docs(.+)\.md$/, 'manual$1') : `source/${path}`;
    }
  }

  class SiteTheme extends DefaultTheme {
    override buildNavigation(project: ProjectReflection): NavigationElement[] {
      const { router } = this;
      const topics = super.buildNavigation(project);
      return [
        ...manual.map((page) => ({
          text: page.name,
          path: router.getFullUrl(page),
          kind: page.kind,
        })),
        { text: 'Reference', path: router.getFullUrl(project), children: topics },
      ];
    }
  }

  renderer.defineRouter(LAYOUT_OPTIONS.router, SiteRouter);
  renderer.defineTheme(LAYOUT_OPTIONS.theme, SiteTheme);

  renderer.on(IndexEvent.PREPARE_INDEX, (index) => {
    for (let at = index.searchResults.length - 1; at >= 0; at--) {
      const page = index.searchResults[at];
      if (page instanceof DocumentReflection && !manual.includes(page)) index.removeResult(at);
    }
  });

  renderer.on(PageEvent.END, (page) => {
    const html = withRelativeAddresses(page.contents ?? '', page.url);
    page.contents = page.url.endsWith('.nb.html') ? html.replace('lang="en"', 'lang="nb"') : html;
  });
}
