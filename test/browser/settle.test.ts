import { describe, expect, test } from 'vitest';
import { button, link, stored, tapIn, text, texts } from './support/actions.js';
import { usePlayground } from './support/browser.js';
import { HORSE, ONE_ROLL_TOO_MANY } from './support/games.js';

const { open } = usePlayground();

const BAD_LINK = /^This link is damaged or cut short/;
const sharedHash = async (page) =>
  new URL(await page.getByLabel('Link to this dispute').inputValue()).hash;
const paste = (page, notation: string) => page.getByLabel('Paste or type the game').fill(notation);

describe('two hands', () => {
  test('get a winner, a reason and what another rule would change, and a link', async () => {
    const page = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
    await link(page, 'Settle').click();
    await tapIn(page, 'Hand A', '11336');
    await button(page, 'Remove the last die').first().click();
    await tapIn(page, 'Hand A', '5');
    await tapIn(page, 'Hand B', '66622');
    await text(page, '.outcome').toBe('Hand B wins.');
    await text(page, '.verdict').toContain('Hand A has two pair');
    await text(page, '.verdict').toContain('If aces were wild, Hand A would win.');

    await page.getByRole('combobox', { name: 'Aces are' }).selectOption('Wild');
    await text(page, '.outcome').toBe('Hand A wins.');
    await button(page, 'Copy').click();
    await text(page, '.share').toContain('The link is copied.');
    const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));

    const other = await open({ hash, locale: 'nb' });
    await text(other, '.outcome').toBe('Hånd A vinner.');
    await text(other, '.verdict').toContain('fire like (treere)');
    await texts(other, '.notice').toEqual([]);
  });

  test('survive reading the rule and coming back, and a reload', async () => {
    const page = await open({ hash: '#settle/hands?a=12345&b=22346' });
    await page.locator('.verdict a').click();
    await text(page, '[data-cited] h2').toBe('No straights');
    await link(page, 'Settle').click();
    await text(page, '.outcome').toBe('Hand B wins.');
    await page.reload();
    await text(page, '.outcome').toBe('Hand B wins.');
  });
});

describe('a jotted game', () => {
  test('gets a verdict with the faulty line marked, and a link', async () => {
    const page = await open({ hash: '#settle/game' });
    const notation = `${ONE_ROLL_TOO_MANY}# 100% sure & æøå? a+b=c`;
    await paste(page, notation);
    const other = await open({ hash: await sharedHash(page) });
    for (const each of [page, other]) {
      await text(each, '.verdict').toMatch(/^Line 10: Ola may not roll again: .* roll limit at 2/);
      await texts(each, '[data-faulty] :is(.number, mark)').toEqual([
        '10',
        'Ola: keep 5 5, roll 5 5 1',
      ]);
      await texts(each, '.notice').toEqual([]);
    }
    expect(await other.locator('textarea').inputValue()).toBe(notation);
  });

  test('has the right line marked whatever ends its lines', async () => {
    const ends = ['\r\n', '\r', '\x85', '\u2028', '\u2029', '\n'];
    let count = 0;
    const notation = ONE_ROLL_TOO_MANY.replaceAll('\n', () => ends[count++ % ends.length]);
    const page = await open({ hash: `#settle/game?text=${encodeURIComponent(notation)}` });
    await text(page, '.verdict').toMatch(/^Line 10:/);
    await text(page, 'mark').toBe('Ola: keep 5 5, roll 5 5 1');
  });

  test.each([
    ['en', 'Show an example', /^Line 10: Ola may not roll again/],
    ['nb', 'Vis et eksempel', /^Linje 10: Ola kan ikke kaste igjen/],
  ])('has an example in %s', async (locale, label, verdict) => {
    const page = await open({ hash: '#settle/game', locale });
    await button(page, label).click();
    await text(page, '.verdict').toMatch(verdict);
  });

  test('can be the game on the table', async () => {
    const page = await open({ game: stored(HORSE) });
    await button(page, 'Ask the referee').click();
    await text(page, '.verdict').toMatch(/^No rule has been broken so far.*If Ola stands now/);
    await texts(page, 'mark').toEqual([]);
  });

  test('opens even if the page redraws before it hears of the new address', async () => {
    const page = await open({ game: stored(HORSE) });
    await button(page, 'Ask the referee').evaluate((ask: HTMLElement) => {
      ask.click();
      document.querySelector<HTMLElement>('[role="switch"]').click();
    });
    await text(page, '.verdict').toMatch(/^No rule has been broken so far/);
  });

  test('that is too long for a link is still judged', async () => {
    const page = await open({ hash: '#settle/game' });
    const laps = 'Kari: 3 3 3 3 3\nOla: 4 4 4 4 4\nPer: 6 6 6 6 6\n'.repeat(1500);
    await page.locator('textarea').evaluate((box: HTMLTextAreaElement, value) => {
      box.value = value;
      box.dispatchEvent(new Event('input'));
    }, `Game: Aces\nPlayers: Kari, Ola, Per\n${laps}Per: 1`);
    await texts(page, '[data-faulty] :is(.number, mark)').toEqual(['4503', 'Per: 1']);
    await text(page, '#jotted').toContain('too long for a link');
  });
});

describe('a bad link', () => {
  test.each(['#nowhere', '#rules/horse.cheating', '#%E0%A4%A', '#settle/game?text2=x'])(
    'such as %s gives a message, and keeps the saved game',
    async (hash) => {
      const page = await open({ hash, game: stored(HORSE) });
      await text(page, '.notice').toMatch(BAD_LINK);
      await button(page, 'Dismiss').click();
      await texts(page, '.notice').toEqual([]);
      await link(page, 'Play').click();
      await text(page, '.caption').toBe('Ola: one pair (fives)');
    },
  );

  test.each(['b=66672', 'b=666222', 'aces=mild', 'ace=wild', '__proto__=1'])(
    'with %s keeps the hand that is sound',
    async (part) => {
      const page = await open({ hash: `#settle/hands?a=11335&${part}` });
      await text(page, '.notice').toMatch(BAD_LINK);
      await texts(page, '.entered').toEqual([
        '5 of 5 dice entered. 1 1 3 3 5',
        '0 of 5 dice entered. ',
      ]);
    },
  );

  test('that is cut short says so, although what is left is a legal game', async () => {
    const page = await open({ hash: '#settle/game' });
    await paste(page, ONE_ROLL_TOO_MANY);
    const hash = await sharedHash(page);
    const other = await open({ hash: hash.slice(0, hash.lastIndexOf('Ola')) });
    await text(other, '.notice').toMatch(BAD_LINK);
    await text(other, '.verdict').toMatch(/^No rule has been broken so far/);
  });
});
