// The manual is written for GitHub and npm. These settings have VitePress read it as they do.
import { posix } from 'node:path';
import type { MarkdownEnv, MarkdownOptions, MarkdownRenderer } from 'vitepress';
import { BUILT_FROM, pageOf, PLAYGROUND } from '../scripts/site/addresses.js';

/** How pages are rendered. */
export const markdown: MarkdownOptions = {
  anchor: { slugify },
  // It would take the braces at the end of a line for attributes.
  attrs: { disable: true },
  config(md) {
    md.disable('emoji').use(keepAsText).use(followLinks);
  },
};

/** The anchor that GitHub gives a heading. */
function slugify(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

/** Keeps Vue from evaluating `{{name}}`, and marks the language of a page such as `horse.nb.md`. */
function keepAsText(md: MarkdownRenderer): void {
  const render = md.render.bind(md);
  md.render = (source, env: MarkdownEnv) => {
    const language = /^docs\/rules\/\w+\.(\w+)\.md$/.exec(env.relativePath)?.[1] ?? 'en';
    return `<div v-pre lang="${language}">${render(source, env)}</div>`;
  };
}

/** Turns each link to a file of the project into one to its place in the site. */
function followLinks(md: MarkdownRenderer): void {
  md.core.ruler.push('follow-links', ({ tokens, env }) => {
    const links = tokens
      .flatMap((token) => token.children ?? [])
      .filter((token) => token.type === 'link_open');
    for (const link of links) {
      const match = /^([^#:]+)(#.*)?$/.exec(link.attrGet('href') ?? '');
      if (!match) continue;
      const [, file, hash = ''] = match;
      const folder = posix.dirname((env as MarkdownEnv).relativePath);
      const path = posix.join(folder, file);
      const address = BUILT_FROM.get(path) ?? `/${pageOf(path)}`;
      if (address === PLAYGROUND) {
        // VitePress leaves a link with a target alone: it neither routes it nor adds the base.
        link.attrSet('target', '_self');
        link.attrSet('href', `${posix.relative(`/${folder}`, address)}/${hash}`);
      } else {
        link.attrSet('href', address + hash);
      }
    }
  });
}
