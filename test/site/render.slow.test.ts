import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { contentsOf } from '../../docs/scripts/site/contents.js';
import { brokenLinks } from '../../docs/scripts/site/links.js';
import { renderSite } from '../../docs/scripts/site/render.js';
import settings from '../../typedoc.json';
import { folderOf } from './folder.js';

const PROJECT = {
  'package.json': '{ "name": "tiny" }',
  'tsconfig.json': '{ "compilerOptions": { "lib": ["ES5"], "types": [] }, "include": ["src"] }',
  'typedoc.json': JSON.stringify({ ...settings, intentionallyNotDocumented: [] }),
  'docs/scripts/site/style.css': '',
  'src/index.ts': '/**\n * The sides of a die.\n * @group Dice\n */\nexport const SIDES = 6;',
  'README.md': '# tiny\n\n[Start](docs/start.md) [Play](docs/playground/) [API](src/index.ts)',
  'docs/start.md':
    '# Getting `started`\n\n[Ties](rules/horse.nb.md#på-likt) [All](examples/) ![Chart](chart.svg)',
  'docs/rules/horse.nb.md':
    '# Hest\n\n## På likt\n\n[Hjem](../../README.md) [Spill](../playground) [Kode](../examples/view.tsx)',
  'docs/rules/index.nb.md': '# Reglene\n\n[Hest](horse.nb.md)',
  'docs/chart.svg': '<svg></svg>',
  'docs/examples/view.tsx': '/*\n```\n[not](a-link.md)\n*/\nconst view = <script src="x.js" />;',
  'docs/playground/index.html': '',
};

afterEach(() => vi.restoreAllMocks());

async function render(changes = {}) {
  const root = folderOf({ ...PROJECT, ...changes });
  const site = join(root, 'site');
  const faults = await renderSite(root, site);
  return { root, site, faults, read: (path) => readFileSync(join(site, path), 'utf8') };
}

test('links that work in the repository work on the site', async () => {
  const { root, site, faults, read } = await render();
  expect(faults).toEqual([]);
  // The playground is built by another step.
  expect(brokenLinks(site).filter((fault) => !fault.includes('playground/index.html'))).toEqual([]);

  expect(read('index.html')).toContain('<a href="manual/start.html">Start</a>');
  expect(read('index.html')).toContain('<a href="playground/index.html">Play</a>');
  expect(read('index.html')).toContain('<a href="modules.html">API</a>');
  expect(read('manual/start.html')).toContain('<title>Getting started | tiny</title>');
  expect(read('manual/start.html')).toContain('<img src="../media/chart.svg"');
  expect(read('source/docs/examples.html')).toContain('href="examples/view.tsx.html"');
  expect(read('source/docs/examples/view.tsx.html')).toContain('[not](a-link.md)');

  const norwegian = read('manual/rules/horse.nb.html');
  expect(norwegian).toMatch(/<html[^>]* lang="nb"/);
  expect(norwegian).toContain('<a href="../../playground/index.html">Spill</a>');
  expect(norwegian).toContain('<a href="../../source/docs/examples/view.tsx.html">Kode</a>');

  const pages = readdirSync(site, { recursive: true }).filter((path) => path.endsWith('.html'));
  expect(pages.filter((path) => read(path).includes(root))).toEqual([]);
});

test('a page that the README does not link to is a fault', async () => {
  const { faults } = await render({ 'docs/extra.md': '# Extra' });
  expect(faults).toEqual(['docs/extra.md is not linked from the README.']);
});

test('the pages come in the order of the last link to each', () => {
  const root = folderOf({
    'README.md':
      '[B](docs/b.md) [Hest](docs/rules/horse.nb.md) | [C](docs/c.md#top) [B](docs/b.md)',
    'docs/a.md': '',
    'docs/b.md': '',
    'docs/c.md': '',
    'docs/rules/index.en.md': '[Norsk](index.nb.md) [Horse](horse.en.md) [Aces](aces.en.md)',
    'docs/rules/index.nb.md': '',
    'docs/rules/aces.en.md': '',
    'docs/rules/horse.en.md': '',
    'docs/rules/horse.nb.md': '',
  });
  expect(contentsOf(root)).toEqual({
    rules: [
      {
        index: 'docs/rules/index.en.md',
        games: ['docs/rules/horse.en.md', 'docs/rules/aces.en.md'],
      },
      { index: 'docs/rules/index.nb.md', games: [] },
    ],
    topics: ['docs/c.md', 'docs/b.md'],
    strays: ['docs/a.md', 'docs/rules/horse.nb.md'],
  });
});

test("a game's page has its methods, with its own types, and none loses its comment", async () => {
  const source = `
    /** Rules. */
    export interface Game<State> {
      /** Plays on. */
      step(this: void, state: State): State;
    }
    /** Some of the rules. */
    export interface Draft extends Partial<Game<number>> {}
    /** A table. */
    export interface PigState { readonly score: number }
    /** Pig. */
    export declare const pig: Game<PigState> & { readonly id: 'pig' };`;
  const { faults, read } = await render({ 'src/index.ts': source });
  expect(faults).toEqual([]);
  expect(read('interfaces/Draft.html')).toContain('Plays on.');
  const page = read('variables/pig.html');
  expect(page).toContain('id="step"');
  expect(page.replace(/<[^>]*>/g, '')).toMatch(/step\(.*state: PigState\): PigState.*Plays on/s);
});

test.each([
  ['a link to a missing file', { 'docs/start.md': '# Start\n\n[Gone](gone.ts)' }, 'gone.ts'],
  ['an export with no comment', { 'src/index.ts': 'export const SIDES = 6;' }, 'SIDES'],
])('%s is a fault', async (_, changes, cause) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  expect((await render(changes)).faults).toEqual(['TypeDoc warned: see above.']);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining(cause));
});
