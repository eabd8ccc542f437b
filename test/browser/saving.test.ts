import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { button, choose, exported, link, stored, text, texts } from './support/actions.js';
import { usePlayground } from './support/browser.js';
import { ACES, FARKLE, HORSE } from './support/games.js';

const { open } = usePlayground();

const saved = (page) => page.evaluate(() => localStorage.getItem('dicecup.game'));
const { record } = stored(ACES);

test('a game survives a reload, with its computer players', async () => {
  const page = await open();
  await choose(page, 'Player 2: played by', 'Person');
  await button(page, 'Start the game').click();
  await button(page, 'Roll 5 dice').click();
  const before = await exported(page);
  const counts = await page.locator('.score').allTextContents();
  expect(before).toMatch(/^Kari: \d \d \d \d \d$/m);

  await page.reload();
  expect(await exported(page)).toBe(before);
  await texts(page, '.score').toEqual(counts);
  await texts(page, '.name').toEqual(['Kari', 'Ola', 'Per (Computer)', 'Siri (Computer)']);
  await texts(page, '.notice').toEqual([]);
});

test('a second tab follows the game instead of overwriting it', async () => {
  const page = await open({ game: stored(HORSE), settings: {}, alone: true });
  const second = await page.context().newPage();
  await second.goto(page.url());
  await button(second, 'Stand').click();
  await text(page, '.log').toContain('Kari takes the horse');
});

test.each([
  ['cut short', '{"record":{"game":"ac'],
  ['null', 'null'],
  ['of a later format', JSON.stringify({ record: { ...record, format: 2 } })],
  ['of another game', JSON.stringify({ record: { ...record, game: 'chess' } })],
  ['without players', JSON.stringify({ record: { ...record, options: {} } })],
])('a saved game that is %s gives a message, and is not wiped', async (_, game) => {
  const page = await open({ game, settings: { odds: false } });
  await text(page, '.notice').toBe(
    'The saved game is damaged, or is from a newer version, and could not be opened.',
  );
  expect(await saved(page)).toBe(game);
  await button(page, 'Start the game').click();
  expect(await page.getByRole('switch', { name: 'Show odds' }).isChecked()).toBe(false);
});

test('a damaged move costs only the moves from there on', async () => {
  const actions = [...record.actions, { type: 'roll', faces: [9] }, ...record.actions];
  const page = await open({ game: { ...stored(ACES), record: { ...record, actions } } });
  await text(page, '.notice').toContain('goes on from its last sound move');
  await texts(page, '.score').toEqual(['Dice: 1', 'Dice: 7', 'Dice: 6']);
});

test('a damaged table goes on from its record', async () => {
  const page = await open({ game: { ...stored(ACES), table: { game: 'aces', players: 7 } } });
  await text(page, '.notice').toContain('goes on from its last sound move');
  await texts(page, '.score').toEqual(['Dice: 1', 'Dice: 7', 'Dice: 6']);
});

test('all games are saved to a file, and opened on another device beside what is there', async () => {
  const storage = { 'dicecup.earlierGames': JSON.stringify([stored(HORSE)]) };
  const file = await exported(
    await open({ game: stored(ACES), storage, hash: '#new' }),
    'Save all to a file',
  );
  const page = await open({ game: stored(FARKLE), hash: '#new' });
  const openFile = (content: string) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'games.json', mimeType: 'text/plain', buffer: Buffer.from(content) });
  await openFile(file.slice(0, -9));
  await text(page, '.notice').toMatch(/^That file holds no games/);
  for (const content of [`\ufeff${file}\r\n`, file]) {
    await openFile(content);
    await texts(page, '.earlier li b').toEqual(['Aces', 'Horse']);
  }
  await button(page, 'Bring back').first().click();
  await texts(page, '.score').toEqual(['Dice: 1', 'Dice: 7', 'Dice: 6']);
  await link(page, 'New game').click();
  await texts(page, '.earlier li b').toEqual(['Farkle', 'Horse']);
});

test('damaged settings and seats cost no move', async () => {
  const page = await open({
    game: { record, computers: [false, 'yes', 'easy'] },
    settings: { language: 'xx', realDice: true },
  });
  await text(page, '.notice').toMatch(/settings were damaged.*computer players is damaged/);
  await texts(page, '.name').toEqual(['Kari', 'Ola', 'Per (Computer)']);
  await text(page, '#roll').toBe('Enter 7 dice');
});

test.each([
  [
    'blocked',
    () => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    },
  ],
  [
    'full',
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    },
  ],
])('storage that is %s gives one message, and the game goes on', async (_, prepare) => {
  const page = await open({ prepare });
  await button(page, 'Start the game').click();
  await text(page, '.notice').toMatch(/^This browser will not save the game/);
  await button(page, 'Dismiss').click();
  await button(page, 'Roll 5 dice').click();
  await text(page, '.log').toContain('Kari throws');
  await texts(page, '.notice').toEqual([]);
});

test('damage to what was being typed, or to any other part, costs no move', async () => {
  const page = await open({
    game: {
      ...stored(ACES),
      entry: { faces: [9] },
      waiting: 7,
      mending: { index: 5, faces: [], at: 0 },
    },
    settings: {},
    storage: {
      'dicecup.draft': '{"seats":3}',
      'dicecup.disputes': '[',
      'dicecup.earlierGames': '[1]',
    },
  });
  await texts(page, '.notice').toEqual([expect.stringMatching(/^A saved form/)]);
  await texts(page, '.score').toEqual(['Dice: 1', 'Dice: 7', 'Dice: 6']);
});

describe('what the first release stored', () => {
  const release = new URL('fixtures/release.json', import.meta.url);
  const { games, links } = JSON.parse(readFileSync(release, 'utf8'));

  test.each(Object.keys(games))('a game of %s opens whole', async (name) => {
    const { storage, notation, names } = games[name];
    const page = await open({ storage });
    await texts(page, '.name').toEqual(names);
    expect(await exported(page)).toBe(notation);
    await texts(page, '.notice').toEqual([]);
    const { realDice } = JSON.parse(storage['dicecup.settings']);
    expect(await page.getByRole('switch', { name: 'Use real dice' }).isChecked()).toBe(realDice);
    expect(await page.getByLabel('Siri: played by').inputValue()).toBe('hard');
  });

  test.each(Object.keys(links))('the link "%s" opens whole, as on Safari 16', async (name) => {
    const { hash, text: jotted, outcome } = links[name];
    const prepare = () => delete URLSearchParams.prototype.size;
    for (const ending of ['', '.']) {
      const page = await open({ hash: hash + ending, prepare });
      if (jotted) expect(await page.locator('textarea').inputValue()).toBe(jotted);
      await text(page, '.outcome').toMatch(outcome ?? /^(All clear|A rule was broken)$/);
    }
  });
});
