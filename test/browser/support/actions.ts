import { readFileSync } from 'node:fs';
import { referee } from 'pubdice';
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
  const record = referee.parseNotation(notation);
  const levels = record.options.players.map((_, seat) => computers.includes(seat) && 'normal');
  return { record, computers: levels };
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

/** Types a throw of real dice for each word, such as `'335 61'`, and enters it. */
export async function typeThrows(page: Page, throws: string) {
  for (const faces of throws.split(' ')) {
    await page.keyboard.type(faces);
    await page.keyboard.press('Enter');
  }
}

/** Asserts on the label of each match. */
export const labels = (page: Page, selector: string) =>
  eventually(() => page.locator(selector).evaluateAll((all) => all.map((each) => each.ariaLabel)));

/** Picks from a list. */
export const choose = (page: Page, name: string, label: string) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });

/** The actions of the stored game, each as its faces, or else its type. */
export const played = (page: Page) =>
  eventually(() =>
    page.evaluate(() =>
      JSON.parse(localStorage.getItem('dicecup.game')).record.actions.map(
        ({ type, faces }) => faces?.join('') ?? type,
      ),
    ),
  );

/** Asserts on the faces in each pad. */
export const typed = (page: Page) =>
  eventually(() =>
    page
      .locator('.entered')
      .evaluateAll((pads) =>
        pads.map((pad) =>
          [...pad.querySelectorAll('.die')].map((die) => die.dataset.face).join(''),
        ),
      ),
  );

/** Whether all of an element is on the screen, with nothing over its middle. */
export const inSight = (locator: Locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top >= 0 && bottom <= innerHeight && right <= innerWidth && element.contains(over);
  });

/** Exports the game, and reads the file. */
export async function exported(page: Page, label = 'Export notation') {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, label).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}
