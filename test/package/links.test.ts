import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Scratch } from './support/scratch.js';

const FENCED = /^```[^]*?^```$/gm;
const INLINE_CODE = /`[^`\n]*`/g;
/** The target of an inline link or image, of a link's definition, or of an HTML attribute. */
const LINK = /(?:\]\(|^\[[^\]]+\]: +|\b(?:href|src)=")([^\s)"]+)/gm;
const HAS_SCHEME = /^[a-z]+:/i;

const scratch = new Scratch();
afterAll(() => scratch.remove());

let root;
let pages;
beforeAll(() => {
  root = join(scratch.install(scratch.pack()), 'node_modules/pubdice');
  pages = readdirSync(root, { recursive: true }).filter((file) => file.endsWith('.md'));
});

const proseOf = (path) => readFileSync(path, 'utf8').replace(FENCED, '');

/** The anchors that GitHub and most editors give to a page's headings. */
function anchorsIn(path) {
  return Array.from(proseOf(path).matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function linksIn(page) {
  const prose = proseOf(join(root, page)).replace(INLINE_CODE, '');
  return Array.from(prose.matchAll(LINK), ([, link]) => link).filter((to) => !HAS_SCHEME.test(to));
}

function holds(page, link) {
  const [file, anchor] = decodeURI(link).split('#');
  const target = file ? join(root, dirname(page), file) : join(root, page);
  if (relative(root, target).startsWith('..') || !existsSync(target)) return false;
  return !anchor || !target.endsWith('.md') || anchorsIn(target).includes(anchor);
}

test('every link in the README and the pages holds in the installed package', () => {
  expect(linksIn('README.md')).toContain('docs/getting-started.md');
  const broken = pages.flatMap((page) =>
    linksIn(page)
      .filter((link) => !holds(page, link))
      .map((link) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test.each(['docs/absent.md', 'docs/saving.md#absent', '#absent', '../../package.json'])(
  'a link to %s would be found broken',
  (link) => expect(holds('README.md', link)).toBe(false),
);
