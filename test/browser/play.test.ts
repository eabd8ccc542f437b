import { judge, parseNotation } from 'dicecup';
import { describe, expect, test } from 'vitest';
import { button, eventually, exported, link, nextTurn, stored } from './support/actions.js';
import { text, texts, throwReal } from './support/actions.js';
import { usePlayground } from './support/browser.js';
import { ACES, HORSE } from './support/games.js';

const { open } = usePlayground();

const choose = (page, name: string, label: string) =>
  page.getByRole('combobox', { name }).selectOption({ label });
const labels = (page, selector: string) =>
  eventually(() => page.locator(selector).evaluateAll((all) => all.map((each) => each.ariaLabel)));

describe('against the computer', () => {
  test.each([
    ['Aces', 'Starting dice', '2'],
    ['Horse', 'Horses to win', '2'],
  ])('a whole game of %s is one that the referee accepts', async (game, option, value) => {
    const page = await open({ settings: {} });
    await page.getByRole('radio', { name: new RegExp(`^${game}`) }).check();
    await button(page, 'Player 4: remove').click();
    await page.getByRole('spinbutton', { name: option }).fill(value);
    await button(page, 'Start the game').click();
    while (await nextTurn(page)) await page.locator('#roll').click();

    const { state, lines, refused } = judge(await exported(page));
    expect(refused).toBeNull();
    expect(state.result.winners).toHaveLength(1);
    await texts(page, '.seat[data-won] bdi').toEqual([state.players[state.result.winners[0]]]);
    await texts(page, '.log li a').toEqual(lines.map((line) => line.text));
    await text(page, '.call strong').toBe(lines.at(-1).text);

    await button(page, 'Play again').click();
    await button(page, 'Start the game').click();
    await texts(page, '.log li a').toEqual([]);
    await texts(page, '.seat bdi').toEqual(['Kari', 'Ola', 'Per']);
  });

  test('undo takes back your move and the replies to it', async () => {
    const page = await open({ game: stored(ACES, [0, 2]), settings: {} });
    expect(await button(page, 'Undo').isDisabled()).toBe(true);
    await button(page, 'Roll 7 dice').click();
    await text(page, '.log').toContain('Per throws');
    await nextTurn(page);
    await button(page, 'Undo').click();

    await texts(page, '.count').toEqual(['1', '7', '6']);
    await text(page, '.call [role=status]').toBe('The move is taken back. Ola to play');
    await page.reload();
    await texts(page, '.count').toEqual(['1', '7', '6']);
  });

  test('the computer waits while you read a rule', async () => {
    const page = await open({ game: stored(ACES, [1]), hash: '#rules/aces' });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await link(page, 'Play').click();
    await text(page, '.chance').toContain('%');
    await link(page, 'Kari puts a one in the centre.').click();
    await text(page, 'h1').toBe('Rules');
    await page.clock.runFor(60_000);
    await link(page, 'Back to the game').click();
    await text(page, '.call strong').toBe('Ola to play');
    await page.clock.runFor(5_000);
    await text(page, '.log').toContain('Ola throws');
  });
});

describe('with real dice', () => {
  test('Aces sends ones to the centre, twos left and fives right, to the end', async () => {
    const game = stored('Game: Aces\nPlayers: Kari, Ola, Per\nDice: 3 0 0');
    const page = await open({ game });
    await page.getByRole('switch', { name: 'Use real dice' }).check();
    expect(await button(page, 'Enter 3 dice').isDisabled()).toBe(true);
    await throwReal(page, '125');
    await texts(page, '.count').toEqual(['0', '1', '1']);
    await text(page, '.pot').toBe('1 in the centre');
    await throwReal(page, '1');
    await throwReal(page, '1');
    await text(page, '.call strong').toBe('Per throws the last ace, and wins.');
  });

  test('Horse shows the limit, the hand to beat, kept dice and horses', async () => {
    const page = await open({ game: stored(HORSE), settings: { realDice: true } });
    await texts(page, '.facts dd').toEqual(['Roll 1 of 2', '2 rolls', '']);
    await labels(page, '.facts .dice').toEqual(['4 4 4 5 2']);
    await button(page, 'Die 1: 5').click();
    await button(page, 'Die 2: 5').click();
    await labels(page, '[aria-pressed=true]').toEqual(['Die 1: 5', 'Die 2: 5']);
    await throwReal(page, '533');
    await text(page, '.caption').toBe('Ola: a full house (fives over threes)');
    await labels(page, '.horses').toEqual(['Horses: 0 of 2', 'Horses: 1 of 2']);

    await button(page, 'Undo').click();
    await labels(page, '.horses').toEqual(['Horses: 0 of 2', 'Horses: 0 of 2']);
    await text(page, '.caption').toBe('Ola: one pair (fives)');
  });
});

test('locked dice stay kept, and keeping all five is refused', async () => {
  const notation = `Game: Horse\nPlayers: Kari, Ola\nLock kept: yes
    Kari: 4 4 2 6 1\nKari: keep 4 4, roll 3 2 5`;
  const page = await open({ game: stored(notation) });
  expect(await button(page, 'Die 1: 4, locked').isDisabled()).toBe(true);
  for (const name of ['Die 3: 3', 'Die 4: 2', 'Die 5: 5']) await button(page, name).click();
  await text(page, '.refusal').toBe('Kari must roll at least one die, or stand.');
  expect(await page.locator('#roll').isDisabled()).toBe(true);
});

