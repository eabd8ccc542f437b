import type { DefaultTheme } from 'vitepress';

/**
 * VitePress's own search. These functions are sent to the browser as text, so they can use nothing
 * outside themselves.
 */
export const search: NonNullable<DefaultTheme.Config['search']> = {
  provider: 'local',
  options: {
    miniSearch: {
      searchOptions: {
        combineWith: 'AND',
        // A short word must be exact, or "horse" would find "house", and "for" would find "form".
        fuzzy: (word) => word.length > 5 && 0.2,
        prefix: (word, at, words) => word.length > 3 || at === words.length - 1,
        boostDocument(id: string, _, section) {
          const opensPage = (section?.titles as readonly string[]).length === 0;
          // The reference's many short sections would crowd out the manual.
          return (opensPage ? 2 : 1) * (id.includes('/reference/') ? 0.3 : 1);
        },
      },
    },
  },
};
