// The first release's playground wrote this storage and these links, and every later one must open
// them. The page may change how it shows them, but the fixture never changes.
import { referee } from 'pubdice';
import { describe, expect, test } from 'vitest';
import { links, mending, storage } from '../fixtures/first-release/playground.json';
import { button, eventually, exported, labels, link } from './support/actions.js';
import { text, texts, typed, typeThrows } from './support/actions.js';
import { usePlayground } from './support/browser.js';

const { open } = usePlayground();

const earlierGames = JSON.parse(storage['dicecup.earlierGames']);
const recordShown = async (page) => referee.parseNotation(await exported(page));
const throwsShown = async (page) =>
  (await recordShown(page)).actions.map(({ faces }) => faces.join(''));
const value = (locator) => eventually(() => locator.inputValue());

async function bringBack(page, title: string) {
  await link(page, 'New game').click();
  await button(page.locator('.earlier li', { hasText: title }), 'Bring back').click();
  await page.locator('#match').waitFor();
}

/** The release set off thousands with a comma. */
const outcomeOf = (kind: string) => links[kind].outcome.replace('1,050', '1050');

async function openDispute(kind: string) {
  const page = await open({ storage });
  await link(page, 'Settle').click();
  await page.locator(`main a[href="#settle/${kind}"]`).click();
  return page;
}

describe('the stored', () => {
  test('game opens with its half-typed throw, and its waiting moves play on', async () => {
    const page = await open({ storage });
    expect(await recordShown(page)).toMatchObject(JSON.parse(storage['dicecup.game']).record);
    await texts(page, '.notice').toEqual([]);
    await typed(page).toEqual(['4400']);
    await labels(page, '.waiting .dice').toEqual(['4 4 6', '6 6 6']);

    await page.reload();
    await typeThrows(page, '62');
    await button(page, 'Drop the first').click();
    await button(page, 'Redo all that fit').click();
    expect(await throwsShown(page)).toEqual(['534', '346', '4462', '666']);
  });

  test('half-made mend can be finished', async () => {
    const page = await open({ storage: { ...storage, ...mending } });
    await button(page, 'Mend it').click();
    expect((await throwsShown(page)).slice(0, 2)).toEqual(['534', '246']);
  });

  test('new name and form for a new game are as they were typed', async () => {
    const page = await open({ storage });
    await page.getByText('Change the players').click();
    await value(page.getByLabel('Ola: name')).toBe('Olav');
    await link(page, 'New game').click();
    await value(page.getByLabel('Player 2: name')).toBe('Øyvind');
    await value(page.getByRole('spinbutton')).toBe('3');
  });

  test.each(earlierGames)('earlier game of $record.game comes back', async ({ record }) => {
    const page = await open({ storage });
    await bringBack(page, referee.describe(record.game).title);
    await value(page.getByLabel('Siri: played by')).toBe('easy');
    // The computer may have played on.
    const { options, actions } = await recordShown(page);
    expect(options).toMatchObject(record.options);
    expect(actions.slice(0, record.actions.length)).toMatchObject(record.actions);
  });

  test('earlier game of Farkle still has its kept dice and its half-typed throw', async () => {
    const page = await open({ storage });
    await bringBack(page, 'Farkle');
    await typed(page).toEqual(['50']);
    await button(page, 'Bank 500').waitFor();
  });

  test.each(Object.keys(links))('dispute of the kind "%s" gets its verdict', async (kind) => {
    await text(await openDispute(kind), '.outcome').toBe(outcomeOf(kind));
  });

  test('earlier dispute comes back', async () => {
    const page = await openDispute('hands');
    await button(page, 'Bring back the last').click();
    await typed(page).toEqual(['12345', '22346']);
  });
});

test.each(Object.keys(links))('a packed link of the kind "%s" opens whole', async (kind) => {
  const { hash, text: jotted } = links[kind];
  const page = await open({ hash });
  await text(page, '.outcome').toBe(outcomeOf(kind));
  if (jotted) await value(page.locator('textarea')).toBe(jotted);
});
