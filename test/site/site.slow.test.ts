// The real site, as a visitor with a phone meets it.
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { renderSite } from '../../docs/scripts/site/render.js';
import { kits } from '../../src/index.js';
import { QUIET_FLAGS } from '../support/chromium.js';

const SMALL_PHONE = { width: 320, height: 553 };

let site: string;
let page;

const addressOf = (path) => `${pathToFileURL(site).href}/${path}`;

async function open(path) {
  await page.goto(addressOf(path));
  await page.locator('.col-content').waitFor();
}

beforeAll(async () => {
  const folders = process.env.PATH.split(delimiter);
  const executablePath = folders.map((folder) => join(folder, 'chromium')).find(existsSync);
  site = mkdtempSync(join(tmpdir(), 'pubdice-site-'));
  await renderSite(join(import.meta.dirname, '../..'), site);
  const browser = await chromium.launch({ executablePath, args: QUIET_FLAGS });
  page = await browser.newPage({ viewport: SMALL_PHONE });
  return async () => {
    await browser.close();
    rmSync(site, { recursive: true });
  };
});

test.each([
  ['Play or keep score', 'playground/index.html'],
  ['The rules in English', 'manual/rules/index.en.html'],
  ['Reglene på norsk', 'manual/rules/index.nb.html'],
])('the first screen has "%s", big enough for a thumb', async (name, path) => {
  await open('index.html');
  const link = page.getByRole('navigation', { name: 'For players' }).getByRole('link', { name });
  const { y, height } = await link.boundingBox();
  expect(height).toBeGreaterThanOrEqual(44);
  expect(y + height).toBeLessThan(SMALL_PHONE.height);
  expect(await link.evaluate(({ href }) => href)).toBe(addressOf(path));
});

test('every rules page fits a phone, also when all of it is unfolded', async () => {
  const names = readdirSync(join(site, 'manual/rules'));
  expect(names).toHaveLength(2 * (kits.length + 1));
  for (const name of names) {
    await open(`manual/rules/${name}`);
    expect(await page.locator('.col-content code:visible').count(), name).toBe(0);
    const width = await page.evaluate(() => {
      for (const fold of document.querySelectorAll('details')) fold.open = true;
      return document.querySelector('.col-content').scrollWidth;
    });
    expect(width, name).toBeLessThanOrEqual(SMALL_PHONE.width);
  }
});

test.each([
  ['horse.step', 'variables/horse.html#step'],
  ['everest.legalMoves', 'variables/everest.html#legalmoves'],
  ['seededDice', 'functions/seededDice.html'],
  ['restore', 'manual/saving.html'],
  ['persist', 'manual/saving.html'],
  ['save game', 'manual/saving.html'],
  ['zilch', 'manual/'],
])('a search for "%s" has %s first', async (words, path) => {
  await open('index.html');
  await page.locator('#tsd-search-trigger').click();
  await page.locator('#tsd-search-input').fill(words);
  const first = page.locator('#tsd-search-results a').first();
  expect(await first.evaluate(({ href }) => href)).toContain(addressOf(path));
});

test.each(kits.map(({ game }) => [game.id, game]))(
  'the page of %s has each method',
  async (id, game) => {
    await open(`variables/${id}.html`);
    const shown = await page.locator('.tsd-member > h3').allInnerTexts();
    const methods = Object.keys(game).filter((name) => typeof game[name] === 'function');
    expect(shown.map((name) => name.trim()).sort()).toEqual(methods.sort());
  },
);
