import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { button, eventually, link, stored, text } from './support/actions.js';
import { usePlayground } from './support/browser.js';
import { HORSE } from './support/games.js';

const { open, problems } = usePlayground();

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
  const page = await open();
  const outcome = await page.evaluate(() => fetch('main.js').then(() => 'fetched', String));
  expect(outcome).toMatch(/^TypeError/);
  await eventually(async () => problems.join()).toContain('Content Security Policy');
  await page.close();
  problems.length = 0;
});

test('it works opened from disk, worker and all', async () => {
  const page = await open({ fromDisk: true });
  await button(page, 'Start the game').click();
  await text(page, '.chance').toMatch(/Chance: 2\d\.\d%/);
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
  const page = await open({ game: stored(HORSE), hash: '#play' });
  await text(page, '.chance').toContain('%');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
