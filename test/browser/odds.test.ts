import { expect, test } from 'vitest';
import { button, eventually, labels, played, stored, text, texts } from './support/actions.js';
import { usePlayground } from './support/browser.js';
import { ACES, crowded, HORSE, scored } from './support/games.js';

const { open } = usePlayground();

const ODDS = { odds: true };
const ONE_ROUND = 'Game: Horse\nPlayers: Kari, Ola\nHorses to win: 1\n';

/** Holds back each question to the worker until the test calls it from `window.held`. */
function holdQuestions() {
  const { postMessage } = Worker.prototype;
  window.held = [];
  Worker.prototype.postMessage = function (...message) {
    window.held.push(() => postMessage.call(this, ...message));
  };
}

test('the odds are shown, and can be hidden for good', async () => {
  const page = await open({ game: stored(`${ONE_ROUND}First: Kari`), settings: ODDS });
  // The leader of a two-player round takes the horse 59.24 % of the time.
  await texts(page, '.chance').toEqual(['Chance: 59.2 %', 'Chance: 40.8 %']);
  await page.getByRole('switch', { name: 'Show odds' }).uncheck();
  await texts(page, '.chance').toEqual(['', '']);
  await page.reload();
  await button(page, 'Roll 5 dice').click();
  await button(page, 'Hint').click();
  await text(page, '.hint').toContain('%');
  await texts(page, '.chance').toEqual(['', '']);
});

test('a slim chance is not rounded to none', async () => {
  // Only 2 of Ola's 7,776 throws tie or beat five fives.
  const page = await open({
    game: stored(`${ONE_ROUND}Kari: 5 5 5 5 5, stand`),
    settings: ODDS,
  });
  await texts(page, '.chance').toEqual(['Chance: >99.9 %', 'Chance: <0.1 %']);
});

test('one tap on Hint marks the dice, so that Roll follows it', async () => {
  const page = await open({
    game: stored(HORSE.replace('Round 1', 'Horses to win: 1')),
    settings: {},
  });
  await button(page, 'Die 5: 6').click();
  await button(page, 'Hint').click();
  // Of 216 throws, 91 hold another five and 5 more make a full house: 96 beat three fours.
  await text(page, '.hint').toMatch(/5 5.*44(\.4)?\s?%/);
  await labels(page, '[aria-pressed=true]').toEqual(['Die 1: 5', 'Die 2: 5']);
  await button(page, 'Roll 3 dice').click();
  await played(page).toHaveLength(5);
  await text(page, '.hint').toBe('');
});

test('a hint is given where only one move is legal', async () => {
  const page = await open({ game: stored(`${ONE_ROUND}First: Kari`), settings: {} });
  await button(page, 'Hint').click();
  await text(page, '.hint').toMatch(/roll/);
});

test('a hint to stand points at Stand, and leaves locked dice kept', async () => {
  const notation = `${ONE_ROUND}Lock kept: yes\nKari: 6 6 1 2 3\nKari: keep 6 6, roll 6 6 6`;
  const page = await open({ game: stored(notation), settings: {} });
  await button(page, 'Hint').click();
  await text(page, '.dock .primary').toBe('Stand');
  await labels(page, '[aria-pressed=true]').toEqual(['Die 1: 6, locked', 'Die 2: 6, locked']);
});

test('play goes on while the worker is busy, and its stale answer is dropped', async () => {
  const game = stored(`${ONE_ROUND}Kari: 4 4 4 2 5`);
  const page = await open({ game, prepare: holdQuestions });
  await text(page, '.odds').toBe('Working it out…');
  await button(page, 'Undo').click();
  await texts(page, '.log li a').toEqual([]);

  expect(await page.evaluate(() => window.held.length)).toBe(1);
  await page.evaluate(() => window.held[0]());
  await eventually(() => page.evaluate(() => window.held.length)).toBe(2);
  await texts(page, '.chance').toEqual(['', '']);
  await page.evaluate(() => window.held[1]());
  await texts(page, '.chance').toEqual(['Chance: 59.2 %', 'Chance: 40.8 %']);
});

test('nine players get odds that say they are estimates, hints and computer players', async () => {
  const { names, header } = crowded('Horse', 9);
  const game = stored(`${header}${names[0]}: 6 6 6 6 6`, [1]);
  const page = await open({ game, settings: ODDS });
  await text(page, '.odds').toMatch(/They are estimates, good to about \d+ percentage/);
  await texts(page, '.chance').toEqual(
    names.map(() => expect.stringMatching(/^Chance: [≈<]\d+\s%$/)),
  );
  await button(page, 'Hint').click();
  await text(page, '.hint').toMatch(/stand\./);
  await button(page, 'Stand').click();
  await text(page, '.call strong').toBe(`${names[2]} to play`);
});

test('Farkle is solved in a worker, with progress, and its odds become exact', async () => {
  const game = stored('Game: Farkle\nPlayers: Kari, Ola\nRules: basic\nTarget: 1000');
  const page = await open({ game, settings: ODDS });
  await text(page, '.odds').toContain('estimates');
  await page.evaluate(holdQuestions);
  await button(page, 'Work out exact odds and hints').click();
  expect(await page.getByRole('progressbar', { name: 'Working out exact odds' }).count()).toBe(1);
  await button(page, 'Stop').click();
  await button(page, 'Work out exact odds and hints').click();
  await page.evaluate(() => {
    window.held.push = (send) => send();
    window.held[1]();
  });
  // Under the basic rules, the first of two players to 1,000 wins 60.239 % of the time.
  await texts(page, '.chance').toEqual(['Chance: 60.2 %', 'Chance: 39.8 %']);
  await page.reload();
  await text(page, '.odds').toBe('The odds are each player’s chance of winning the game.');
});

test('under "Who buys", the chances are of buying, and add up to one', async () => {
  const game = scored('horse', 3, { playUntil: 'buyer', horsesToWin: 1, first: 0 });
  const page = await open({ game, settings: ODDS });
  await text(page, '.odds').toMatch(/chance of buying the round\.$/);
  const chances = await page.locator('.chance').allTextContents();
  const percents = chances.map((chance) => Number(/^Buys: ([\d.]+)/.exec(chance)[1]));
  expect(percents.reduce((sum, percent) => sum + percent)).toBeCloseTo(100, 0);
});

test('chances that add up to more than one say why', async () => {
  const page = await open({ game: scored('bunco', 12), settings: ODDS });
  await text(page, '.odds').toContain('A win can be shared');
});

test('a finished game is reviewed, with a chart, luck and skill, and the costliest move', async () => {
  const page = await open({
    game: stored(
      `${ONE_ROUND}First: Kari\nKari: 6 6 6 6 6\nKari: 1 2 3 4 6, stand\nOla: 5 5 1 2 3, stand`,
    ),
  });
  await text(page, '.review .notes li:first-child').toMatch(/^Action 2: .*Kari/);
  await text(page, '.log li:has(small:text-is("2"))').toContain('1 2 3 4 6');
  const lines = await page
    .locator('polyline')
    .evaluateAll((all) => all.map((line) => [...line.points].map(({ y }) => 1 - y)));
  expect(lines.map((line) => line.at(-1)).sort()).toEqual([0, 1]);
  const [luck, skill] = (
    await page.locator('.review tbody tr:first-child td').allTextContents()
  ).map((cell) => Number(cell.replace('−', '-')));
  // Kari began with 59.24 % and lost. Throwing five sixes again was her own doing.
  expect(luck + skill).toBeCloseTo(-59.24, 0);
  expect(skill).toBeLessThan(-20);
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
