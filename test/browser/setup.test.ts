import { kits, referee } from 'pubdice';
import { expect, test } from 'vitest';
import {
  button,
  choose,
  eventually,
  link,
  stored,
  text,
  texts,
  typeThrows,
} from './support/actions.js';
import { usePlayground } from './support/browser.js';
import { ACES, HORSE, scored } from './support/games.js';

const { open } = usePlayground();

const pick = (page, name: string | RegExp) =>
  page.getByRole('radio', { name, exact: true }).check();
const labelOf = (game: string, option: string) => referee.describe(game).options[option].label;
const seats = (page) =>
  eventually(() =>
    page.locator('.players select').evaluateAll((all) => all.map(({ value }) => value)),
  );

async function start(page) {
  await button(page, 'Start the game').click();
  await page.locator('#match').waitFor();
  return page.evaluate(() => JSON.parse(localStorage.getItem('dicecup.game')));
}

test('the first question is about the dice, and real ones are thrown by people', async () => {
  const page = await open({ settings: {} });
  expect(await page.locator('#setup input').first().getAttribute('name')).toBe('dice');
  await seats(page).toEqual(['false', 'normal', 'normal', 'normal']);
  await pick(page, /^Real dice/);
  await button(page, 'Add a player').click();
  await choose(page, 'Player 2: played by', 'Easy computer');
  expect((await start(page)).computers).toEqual([false, 'easy', false, false, false]);
  await text(page, '#roll').toBe('Enter 5 dice');
});

test('a player who is added can be named at once', async () => {
  const page = await open({ settings: {} });
  await button(page, 'Add a player').click();
  await page.keyboard.type('Anne');
  expect(await page.getByLabel('Player 5: name').inputValue()).toBe('Anne');
});

test('earlier games say whether they are finished', async () => {
  const won = 'Game: Horse\nHorses to win: 1\nAnn: 4 4 4 2 6, stand\nBo: 5 5 1 2 3';
  const storage = { 'dicecup.earlierGames': JSON.stringify([stored(won), stored(ACES)]) };
  await texts(await open({ storage }), '.earlier li p').toEqual([
    'Horse · finished · 3 movesAnn, Bo',
    'Aces · unfinished · 1 moveKari, Ola, Per',
  ]);
});

test('those who were to throw real dice stay people on the screen', async () => {
  const page = await open({ settings: {} });
  for (const dice of [/^Real dice/, /^Screen dice/]) await pick(page, dice);
  await seats(page).toEqual(['false', 'false', 'false', 'false']);
});

test('Play again has no score that was picked up, and nobody who left', async () => {
  const page = await open({ settings: {} });
  await pick(page, /^Real dice/);
  await pick(page, 'Farkle');
  await page.getByLabel(labelOf('farkle', 'ending')).selectOption('at-once');
  await page.getByText('Pick up a game under way', { exact: true }).click();
  await page
    .getByRole('spinbutton', { name: labelOf('farkle', 'startingScores'), exact: true })
    .fill('9500');
  await start(page);
  await page.getByText('Change the players').click();
  await button(page, 'Ola: leave').click();
  await button(page.getByRole('dialog'), 'Leave').click();
  await typeThrows(page, '500');
  await link(page, 'Play again').click();
  expect((await start(page)).record.options).toMatchObject({
    players: ['Kari', 'Per', 'Siri'],
    ending: 'at-once',
  });
  await texts(page, '.score').toEqual(['Score: 0', 'Score: 0', 'Score: 0']);
});

test('a Norwegian game to another target is not headed 10 000', async () => {
  const page = await open({
    game: scored('farkle', 2, { target: 3000 }),
    settings: { language: 'nb' },
  });
  await text(page, 'h1').toBe('Farkle til 3000');
});

test('every kit has a card, and a field for each of its house rules', async () => {
  const page = await open({ settings: {} });
  for (const { game, options } of kits) {
    await pick(page, referee.describe(game.id).title);
    const shown = await page.locator('#setup').innerText();
    for (const [name, { resumes }] of Object.entries(options)) {
      expect(shown.includes(`${labelOf(game.id, name)}\n`), `${game.id} ${name}`).toBe(
        !resumes && name !== 'totals',
      );
    }
  }
});

