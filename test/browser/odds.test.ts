import { expect, test } from 'vitest';
import { button, eventually, stored, text, texts } from './support/actions.js';
import { usePlayground } from './support/browser.js';
import { ACES, crowded, HORSE } from './support/games.js';

const { open } = usePlayground();

/** Holds back each question to the worker until the test calls it from `window.held`. */
function holdQuestions() {
  const { postMessage } = Worker.prototype;
  window.held = [];
  Worker.prototype.postMessage = function (message) {
    window.held.push(() => postMessage.call(this, message));
  };
}

test('the odds are shown, and can be hidden for good', async () => {
  const page = await open({ game: stored('Game: Horse\nPlayers: Kari, Ola\nFirst: Kari') });
  // The leader of a two-player round takes the horse 59.24 % of the time.
  await texts(page, '.chance').toEqual(['Chance: 59.2%', 'Chance: 40.8%']);
  await page.getByRole('switch', { name: 'Show odds' }).uncheck();
  await texts(page, '.chance').toEqual(['', '']);
  await page.reload();
  await button(page, 'Roll 5 dice').click();
  await button(page, 'Hint').click();
  await text(page, '.hint').toContain('Your chance');
  await texts(page, '.chance').toEqual(['', '']);
});

test('a slim chance is not rounded to none', async () => {
  // Only 2 of Ola's 7,776 throws tie or beat five fives.
  const page = await open({
    game: stored('Game: Horse\nPlayers: Kari, Ola\nKari: 5 5 5 5 5, stand'),
  });
  await texts(page, '.chance').toEqual(['Chance: >99.9%', 'Chance: <0.1%']);
});

test('a hint names the dice to keep, and marks them', async () => {
  const page = await open({ game: stored(HORSE) });
  await button(page, 'Hint').click();
  // Of 216 throws, 91 hold another five and 5 more make a full house: 96 beat three fours.
  await text(page, '.hint').toBe(
    'Keep 5 5 and roll the rest. Your chance of the horse is then 44.4%.',
  );
  expect(await page.locator('[data-hinted]').count()).toBe(2);
  await button(page, 'Stand').click();
  await text(page, '.hint').toBe('');
});

test('play goes on while the worker is busy, and its stale answer is dropped', async () => {
  const game = stored('Game: Horse\nPlayers: Kari, Ola\nKari: 4 4 4 2 5');
  const page = await open({ game, prepare: holdQuestions });
  await text(page, '.odds').toBe('Working out the odds…');
  await button(page, 'Undo').click();
  await texts(page, '.log li a').toEqual([]);

  expect(await page.evaluate(() => window.held.length)).toBe(1);
  await page.evaluate(() => window.held[0]());
  await eventually(() => page.evaluate(() => window.held.length)).toBe(2);
  await texts(page, '.chance').toEqual(['', '']);
  await page.evaluate(() => window.held[1]());
  await texts(page, '.chance').toEqual(['Chance: 59.2%', 'Chance: 40.8%']);
});

test('Aces with keep rolling says why it has no odds', async () => {
  const page = await open({ game: stored(ACES.replace('Kari:', 'Keep rolling: yes\nKari:')) });
  await text(page, '.odds').toMatch(/^There are no odds for this table\. .*Keep rolling/);
});

test('a table too large for odds still has hints and computer players', async () => {
  const { names, header } = crowded('Horse', 9);
  const game = stored(`${header}${names[0]}: 6 6 6 6 6`, [1]);
  const page = await open({ game, settings: {} });
  await text(page, '.odds').toMatch(/^There are no odds for this table\. .*8 players/);
  await button(page, 'Hint').click();
  await text(page, '.hint').toBe('Stand. With so many players, this is an estimate.');
  await button(page, 'Stand').click();
  await text(page, '.call strong').toBe(`${names[2]} to play`);
});

test('a worker that fails gives a message, and people can play on', async () => {
  const prepare = () => {
    Worker.prototype.postMessage = function () {
      setTimeout(() => this.dispatchEvent(new Event('error')));
    };
  };
  const page = await open({ game: stored(ACES), prepare });
  await text(page, '.notice').toContain('computer players have stopped working');
  await button(page, 'Roll 7 dice').click();
  await text(page, '.log').toContain('Ola throws');
});
