// Keeping score at a real table, with no dice typed.
import { describe, expect, test } from 'vitest';
import { button, eventually, inSight, link, text, texts, typeThrows } from './support/actions.js';
import { REAL, SMALL_PHONE, usePlayground } from './support/browser.js';
import { scored } from './support/games.js';

const { open } = usePlayground();

const onPhone = (game) => open({ game, settings: REAL, viewport: SMALL_PHONE, hasTouch: true });
const scores = (page, ...points: number[]) =>
  texts(page, '.score').toEqual(points.map((each) => `Score: ${each}`));

const ASKS_FOR_TOTAL = /^Type the total as a whole number from 0 to 100\D?000\.$/;

describe('in Farkle', () => {
  test('a turn is its total and one tap, a farkle is one tap, and the dice stay a choice', async () => {
    const page = await onPhone(scored('farkle', 3));
    for (const key of ['6', '00']) await button(page, key).click();
    await page.reload();
    for (const name of ['Bank 600', 'Farkle', 'Type dice']) await button(page, name).click();
    await typeThrows(page, '555234');
    await button(page, 'Bank 500').click();
    await button(page, 'No dice').click();
    await typeThrows(page, '350');
    await scores(page, 950, 0, 500);
  });

  test('a total that cannot be is refused and kept, and a wrong one is mended', async () => {
    const page = await onPhone(scored('farkle', 2));
    await typeThrows(page, '55');
    await text(page, '.dock .refusal').toContain('50');
    await typeThrows(page, '0 700');
    await button(page, 'Mend Kari’s total of 550').click();
    for (const total of ['', '-50', '2.5', '999950']) {
      await page.getByRole('spinbutton').fill(total);
      await text(page, 'dialog [role=status]').toMatch(ASKS_FOR_TOTAL);
    }
    await page.getByRole('spinbutton').fill('650');
    await button(page, 'Mend it').click();
    await scores(page, 650, 700);
    await text(page, '.log > .aside').toContain('A pencil mends the entry');
    await typeThrows(page, '999950');
    await text(page, '.dock .refusal').toMatch(ASKS_FOR_TOTAL);
  });

  test('a total below the opening can be given up for a farkle', async () => {
    const page = await onPhone(scored('farkle', 2));
    await typeThrows(page, '300');
    await text(page, '.dock .refusal').toContain('500');
    await button(page, 'Farkle').click();
    await typeThrows(page, '600');
    await scores(page, 0, 600);
  });

  test.each([2, 8, 20])(
    'all %i totals and the last turns are in sight on a small phone',
    async (size) => {
      const page = await onPhone(scored('farkle', size, { target: 3000 }));
      await typeThrows(page, '3050');
      await text(page, '.news').toBe('Last turns! Kari leads with 3050.');
      const parts = await page.locator('.score, .news, #total').all();
      expect(parts).toHaveLength(size + 2);
      for (const part of parts) expect(await inSight(part)).toBe(true);
    },
  );
});

