// Nothing that is typed is lost, and nothing is entered that was not meant.
import { describe, expect, test } from 'vitest';
import { button, labels, link, played, stored, tapIn, text, texts } from './support/actions.js';
import { choose, typed, typeThrows } from './support/actions.js';
import { REAL, usePlayground } from './support/browser.js';
import { ACES, FARKLE, FOR_THE_ROUND, HORSE } from './support/games.js';

const { open } = usePlayground();

const ROUND = ['44261', '325', '425', '55136'];

/** Ola keeps his fives, and types some more faces. */
async function olaTypes(faces: string) {
  const page = await open({ game: stored(FOR_THE_ROUND), settings: REAL });
  for (const name of ['Die 1: 5', 'Die 2: 5']) await button(page, name).click();
  await page.keyboard.type(faces);
  return page;
}

describe('a typed throw', () => {
  test('makes Stand ask, and then counts, so that the right player buys', async () => {
    const page = await olaTypes('555');
    await button(page, 'Stand').click();
    await text(page, 'dialog h2').toBe('You have typed 5 5 5, which is not entered yet.');
    await button(page, 'Count the throw').click();
    await button(page, 'Stand').click();
    await texts(page, '.seat bdi').toEqual(['Ola', 'Kari']);
    await texts(page, '.chance').toEqual(['Safe', 'Buys']);
  });

  test('that is half done is dropped only if you say so', async () => {
    const page = await olaTypes('55');
    await button(page, 'Stand').click();
    await texts(page, 'dialog button').toEqual(['Cancel', 'Drop it and go on']);
    await page.keyboard.press('Escape');
    await typed(page).toEqual(['550']);
    await button(page, 'Stand').click();
    await button(page, 'Drop it and go on').click();
    await played(page).toEqual([...ROUND, 'stand']);
  });

  test('is guarded from the page’s own dice, the computer and Bank too', async () => {
    const page = await open({ game: stored(FARKLE), settings: REAL });
    for (const name of ['1: 1', '2: 4', '3: 4', '4: 4']) await button(page, `Die ${name}`).click();
    await page.keyboard.type('1');
    await page.getByText('Change the players').click();

    for (const press of [
      () => button(page, 'Bank 500').click(),
      () => page.getByRole('switch', { name: 'Use real dice' }).click(),
      () => choose(page, 'Kari: played by', 'Easy computer'),
    ]) {
      await press();
      await button(page, 'Cancel').click();
    }
    await played(page).toEqual(['144452']);
  });

  test('is not cut short when more dice are kept', async () => {
    const page = await olaTypes('612');
    await button(page, 'Die 5: 6').click();
    await page.keyboard.press('Tab');
    await typed(page).toEqual(['612']);
    await text(page, '.dock .refusal').toMatch(/^You have typed 3 dice, but this throw has 2\./);
    expect(await page.locator('#roll').isDisabled()).toBe(true);
  });

  test('and the marks survive a reload, and Undo takes them back one at a time', async () => {
    const page = await olaTypes('61');
    await page.reload();
    await typed(page).toEqual(['610']);
    await button(page, 'Undo').click();
    await typed(page).toEqual(['000']);
    await labels(page, '[aria-pressed=true]').toEqual(['Die 1: 5', 'Die 2: 5']);
    await button(page, 'Undo').click();
    await labels(page, '[aria-pressed=true]').toEqual([]);
    await played(page).toEqual(ROUND);
  });

  test('is taken wherever the focus is, and Enter confirms it', async () => {
    const page = await open({
      game: stored(FOR_THE_ROUND),
      settings: REAL,
      viewport: { width: 800, height: 800 },
    });
    expect(await page.getByText('type the digits 1 to 6').isVisible()).toBe(true);
    await page.getByRole('switch', { name: 'Quick computers' }).click();
    await page.keyboard.type('1237');
    await button(page, 'Die 1: 5').click();
    await page.keyboard.press('Backspace');
    await tapIn(page, 'Use real dice', '46');
    await page.keyboard.press('Enter');
    await played(page).toEqual([...ROUND, '1246']);
  });
});

