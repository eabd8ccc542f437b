// The real site, served from a folder of its host. Its build fails on a dead link or anchor.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { context } from 'esbuild';
import { chromium } from 'playwright-core';
import { afterEach, beforeAll, expect, test } from 'vitest';
import * as pubdice from '../../src/index.js';
import * as testing from '../../src/testing/index.js';
import { QUIET_FLAGS } from '../support/chromium.js';

const BASE = '/some/where/';
const SMALL_PHONE = { width: 320, height: 553 };

let site;
let top;
let page;
const faults = [];

beforeAll(async () => {
  const servedir = mkdtempSync(join(tmpdir(), 'pubdice-site-'));
  site = join(servedir, BASE);
  await promisify(execFile)('npm', ['run', 'docs', '--', '--base', BASE, '--outDir', site], {
    // Vitest sets it to "test".
    env: { ...process.env, NODE_ENV: undefined },
  });
  const server = await context({});
  const { port } = await server.serve({ host: '127.0.0.1', port: 0, servedir });
  top = `http://127.0.0.1:${port}${BASE}`;

  const folders = process.env.PATH.split(delimiter);
  const executablePath = folders.map((folder) => join(folder, 'chromium')).find(existsSync);
  const browser = await chromium.launch({ executablePath, args: QUIET_FLAGS });
  page = await browser.newPage({ viewport: SMALL_PHONE, serviceWorkers: 'block' });
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => {
    if (request.url().startsWith('http') && !request.url().startsWith(top))
      faults.push(request.url());
  });
  return async () => {
    await browser.close();
    await server.dispose();
    rmSync(servedir, { recursive: true });
  };
});

afterEach(() => expect(faults.splice(0)).toEqual([]));

/** Opens a page, and waits until Vue has taken it over. */
async function open(path) {
  await page.goto(top + path);
  await page.waitForFunction(() => document.querySelector('#app').__vue_app__);
}

const link = (name) => page.getByRole('main').getByRole('link', { name, exact: true });

async function search(words) {
  await page.evaluate(() => sessionStorage.clear());
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill(words);
}

test.each([
  ['Play or keep score', 'playground/'],
  ['The rules in English', 'docs/rules/index.en.html'],
  ['Reglene på norsk', 'docs/rules/index.nb.html'],
])('the first screen has "%s", big enough for a thumb', async (name, path) => {
  await open('');
  const { y, height } = await link(name).boundingBox();
  expect(height).toBeGreaterThanOrEqual(44);
  expect(y + height).toBeLessThan(SMALL_PHONE.height);
  expect(await link(name).evaluate(({ href }) => href)).toBe(top + path);
});

test('every rules page is marked with its language, and fits a phone when unfolded', async () => {
  const names = readdirSync(join(site, 'docs/rules'));
  expect(names).toHaveLength(2 * (pubdice.kits.length + 1));
  for (const name of names) {
    await open(`docs/rules/${name}`);
    const { language, width } = await page.evaluate(() => {
      for (const fold of document.querySelectorAll('details')) fold.open = true;
      const { lang } = document.querySelector('h1').closest('[lang]');
      return { language: lang, width: document.documentElement.scrollWidth };
    });
    expect(language, name).toBe(name.split('.')[1]);
    expect(width, name).toBeLessThanOrEqual(SMALL_PHONE.width);
  }
});

test("a rules page's Play link opens the playground with its game and language", async () => {
  await open('docs/rules/horse.nb.html');
  await link('Spill').click();
  await page.getByRole('heading', { name: 'Nytt spill' }).waitFor();
  expect(await page.locator('.games :has(:checked) strong').innerText()).toBe('Hest');
});

test.each([
  ['draw dice', 'docs/frontends.html'],
  ['horse rules', 'docs/rules/horse.en.html'],
  ['tom for terninger', 'docs/rules/aces.nb.html'],
  ['rules: Everest', 'docs/rules/everest.en.html'],
  ['hot dice', 'docs/rules/farkle.en.html'],
  ['zilch', 'docs/rules/farkle.en.html'],
  ['save game', 'docs/saving.html'],
  ['persist', 'docs/saving.html'],
  ['translate', 'docs/own-language.html'],
  ['seededDice', 'reference/pubdice/functions/seededDice.html'],
  ['checkKit', 'reference/pubdice/testing/functions/checkKit.html'],
])('a search for "%s" leads first to %s', async (words, path) => {
  await open('');
  await search(words);
  await page.getByRole('option').getByRole('link').first().click();
  await page.waitForURL((url) => url.pathname !== BASE);
  expect(page.url().split('#')[0]).toBe(top + path);
});

test.each(['qqq:', 'title:qqq', '(qqq* ^~+-\\', '<img src=qqq> {{qqq}}'])(
  'a search for %s finds nothing, and says so',
  async (words) => {
    await open('');
    await search(words);
    expect(await page.locator('.no-results').innerText()).toContain(words);
  },
);

test('placeholders stay text, in a table and in an example that has a page', async () => {
  await open('docs/own-language.html');
  expect(await page.getByRole('main').innerText()).toContain('{{name}} is to play.');
  await open('docs/own-game.html');
  await page.locator('main a[href$="/pig/en.json.html"]').first().click();
  await page.getByRole('heading', { name: 'docs/examples/pig/en.json' }).waitFor();
  expect(await page.getByRole('main').innerText()).toContain('{{name}}');
});

test.each([
  ['pubdice', pubdice],
  ['pubdice/testing', testing],
])('the reference lists every export of %s', async (entry, exported) => {
  await open(`reference/${entry}/`);
  const listed = await page.locator('main td:first-child a').allInnerTexts();
  expect(listed).toEqual(expect.arrayContaining(Object.keys(exported)));
});
