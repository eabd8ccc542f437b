import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

/** A line of the sidebar, as VitePress takes it. */
export interface Entry {
  readonly text: string;
  readonly link?: string;
  readonly collapsed?: boolean;
  readonly items?: Entry[];
}

/** A link to a file of the project, but not an image. */
const LINK = /(?<!!)\[[^\]]*\]\((?!\w+:)([^)#\s]+)/g;
const CODE = /^```[^]*?^```$|`[^`\n]*`/gm;

/** The pages of the manual, as paths from `root`, the top of the project. */
export function pagesIn(root: string): string[] {
  return ['docs', 'docs/rules'].flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((file) => file.endsWith('.md'))
      .map((file) => `${folder}/${file}`),
  );
}

/** The paths that some Markdown on a `page` links to, in order. */
export function linksIn(markdown: string, page: string): string[] {
  const links = markdown.replace(CODE, '').matchAll(LINK);
  return Array.from(links, ([, link]) => posix.join(posix.dirname(page), link));
}

/**
 * The manual as the README's tables group it, with the games under each list of rules. Throws if a
 * page is left out.
 */
export function contentsOf(root: string): Entry[] {
  const read = (page: string): string => readFileSync(join(root, page), 'utf8');
  const unplaced = new Set(pagesIn(root));

  function entriesOf(pages: readonly string[]): Entry[] {
    return pages.filter((page) => unplaced.delete(page)).map(entryOf);
  }

  function entryOf(page: string): Entry {
    const markdown = read(page);
    const entry = { text: /^# (.+)/m.exec(markdown)?.[1] ?? page, link: `/${page}` };
    if (!page.startsWith('docs/rules/index.')) return entry;
    const headings = markdown.match(/^## .+/gm) ?? [];
    return { ...entry, collapsed: true, items: entriesOf(linksIn(headings.join(), page)) };
  }

  const [, manual = ''] = read('README.md').split(/^## The manual$/m);
  const groups = Array.from(manual.matchAll(/^### (.+)\s+((?:\|.+\s+)+)/gm), ([, text, table]) => ({
    text,
    items: entriesOf(linksIn(table, 'README.md')),
  }));
  if (unplaced.size > 0) {
    throw new Error(`The README's tables of pages lack ${[...unplaced].join(', ')}.`);
  }
  return groups;
}
