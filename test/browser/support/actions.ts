import { readFileSync } from 'node:fs';
import { parseNotation } from 'dicecup';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { PATIENCE } from './browser.js';

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const link = (page: Page, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true });

/** Asserts on a value, once it has come to hold. */
export const eventually = <Value>(read: () => Promise<Value>) =>
  expect.poll(read, { timeout: PATIENCE });

/** Asserts on the text of each match. */
export const texts = (page: Page, selector: string) =>
  eventually(() => page.locator(selector).allTextContents());

/** Asserts on the text of all matches together. */
export const text = (page: Page, selector: string) =>
  eventually(async () => (await page.locator(selector).allTextContents()).join(' '));

/** The playground's stored form of a jotted game. `computers` lists their seats. */
export function stored(notation: string, computers: number[] = []) {
  const record = parseNotation(notation);
  return { record, computers: record.options.players.map((_, seat) => computers.includes(seat)) };
}

/** Taps faces, such as `'335'`, into a pad. */
export async function tapIn(page: Page, pad: string, faces: string) {
  const group = page.getByRole('group', { name: pad, exact: true });
  for (const face of faces) await button(group, `Add a ${face}`).click();
}

/** Enters a throw of real dice. */
export async function throwReal(page: Page, faces: string) {
  await tapIn(page, 'Use real dice', faces);
  await page.locator('#roll').click();
}

/** Waits until a person is to play or the game is over, and says whether it goes on. */
export async function nextTurn(page: Page) {
  return (await page.locator('#roll:not([aria-disabled])').textContent()) !== 'Play again';
}

/** Exports the game, and reads the file. */
export async function exported(page: Page, label = 'Export notation') {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, label).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}
