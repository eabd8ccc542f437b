import type { DefaultTheme } from 'vitepress';

/** VitePress's own search, which runs in the browser. */
export const search: DefaultTheme.Config['search'] = {
  provider: 'local',
  options: {
    miniSearch: {
      searchOptions: {
        // The reference has many short sections, which would crowd out the manual.
        boostDocument: (id: string) => (id.includes('/reference/') ? 0.3 : 1),
      },
    },
  },
};