describe('a host of Bunco', () => {
  const bunco = (page, name: string) => button(page, new RegExp(`^${name} threw a bunco`)).click();

  test('gets a ghost for eleven names, without asking', async () => {
    const page = await onPhone(undefined);
    await page.getByRole('radio', { name: /^Real dice/ }).check();
    await page.getByRole('radio', { name: 'Bunco' }).check();
    for (let added = 0; added < 7; added++) await button(page, 'Add a player').click();
    await button(page, 'Start the game').click();
    await text(page, '.seating li:last-child').toBe(
      'Table 3: Player 9 and Player 11 against Player 10 and Ghost',
    );
    await text(page, '.seat:last-child .holding').toContain('Ghost');
    await link(page, 'New game').click();
    expect(await page.locator('.players li').count()).toBe(11);
  });

  test('taps buncos and winners in either order, and gets a seating list', async () => {
    const page = await onPhone(scored('bunco', 8));
    await button(page, 'Åse and Liv won').click();
    await bunco(page, 'Nils');
    await button(page, 'Nils and Bjørn won').click();
    await bunco(page, 'Per');
    await page.reload();
    await button(page, 'Kari and Per won').click();
    // The winners of both tables meet at the head, and nobody keeps a partner.
    await texts(page, '.seating li').toEqual([
      'Head table: Kari and Nils against Per and Bjørn',
      'Table 2: Ola and Åse against Siri and Liv',
    ]);
    for (const line of await page.locator('.seating li').all())
      expect(await inSight(line)).toBe(true);
    const notes = await page.locator('.seat .holding').allTextContents();
    expect(notes.map((note) => /Buncos: (\d)/.exec(note)[1]).join('')).toBe('00101000');
    await button(page, 'Undo').click();
    await button(page, 'Kari and Per won').waitFor();
  });

  test('has two tables in sight at first, with the help, and the list a tap away', async () => {
    const page = await onPhone(scored('bunco', 12));
    await page.locator('.result').first().waitFor();
    const parts = await page.locator('.felt > .aside, .result:nth-child(-n + 2) button').all();
    expect(parts).toHaveLength(1 + 2 * 6);
    for (const part of parts) expect(await inSight(part)).toBe(true);
    await page.getByText('Who sits where').click();
    expect(await inSight(page.locator('.seating li').last())).toBe(true);
    await button(page, 'Type dice').click();
    await text(page, '#roll').toBe('Enter 3 dice');
  });

  test.each([
    ['wins', 'Wins: 1'],
    ['buncos', 'Buncos: 0'],
  ])('sees what the big number counts, when most %s win', async (winner, score) => {
    const page = await onPhone(scored('bunco', 4, { winner }));
    await button(page, 'Kari and Per won').click();
    await text(page, '.seat:first-child .score').toBe(score);
    const label = await page.locator('.score small').first().boundingBox();
    expect(Math.min(label.width, label.height)).toBeGreaterThan(10);
  });

  test('mends a result of an earlier round in the log', async () => {
    const page = await onPhone(scored('bunco', 8));
    await bunco(page, 'Per');
    await button(page, 'Kari and Per won').click();
    await button(page, 'Åse and Liv won').click();
    await button(page, 'Mend the win of Åse and Liv').click();
    const box = page.getByRole('dialog');
    await button(box, /^Nils threw a bunco/).press('Enter');
    await page.reload();
    await button(box, 'Nils and Bjørn won').click();
    await button(box, 'Mend it').click();
    await text(page, '.seating li:first-child').toBe(
      'Head table: Kari and Nils against Per and Bjørn',
    );

    await button(page, 'Kari and Nils won').click();
    await button(page, 'Mend the win of Kari and Per').click();
    await button(box, 'Ola and Siri won').click();
    await text(page, 'dialog [role=status]').toBe('1 later move will wait for Redo.');
    await button(box, 'Kari and Per won').click();
    await button(box, 'Clear the buncos').click();
    await text(page, 'dialog [role=status]').toBe('All that was played after it still holds.');
    await button(box, 'Mend it').click();
    await eventually(async () => {
      const notes = await page.locator('.seat .holding').allTextContents();
      return notes.map((note) => /Buncos: (\d)/.exec(note)[1]).join('');
    }).toBe('00001000');
  });

  test('mends the first result of a lone table, whose partners have changed since', async () => {
    const page = await onPhone(scored('bunco', 4));
    await button(page, 'Ola and Siri won').click();
    await button(page, 'Mend the win of Ola and Siri').click();
    await button(page.getByRole('dialog'), 'Kari and Per won').click();
    await button(page, 'Mend it').click();
    await texts(page, '.score').toEqual(['Wins: 1', 'Wins: 0', 'Wins: 1', 'Wins: 0']);
  });

  test('sees whole names at the tables', async () => {
    const players = ['Anne', 'Anne Marie', 'Anne Kristine', 'Ola'];
    const page = await onPhone(scored('bunco', 4, { players }));
    const cut = (all) => all.map((name) => name.scrollWidth > name.clientWidth);
    const parts = page.locator('.room .name, .room bdi span');
    await eventually(() => parts.evaluateAll(cut)).toEqual(Array(10).fill(false));
  });

  test('ends at the top of the page, with the standings by rank', async () => {
    const page = await onPhone(scored('bunco', 12));
    for (let result = 0; result < 18; result++)
      await button(page.locator('.result').nth(result % 3), / won$/)
        .nth(result % 2)
        .click();
    await eventually(() => inSight(page.locator('.prizes dt').first())).toBe(true);
    const wins = await page.locator('.score').allTextContents();
    expect(new Set(wins).size).toBeGreaterThan(1);
    expect(wins).toEqual(wins.toSorted().reverse());
  });

  test('ends with the prizes, and nobody has lost', async () => {
    const page = await onPhone(scored('bunco', 4));
    await bunco(page, 'Ola');
    for (let round = 0; round < 6; round++) await button(page, /Kari.* won$/).click();
    await text(page, '.prizes').toMatch(/most winsKari.*most buncosOla/);
    await texts(page, '.chance').toEqual([
      'Won',
      ...Array(3).fill(expect.not.stringMatching(/Lost/)),
    ]);
    await text(page, '.seat:has([title=Ola]) .chance').toBe('Prize');
  });
});
