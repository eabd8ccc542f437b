import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const RULES = 'docs/rules';
const RULES_INDEX = /\/index\.\w+\.md$/;

/** The pages of the manual, as paths from the top of the project. */
export interface Contents {
  /** For each language, the page that lists the games, and their rules in its order. */
  readonly rules: readonly { readonly index: string; readonly games: readonly string[] }[];
  /** The other pages, in the order of the README's table. */
  readonly topics: readonly string[];
  /** The pages that neither the README nor a list of games links to. */
  readonly strays: readonly string[];
}

/** Finds the pages under `docs`, and takes their order from the links to them. */
export function contentsOf(root: string): Contents {
  const rulesPages = pagesIn(root, RULES);
  const topicPages = pagesIn(root, 'docs');
  const rules = rulesPages
    .filter((page) => RULES_INDEX.test(page))
    .map((index) => {
      const own = rulesPages.filter((page) => languageOf(page) === languageOf(index));
      return { index, games: linksIn(root, index).filter((page) => own.includes(page)) };
    });
  const topics = linksIn(root, 'README.md').filter((page) => topicPages.includes(page));
  const placed = [...topics, ...rules.flatMap(({ index, games }) => [index, ...games])];
  const strays = [...topicPages, ...rulesPages].filter((page) => !placed.includes(page));
  return { rules, topics, strays };
}

/** The language of a page, which a name such as `horse.nb.md` gives. */
export function languageOf(page: string): string {
  return /\.([a-z]{2})\.md$/.exec(page)?.[1] ?? 'en';
}

/** Every page, strays too. */
export function allPages({ rules, topics, strays }: Contents): string[] {
  return [...topics, ...rules.flatMap(({ index, games }) => [index, ...games]), ...strays];
}

function pagesIn(root: string, folder: string): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `${folder}/${file}`)
    .sort();
}

/** The pages that one links to. The last link to each counts, as a table of contents comes last. */
function linksIn(root: string, page: string): string[] {
  const links = [...readFileSync(join(root, page), 'utf8').matchAll(/\]\(([^)#]+\.md)[)#]/g)];
  const paths = links.map(([, link]) => posix.join(posix.dirname(page), link));
  return paths.filter((path, at) => paths.lastIndexOf(path) === at);
}
