import { appendFileSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { button, eventually, link, played, stored, text, texts, typed } from './support/actions.js';
import { REAL, usePlayground } from './support/browser.js';
import { HORSE } from './support/games.js';

const { open, problems, built } = usePlayground();

function asset(ending: string) {
  const folder = join(built(), 'assets');
  return join(
    folder,
    readdirSync(folder).find((file) => file.endsWith(ending)),
  );
}

test('a name that holds HTML stays text, at the table and before the referee', async () => {
  const name = '<img src=x onerror="alert(1)"><u>&amp;</u>';
  const page = await open();
  const markup = page.locator('img, u');
  await page.getByLabel('Player 1: name').fill(name);
  await text(page, 'option').toContain(name);
  await button(page, 'Start the game').click();
  await button(page, 'Roll 5 dice').click();
  await page.reload();
  await text(page, '.seat bdi').toContain(name);
  await text(page, '.log').toContain(`${name} throws`);
  expect(await markup.count()).toBe(0);

  await button(page, 'Ask the referee').click();
  await text(page, '.listing').toContain(`${name} throws`);
  await page.locator('textarea').fill(`Game: Aces\nPlayers: A, B, C\n<u>D</u>: 1`);

  await text(page, '.listing code').toContain('<u>D</u>: 1');
  expect(await markup.count()).toBe(0);
});

test('the page may not connect to anything, even its own server', async () => {
  const page = await open({ alone: true });
  const outcome = await page.evaluate(() => fetch('icon.svg').then(() => 'fetched', String));
  expect(outcome).toMatch(/^TypeError/);
  await eventually(async () => problems.join()).toContain('Content Security Policy');
  await page.close();
  problems.length = 0;
});

test('it works opened from disk, worker and all', async () => {
  const page = await open({ fromDisk: true });
  await button(page, 'Start the game').click();
  await text(page, '.chance').toMatch(/Chance: ≈?2\d/);
  await link(page, 'Rules').click();
  await text(page, 'h1').toBe('Rules');
});

test('a link to the game opens at the top, with the menu in sight', async () => {
  const page = await open({ game: stored(HORSE), hash: '#play', settings: {} });
  await text(page, '.call strong').toBe('Ola to play');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a page of rules links to its game, in its language', async () => {
  const page = await open({ game: stored(HORSE), hash: '#new?game=lcr&language=nb' });
  await text(page, 'h1').toBe('Nytt spill');
  await text(page, '.games :has(:checked) strong').toBe('LCR');
  expect(new URL(page.url()).hash).toBe('#new');
});

test('the screen is kept awake during a game, and storage is asked to last', async () => {
  const prepare = () => {
    window.asked = [];
    navigator.storage.persist = async () => window.asked.push('persist');
    navigator.wakeLock.request = async () => {
      window.asked.push('wake');
      return { release: async () => window.asked.push('release') };
    };
  };
  const page = await open({ prepare });
  const asked = () => eventually(() => page.evaluate(() => window.asked));
  await button(page, 'Start the game').click();
  await asked().toEqual(['persist', 'wake']);
  await link(page, 'Rules').click();
  await asked().toEqual(['persist', 'wake', 'release']);
});

test('the built files use nothing that Safari 16.0 lacks', () => {
  const read = (ending: string) => readFileSync(asset(ending), 'utf8');
  const later =
    /\(\?<[=!]|CompressionStream|\.(groupBy|withResolvers|fromAsync|canParse|isWellFormed|toWellFormed|isSubsetOf|symmetricDifference)\(|\bstatic ?\{/;
  expect(later.exec(read('.js'))?.[0]).toBeUndefined();
  expect(/&|\((width|height) ?[<>]|color-mix/.exec(read('.css'))?.[0]).toBeUndefined();
});

describe('after one visit', () => {
  async function installed() {
    const page = await open({ game: stored(HORSE), settings: REAL, installs: true });
    await eventually(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
    return page;
  }

  async function goOffline(page) {
    const [here, away] = [resolve(built()), `${resolve(built())}-away`];
    renameSync(here, away);
    onTestFinished(() => renameSync(away, here));
    await page.context().setOffline(true);
  }

  test('the page can be installed, and works with its server empty and no network', async () => {
    const page = await installed();
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const { display, icons, start_url: start } = JSON.parse(data);
    expect(display).toBe('standalone');
    for (const { src, sizes } of icons) {
      const png = readFileSync(join(built(), src));
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }

    await goOffline(page);
    for (const address of [start, 'index.html', './?from=chat']) {
      await page.goto(new URL(address, page.url()).href);
      await button(page, 'Hint').click();
      await text(page, '.hint').toContain('%');
    }
    await link(page, 'Rules').click();
    await link(page, 'pubdice').click();
    await text(page, 'h1').toBe('Horse');
    // A page that is loaded while offline is not always told so.
    for (const offline of [false, true]) await page.context().setOffline(offline);
    await texts(page, 'footer a').toEqual([]);
  });

  test('the page loads again from a host that redirects index.html, and refills a lost cache', async () => {
    const page = await installed();
    expect(await link(page, 'About pubdice').getAttribute('href')).toBe('../');
    await page.evaluate(async () => {
      for (const name of await caches.keys()) await caches.delete(name);
    });
    await page.goto(new URL('index.html', page.url()).href);
    await eventually(() =>
      page.evaluate(
        async () =>
          !!(await navigator.serviceWorker.getRegistration())?.active &&
          !!(await caches.match('index.html', { ignoreSearch: true })),
      ),
    ).toBe(true);
    await texts(page, '.notice').toEqual([]);
    await goOffline(page);
    await page.reload();
    await text(page, 'h1').toBe('Horse');
  });

  test('a new version waits to be asked for, and keeps the game and a half-typed throw', async () => {
    const page = await installed();
    await page.keyboard.type('62');
    const [index, worker] = ['index.html', 'service-worker.js'].map((file) => join(built(), file));
    appendFileSync(index, '<p id="next"></p>');
    writeFileSync(
      worker,
      readFileSync(worker, 'utf8').replace(/(index.html",revision:")/, '$1next'),
    );
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await text(page, '.notice').toMatch(/^A new version/);
    expect(await page.locator('#next').count()).toBe(0);
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    expect(await page.locator('#next').count()).toBe(1);
    await played(page).toEqual(['44261', '425', 'stand', '55136']);
    await typed(page).toEqual(['62000']);
  });
});