test('a seat keeps its options when another is removed', async () => {
  const page = await open({ settings: {} });
  await pick(page, /^Real dice/);
  await choose(page, labelOf('aces', 'first'), 'Per');
  await page
    .getByRole('switch', { name: /set for each player/ })
    .first()
    .check();
  await page.getByRole('spinbutton', { name: 'Siri' }).fill('12');
  await button(page, 'Player 1: remove').click();
  await page.getByLabel(labelOf('aces', 'ending')).selectOption('last-die-loses');
  await choose(page, labelOf('aces', 'keepRolling'), 'Yes');
  expect((await start(page)).record.options).toEqual({
    players: ['Ola', 'Per', 'Siri'],
    first: 1,
    startingDice: [5, 5, 12],
    ending: 'last-die-loses',
    keepRolling: true,
  });
});

test('a preset fills in its options, and takes back those of the last', async () => {
  const page = await open({ settings: {} });
  await pick(page, 'Farkle');
  const presets = page.getByRole('combobox', { name: 'Set of rules' });
  await presets.selectOption('zilch');
  await presets.selectOption('adding');
  await page.getByLabel(labelOf('farkle', 'target'), { exact: true }).fill('5000');
  await page.getByLabel(labelOf('farkle', 'straight'), { exact: true }).fill('1000');
  await text(page, 'option[value="*"]:checked').toBe('Your own');
  expect((await start(page)).record.options).toMatchObject({
    target: 5000,
    straight: 1000,
    moreAlike: 'add',
    threePairs: 750,
    minimum: 0,
    nothing: 0,
  });
});

test('a game under way can be picked up, and Bunco can have ghosts', async () => {
  const page = await open({ settings: {} });
  await pick(page, /^Real dice/);
  await pick(page, 'Horse');
  await page.getByText('Pick up a game under way', { exact: true }).click();
  await page.getByRole('switch', { name: /set for each player/ }).check();
  await page.getByRole('spinbutton', { name: 'Ola' }).fill('1');
  expect((await start(page)).record.options.startingHorses).toEqual([0, 1, 0, 0]);

  const other = await open({ settings: {} });
  await pick(other, 'Bunco');
  await other.getByRole('switch', { name: 'Per' }).check();
  expect((await start(other)).record.options.ghosts).toEqual([2]);
});

test('a bad name says whose it is, and a button that is off says why', async () => {
  const page = await open({ settings: {} });
  await button(page, 'Player 4: remove').click();
  expect(await button(page, 'Player 3: remove').isDisabled()).toBe(true);
  await text(page, '#bounds').toBe('Aces takes 3 to 8 players.');
  await page.getByLabel('Player 2: name').fill(' ');
  await page.getByLabel('Player 3: name').fill('W'.repeat(61));
  await button(page, 'Start the game').click();
  await texts(page, '.players .refusal').toEqual([
    '',
    'Player 2 needs a name.',
    expect.stringMatching(/^Player 3: .*60/),
  ]);
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Player 2: name');
});

test('options that the game refuses leave the game under way alone', async () => {
  const page = await open({ game: stored(ACES), hash: '#new', settings: {} });
  await page.getByRole('spinbutton').first().fill('');
  await button(page, 'Start the game').click();
  await text(page, '.dock .refusal').toMatch(/dice/i);
  await link(page, 'Back to the game').click();
  await texts(page, '.score').toEqual(['Dice: 1', 'Dice: 7', 'Dice: 6']);
});

test('the tabs remember the game and the dispute that you came from', async () => {
  const page = await open({ game: stored(HORSE), settings: {} });
  const current = () => text(page, 'main .tabs [aria-current]');
  await link(page, 'Rules').click();
  await current().toBe('Horse');
  await link(page, 'Settle').click();
  await link(page, 'Farkle').click();
  await link(page, 'Rules').click();
  await page.locator('#rules').waitFor();
  await current().toBe('Farkle');
  await page.reload();
  await link(page, 'Settle').click();
  await page.getByRole('group', { name: 'The throw' }).waitFor();
  await link(page, 'Ask').click();
  await page.locator('textarea').fill(ACES);
  await link(page, 'Rules').click();
  await current().toBe('Aces');
});

test('an option that is usually 0 says in sight what that means', async () => {
  const page = await open({ hash: '#new?game=farkle' });
  for (const label of ['Four alike', 'Five alike']) {
    const field = page.getByRole('spinbutton', { name: label, exact: true });
    const shown = () => page.locator('.explained', { has: field }).innerText();
    await eventually(shown).toContain('With 0, they score as “Four or more alike” says.');
  }
});
