import {
  DefaultTheme,
  DocumentReflection,
  KindRouter,
  PageEvent,
  type Application,
  type NavigationElement,
  type ProjectReflection,
  type Reflection,
} from 'typedoc';
import { PLAYGROUND, REFERENCE, withRelativeAddresses } from './addresses.js';
import { languageOf, type Contents } from './contents.js';
import type { Documents } from './documents.js';

/** TypeDoc's options for this layout. */
export const LAYOUT_OPTIONS = {
  router: 'site',
  theme: 'site',
  navigationLinks: { Reference: REFERENCE, Playground: PLAYGROUND },
};

/** Decides where each page goes, and what the sidebar shows. */
export function applyLayout(
  { renderer }: Application,
  documents: Documents,
  manual: readonly DocumentReflection[],
  { rules, topics }: Contents,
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
      const entry = (path: string): NavigationElement => {
        const page = documents.pageFor(path);
        return { text: page.name, path: router.getFullUrl(page), kind: page.kind };
      };
      const reference = super.buildNavigation(project);
      return [
        ...rules.map(({ index, games }) => ({ ...entry(index), children: games.map(entry) })),
        ...topics.map(entry),
        { text: 'Reference', path: router.getFullUrl(project), children: reference },
      ];
    }
  }

  renderer.defineRouter(LAYOUT_OPTIONS.router, SiteRouter);
  renderer.defineTheme(LAYOUT_OPTIONS.theme, SiteTheme);

  renderer.on(PageEvent.END, (page) => {
    const { model } = page;
    const language =
      model instanceof DocumentReflection ? languageOf(documents.pathOf(model)) : 'en';
    const html = withRelativeAddresses(page.contents ?? '', page.url);
    page.contents = html.replace('lang="en"', `lang="${language}"`);
  });
}