test('dice travel from the throw to their places, unless motion is reduced', async () => {
  const game = stored('Game: Aces\nPlayers: Kari, Ola, Per\nDice: 3 1 1');
  const animationsOn = async (reducedMotion) => {
    const page = await open({ game, settings: { realDice: true }, reducedMotion });
    for (const face of '125') await button(page, `Add a ${face}`).click();
    return page.locator('#roll').evaluate((roll: HTMLElement) => {
      roll.click();
      const animations = document.getAnimations();
      const centreOf = (die) => {
        const { x, y, width, height } = die.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      };
      // The moment after the thrown dice have come to rest.
      for (const animation of animations) animation.currentTime = 500;
      return animations
        .map(({ effect }) => effect.target)
        .filter((die) => die.closest('.pile'))
        .map((die) => {
          const [x, y] = centreOf(die);
          const [fromX, fromY] = centreOf(
            document.querySelector(`.throw [data-face="${die.dataset.face}"]`),
          );
          const to = die.closest('.seat')?.querySelector('bdi').textContent ?? 'centre';
          return [die.dataset.face, to, Math.hypot(x - fromX, y - fromY) < 1];
        });
    });
  };
  expect(await animationsOn('no-preference')).toEqual([
    ['2', 'Ola', true],
    ['5', 'Per', true],
    ['1', 'centre', true],
  ]);
  expect(await animationsOn('reduce')).toEqual([]);
});

test('a line of the log opens its rule, and rulings are marked', async () => {
  const page = await open({ game: stored(ACES) });
  await link(page, 'Kari passes 2 twos left to Ola.').click();
  await eventually(() => page.evaluate(() => document.activeElement.id)).toBe('aces.twos');
  await text(page, '[id="aces.twos"] .badge').toBe('Written rule');
  await text(page, '[id="aces.skip"] .badge').toBe('Ruling');
  await text(page, '[id="aces.skip"]').toContain('Why: ');
  await link(page, 'Back to the game').click();
  await texts(page, '.count').toEqual(['1', '7', '6']);
});

describe('the form for a new game', () => {
  test('sets every rule of Aces', async () => {
    const page = await open();
    for (const seat of [2, 3, 4]) await button(page, `Player ${seat}: Computer`).click();
    await choose(page, 'Who starts', 'Per');
    await button(page, 'Player 1: remove').click();
    await choose(page, 'Ending', 'Last die loses');
    await choose(page, 'Keep rolling', 'Yes');
    await page.getByRole('switch', { name: 'Set dice for each player' }).check();
    await page.getByLabel('Player 3: dice').fill('12');
    await button(page, 'Start the game').click();
    expect(parseNotation(await exported(page)).options).toEqual({
      players: ['Ola', 'Per', 'Siri'],
      first: 1,
      startingDice: [5, 5, 12],
      ending: 'last-die-loses',
      keepRolling: true,
    });
  });

  test('sets every rule of Horse', async () => {
    const page = await open();
    await page.getByRole('radio', { name: /^Horse/ }).check();
    await button(page, 'Add a player').click();
    await page.getByLabel('Horses to win').fill('7');
    await choose(page, 'Who starts', 'Kari');
    await choose(page, 'Aces are', 'Wild');
    await choose(page, 'Leftover dice count', 'No');
    await choose(page, 'Kept dice are locked', 'Yes');
    await choose(page, 'Ties', 'No horse');
    await choose(page, 'Play until', 'One must buy');
    await button(page, 'Start the game').click();
    expect(parseNotation(await exported(page)).options).toEqual({
      players: ['Kari', 'Ola', 'Per', 'Siri', 'Nils'],
      first: 0,
      horsesToWin: 7,
      aces: 'wild',
      kickers: false,
      lockKept: true,
      ties: 'no-horse',
      playUntil: 'buyer',
    });
  });

  test('says what is wrong, and leaves the game under way alone', async () => {
    const page = await open({ game: stored(ACES), hash: '#new' });
    await page.getByLabel('Player 2: name').fill('Kari');
    await button(page, 'Start a new game').click();
    await text(page, '.refusal').toMatch(/^Two players are called .*Kari/);
    await link(page, 'Back to the game').click();
    await texts(page, '.count').toEqual(['1', '7', '6']);
  });
});

test('a Norwegian browser gets Norwegian, and the choice of language is kept', async () => {
  const page = await open({ game: stored(ACES), locale: 'nb-NO' });
  expect(await page.getAttribute('html', 'lang')).toBe('nb');
  await text(page, '.call strong').toBe('Ola sin tur');
  await text(page, '.log').toContain('Kari legger en ener i midten.');
  expect(await exported(page, 'Lagre som tekst')).toMatch(/^Spill: Ess til midten\n/);
  await button(page, 'English').click();
  await page.reload();
  expect(await page.getAttribute('html', 'lang')).toBe('en');
  await text(page, '.call strong').toBe('Ola to play');
});