describe('a double tap', () => {
  const tapFast = (page) => page.evaluate(() => (window.tapGap = 150));

  test('on Roll is one throw, by finger or by key', async () => {
    const page = await open({ game: stored(ACES), settings: {} });
    await tapFast(page);
    await page.locator('#roll').dblclick();
    await played(page).toHaveLength(2);
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    await played(page).toHaveLength(3);
  });

  test('that ends the game leaves the winner in sight', async () => {
    const page = await open({ game: stored(FOR_THE_ROUND), settings: {} });
    await tapFast(page);
    await button(page, 'Stand').dblclick();
    await played(page).toEqual([...ROUND, 'stand']);
    await text(page, '.call[data-over=true] strong').toContain('Ola');
  });

  test('on Leave or Discard does not answer its own question', async () => {
    const page = await open({ game: stored(ACES), settings: REAL });
    await button(page, 'Undo').click();
    await page.getByText('Change the players').click();
    await page.getByLabel('The newcomer’s name').fill('Liv');
    await button(page, 'Join').click();
    for (const name of ['Discard', 'Liv: leave']) {
      await page.evaluate(() => (window.tapGap = 1000));
      const place = await button(page, name).evaluate((asker) => {
        asker.scrollIntoView({ block: 'center' });
        return asker.getBoundingClientRect().toJSON();
      });
      await button(page, name).click();
      // Wherever the box opens, its answer is put under the finger.
      await page
        .locator('dialog .primary')
        .evaluate(
          (answer, { x, y }) =>
            Object.assign(answer.style, { position: 'fixed', left: `${x}px`, top: `${y}px` }),
          place,
        );
      await tapFast(page);
      await page.mouse.click(place.x + 9, place.y + 9);
      expect(await page.getByRole('dialog').count()).toBe(1);
      await page.keyboard.press('Escape');
    }
  });

  test('is not seen in a die that is tapped just after Enter', async () => {
    const page = await open({ game: stored(ACES), settings: REAL });
    await page.keyboard.type('3333333');
    await tapFast(page);
    await page.locator('#roll').click({ position: { x: 130, y: 2 } });
    await button(page, 'Add a 3').click({ position: { x: 20, y: 42 } });
    await typed(page).toEqual(['300000']);
  });

  test('on a face is two dice, and quick typing is not held up', async () => {
    const page = await open({ game: stored('Game: LCR\nPlayers: Kari, Ola'), settings: REAL });
    await page.evaluate(() => (window.tapGap = 10));
    await button(page, 'Add •').dblclick();
    await typeThrows(page, '1 111 111');
    await played(page).toEqual(['111', '111', '111']);
  });
});

describe('the form for a new game', () => {
  test('survives a reload', async () => {
    const page = await open({ settings: {} });
    await page.getByLabel('Player 2: name').fill('Øyvind');
    await page.getByRole('spinbutton').first().fill('3');
    await page.reload();
    expect(await page.getByLabel('Player 2: name').inputValue()).toBe('Øyvind');
    expect(await page.getByRole('spinbutton').first().inputValue()).toBe('3');
  });

  test('asks before it replaces a game, which can be had back with its typing', async () => {
    const page = await olaTypes('6');
    await link(page, 'New game').click();
    await page.getByLabel('Player 1: name').press('Enter');
    await text(page, 'dialog h2').toMatch(/^A game is under way/);
    await page.keyboard.press('Enter');
    await played(page).toEqual(ROUND);

    await button(page, 'Start the game').click();
    await button(page, 'Start a new game').click();
    await played(page).toEqual([]);
    await page.reload();
    await link(page, 'New game').click();
    await text(page, '.earlier li p').toBe('Horse · unfinished · 4 movesKari, Ola');
    await button(page, 'Bring back').click();
    await played(page).toEqual(ROUND);
    await typed(page).toEqual(['600']);
  });
});

describe('a mistyped throw', () => {
  const LAP =
    'Game: Aces\nPlayers: Kari, Ola, Per\nDice: 3\nKari: 3 3 4\nOla: 3 4 6\nPer: 4 4 6\nKari: 6 6 6';

  test('is mended in the log, and the later throws stay', async () => {
    const page = await open({ game: stored(HORSE), settings: REAL });
    await button(page, 'Mend Kari’s throw of 4 2 5').click();
    await button(page.getByRole('dialog'), 'Die 3: 5').press('Enter');
    await page.keyboard.type('2');
    await page.reload();
    await text(page, 'dialog [role=status]').toBe('All that was played after it still holds.');
    await button(page, 'Mend it').click();
    await played(page).toEqual(['44261', '422', 'stand', '55136']);
    await labels(page, '.facts .dice').toEqual(['4 4 4 2 2']);
  });

  test('that changes later turns keeps what is legal, and the rest waits for Redo', async () => {
    const page = await open({ game: stored(LAP), settings: REAL });
    // A five sends one of Kari's dice to Per, who then has four to throw.
    await button(page, 'Mend Kari’s throw of 3 3 4').click();
    await page.keyboard.type('5');
    await text(page, 'dialog [role=status]').toBe('2 later moves will wait for Redo.');
    await page.keyboard.press('Enter');
    await played(page).toEqual(['534', '346']);
    await page.reload();
    await labels(page, '.waiting .dice').toEqual(['4 4 6', '6 6 6']);
    expect(await button(page, 'Redo').isDisabled()).toBe(true);

    // Per's two gives Kari her third die back.
    await typeThrows(page, '4462');
    await button(page, 'Drop the first').click();
    await button(page, 'Redo all that fit').click();
    await played(page).toEqual(['534', '346', '4462', '666']);
  });

  test('is undone and typed again, and Redo brings back the others', async () => {
    const page = await open({ game: stored(LAP), settings: REAL });
    for (let times = 0; times < 3; times++) await button(page, 'Undo').click();
    await typeThrows(page, '333');
    await button(page, 'Redo').click();
    await played(page).toEqual(['334', '333', '446']);
    await button(page, 'Discard').click();
    await button(page.getByRole('dialog'), 'Discard').click();
    expect(await button(page, 'Redo').isDisabled()).toBe(true);
  });
});
