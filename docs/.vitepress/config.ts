import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitepress';
import { PLAYGROUND } from '../scripts/site/addresses.js';
import { contentsOf } from '../scripts/site/contents.js';
import { markdown } from './markdown.js';
import { search } from './search.js';

const root = fileURLToPath(new URL('../..', import.meta.url));

const reference = {
  text: 'Reference',
  items: [
    { text: 'pubdice', link: '/reference/pubdice/' },
    { text: 'pubdice/testing', link: '/reference/pubdice/testing/' },
  ],
};

export default defineConfig({
  title: 'pubdice',
  description: 'The rules of seven dice games, to read, to play and to build on.',
  lang: 'en',
  // `npm run docs` gathers the pages there.
  srcDir: '.vitepress/pages',
  outDir: join(root, 'site'),
  // Or else every page would hold the list of all pages.
  metaChunk: true,
  // Or else a browser would ask the top of the host for an icon.
  head: [['link', { rel: 'icon', href: 'data:,' }]],
  markdown,
  // The search's index is large, but loads only when somebody searches.
  vite: { build: { chunkSizeWarningLimit: 1000 } },
  themeConfig: {
    nav: [
      { text: 'Play', link: PLAYGROUND, target: '_self', noIcon: true },
      { text: 'Rules', link: '/docs/rules/index.en', activeMatch: '/docs/rules/' },
      { text: 'Reference', link: '/reference/', activeMatch: '/reference/' },
    ],
    sidebar: [...contentsOf(root), reference],
    search,
    // The pages are for looking up, in no order.
    docFooter: { prev: false, next: false },
  },
});
