import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { button, eventually, link, played, stored, text, typed } from './support/actions.js';
import { REAL, usePlayground } from './support/browser.js';
import { HORSE } from './support/games.js';

const { open, problems, built } = usePlayground();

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
  await text(page, '.verdict').toContain('<u>D</u>');
  await text(page, 'mark').toBe('<u>D</u>: 1');
  expect(await markup.count()).toBe(0);
});

test('the page may not connect to anything, even its own server', async () => {
  const page = await open({ alone: true });
  const outcome = await page.evaluate(() => fetch('main.js').then(() => 'fetched', String));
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

test('the script behind npm run playground prints an address that serves the page', async () => {
  const server = spawn(process.execPath, ['--import', 'tsx', 'docs/scripts/playground.ts'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void server.kill());
  const [line] = await once(server.stdout, 'data');
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(line));
  expect(await (await fetch(address)).text()).toContain('<script src="main.js"');
  expect((await fetch(`${address}main.js`)).status).toBe(200);
});

test('a link to the game opens at the top, with the menu in sight', async () => {
  const page = await open({ game: stored(HORSE), hash: '#play', settings: {} });
  await text(page, '.call strong').toBe('Ola to play');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('the page links back to the site', async () => {
  const page = await open();
  for (const name of ['pubdice', 'About pubdice']) {
    expect(await link(page, name).getAttribute('href')).toBe('../index.html');
  }
});

test('the built files use nothing that Safari 16.0 lacks', () => {
  const read = (file: string) => readFileSync(join(built(), file), 'utf8');
  const later =
    /\(\?<[=!]|CompressionStream|\.(groupBy|withResolvers|fromAsync|canParse|isWellFormed|toWellFormed|isSubsetOf|symmetricDifference)\(|\bstatic ?\{/;
  expect(later.exec(read('main.js'))?.[0]).toBeUndefined();
  expect(/&|\((width|height) ?[<>]|color-mix/.exec(read('style.css'))?.[0]).toBeUndefined();
});

describe('after one visit', () => {
  async function installed() {
    const page = await open({ game: stored(HORSE), settings: REAL, installs: true });
    await eventually(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
    return page;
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

    const [here, away] = [resolve(built()), `${resolve(built())}-away`];
    renameSync(here, away);
    onTestFinished(() => renameSync(away, here));
    await page.context().setOffline(true);
    for (const address of [start, './?from=chat']) {
      await page.goto(new URL(address, page.url()).href);
      await button(page, 'Hint').click();
      await text(page, '.hint').toContain('%');
    }
  });

  test('a new version waits to be asked for, and keeps the game and a half-typed throw', async () => {
    const page = await installed();
    await page.keyboard.type('62');
    appendFileSync(join(built(), 'main.js'), 'window.isNew = true;');
    const worker = join(built(), 'service-worker.js');
    writeFileSync(worker, readFileSync(worker, 'utf8').replace(/[\da-f]{64}/, 'next'));

    await page.reload();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await text(page, '.notice').toMatch(/^A new version/);
    expect(await page.evaluate(() => window.isNew)).toBeUndefined();
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    expect(await page.evaluate(() => window.isNew)).toBe(true);
    await played(page).toEqual(['44261', '425', 'stand', '55136']);
    await typed(page).toEqual(['62000']);
    await eventually(() => page.evaluate(() => caches.keys())).toEqual([
      expect.stringMatching(/next$/),
    ]);
  });
});
