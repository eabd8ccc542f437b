import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { button, eventually, inSight, stored, text, typeThrows } from './support/actions.js';
import { SMALL_PHONE, DESKTOP, PHONE, REAL, usePlayground, type Visit } from './support/browser.js';
import {
  ACES,
  asking,
  FALSE_CLAIM,
  QUARREL,
  scored,
  BUNCO,
  crowded,
  EVEREST,
  FARKLE,
  HORSE,
  IN_DOUBT,
  ONE_ROLL_TOO_MANY,
} from './support/games.js';

const { open } = usePlayground();

const focused = (page: Page) =>
  page.evaluate(() => {
    const element = document.activeElement;
    return element === document.body ? 'nothing' : (element.ariaLabel ?? element.textContent);
  });

/** Tabs on, or back, until the named control has the focus. */
async function tabTo(page: Page, name: string, key = 'Tab') {
  for (let presses = 0; (await focused(page)) !== name; presses++) {
    if (presses > 40) throw new Error(`The keyboard cannot reach ${name}.`);
    await page.keyboard.press(key);
  }
}

async function violations(page: Page) {
  await page.evaluate(axe.source);
  const results = await page.evaluate(() => window.axe.run({ preload: false }));
  // Axe cannot always see through the backdrop of a dialog, and then leaves the contrast open.
  const unsure = (await page.locator('dialog').count()) > 0 ? results.incomplete : [];
  const weighed = [...results.passes, ...unsure];
  expect(weighed.map(({ id }) => id)).toContain('color-contrast');
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

const sidewaysScroll = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** A link within a sentence is as high as its line, and a switch is worked by all of its label. */
const smallTargets = (page: Page) =>
  page
    .locator('a:not(p a), button, select, summary, .toggle, input:not([role])')
    .evaluateAll((all) =>
      all
        .filter((element) => {
          const { width, height } = element.getBoundingClientRect();
          return element.checkVisibility() && Math.min(width, height) < 43.5;
        })
        .map((element) => element.outerHTML.slice(0, 100)),
    );

describe('by keyboard alone', () => {
  test('a game is set up and played to its end, and the focus is never lost', async () => {
    const page = await open({ settings: {} });
    const { keyboard } = page;
    await tabTo(page, 'Norsk');
    for (const key of ['Tab', 'Tab', 'ArrowRight']) await keyboard.press(key);
    await tabTo(page, 'Player 4: remove');
    await keyboard.press('Enter');
    expect(await focused(page)).toBe('Add a player');
    await tabTo(page, 'Player 3: remove', 'Shift+Tab');
    await keyboard.press('Enter');
    await page.getByRole('combobox', { name: /start|first/i }).press('K');
    await page.getByRole('spinbutton').first().focus();
    for (const key of ['ArrowDown', 'Enter']) await keyboard.press(key);
    await eventually(() => focused(page)).toBe('Horse');

    await tabTo(page, 'Roll 5 dice');
    await keyboard.press('Enter');
    for (const key of ['Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Space']) await keyboard.press(key);
    expect(await page.locator(':focus').getAttribute('aria-pressed')).toBe('true');
    await tabTo(page, 'Roll 4 dice');
    await keyboard.press('Enter');
    await tabTo(page, 'Stand');
    await keyboard.press('Enter');
    await text(page, '.call [role=status]').toMatch(/takes the horse.* wins the game\.$/);
    expect(await focused(page)).toBe('Play again');
  });

  test('real dice are typed without leaving the main button', async () => {
    const page = await open({ game: stored(HORSE), settings: { realDice: true } });
    await tabTo(page, 'Enter 5 dice');
    await page.keyboard.type('666225');
    await page.keyboard.press('Enter');
    await text(page, '.caption').toContain('a full house (sixes over twos)');
    expect(await focused(page)).toBe('Enter 5 dice');
  });

  test('the dice to keep are a letter away, or a few tabs', async () => {
    const page = await open({ game: stored(HORSE), settings: REAL });
    await page.locator('#roll').focus();
    for (let tabs = 0; tabs < 4; tabs++) await page.keyboard.press('Shift+Tab');
    expect(await focused(page)).toBe('Die 5: 6');
    await page.keyboard.type('qw533');
    await page.keyboard.press('Enter');
    await text(page, '.caption').toContain('a full house (fives over threes)');
  });

  test('hands are typed as digits', async () => {
    const page = await open({ hash: '#settle/hands' });
    await tabTo(page, 'Two hands');
    await page.keyboard.press('Enter');
    expect(await focused(page)).toBe('Two hands');
    await page.keyboard.type('6607523');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('566225');
    await text(page, '.verdict').toMatch(/^Hand A wins\.Hand A has two pair \(sixes and fives\)/);
  });
});

const long = crowded('Aces', 8);
const many = crowded('Horse', 12);
const VIEWS: Record<string, Visit & { reach?: (page: Page) => Promise<void> }> = {
  'the form, with a notice': {
    game: '{',
    reach: (page) => page.getByRole('switch').first().check(),
  },
  'a crowded table of Aces': {
    game: stored(
      `${long.header}Dice: 24 9 9 9 9 9 0 9\n${long.names[0]}: ${'125346'.repeat(4)}`,
      [2],
    ),
    settings: { realDice: true },
  },
  'Horse, with a hint': {
    game: stored(HORSE),
    reach: async (page) => {
      await page.locator('.tray button').first().click();
      await button(page, /^(Hint|Tips)$/).click();
      await text(page, '.hint').toContain('%');
    },
  },
  'a crowded table of Horse': {
    game: stored(
      `${many.header}Horses to win: 100\n${many.names[0]}: 66655\n${many.names[0]}: stand`,
    ),
  },
  Farkle: { game: stored(FARKLE), settings: REAL },
  Everest: { game: stored(EVEREST) },
  Bunco: { game: stored(BUNCO), settings: REAL },
  'a throw being mended': {
    game: stored('Game: LCR\nPlayers: Kari, Ola, Per\nKari: 4 5 1'),
    reach: (page) => page.locator('.log .key').click(),
  },
  'Farkle by totals': { game: scored('farkle', 8), settings: REAL },
  'Bunco for a host': {
    game: scored('bunco', 8),
    settings: REAL,
    reach: (page) => page.locator('.thrower').first().click(),
  },
  'a result being mended': {
    game: scored('bunco', 8),
    settings: REAL,
    reach: async (page) => {
      for (const part of ['.thrower', '.result .button', '.log .key'])
        await page.locator(part).first().click();
    },
  },
  'a question of two hands': { hash: asking('55523 or 11662?') },
  'a quarrel read back': { hash: asking(QUARREL) },
  'a false claim': { hash: asking(FALSE_CLAIM) },
  'a question': { hash: asking('who wins a tie in horse?') },
  'a round': { hash: '#settle/round' },
  'a doubt': { hash: `#settle/game?text=${encodeURIComponent(IN_DOUBT)}` },
  'a finished game': {
    game: stored(`${ACES}Ola: 1111111\nPer: 111111\nKari: 1`),
    reach: (page) => page.locator('.chart').waitFor(),
  },
  'two hands': { hash: '#settle/hands?a=11335&b=66622' },
  'a jotted game': {
    hash: `#settle/game?text=${encodeURIComponent(`# ${'W'.repeat(200)}\n${ONE_ROLL_TOO_MANY}`)}`,
  },
  'the rules': { hash: '#rules/horse.ties' },
};

describe.each([
  ['light', 'en', DESKTOP],
  ['dark', 'nb', PHONE],
] as const)('in %s mode and %s', (colorScheme, language, viewport) => {
  test.each(Object.keys(VIEWS))(
    '%s passes axe, fits 360 px, and has targets of 44 px',
    async (name) => {
      const { reach, settings, ...visit } = VIEWS[name];
      const page = await open({
        ...visit,
        colorScheme,
        hasTouch: true,
        viewport,
        settings: { ...settings, language },
      });
      await reach?.(page);

      expect(await violations(page)).toEqual([]);
      await page.setViewportSize(PHONE);
      expect(await sidewaysScroll(page)).toBe(0);
      expect(await smallTargets(page)).toEqual([]);
      expect((await page.locator('.top').boundingBox()).height).toBeLessThan(2 * 44);
    },
  );
});

test.each(Object.entries({ ACES, HORSE, FARKLE, EVEREST, BUNCO }))(
  'in %s, whose turn it is and the buttons are in sight on a small phone, either way up',
  async (_, notation) => {
    const page = await open({ game: stored(notation), settings: REAL, hasTouch: true });
    for (const [width, height] of [
      [375, 553],
      [667, 331],
      [844, 340],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of await page.locator('.call strong, .dock button').all()) {
        expect(await inSight(part), `${await part.textContent()} at ${width}`).toBe(true);
      }
    }
  },
);

test('the page follows the colour scheme', async () => {
  const page = await open();
  const red = () =>
    page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)[0]));
  expect(await red()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: 'dark' });
  await eventually(red).toBeLessThan(50);
});

test.each([3, 4, 5, 6, 7, 8])('%i seats go clockwise round the table, apart', async (size) => {
  const page = await open({ game: stored(crowded('Aces', size).header) });
  for (const viewport of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    const [middle, ...seats] = await page.evaluate(() =>
      [document.querySelector('.middle'), ...document.querySelectorAll('.seat')].map((element) =>
        element.getBoundingClientRect().toJSON(),
      ),
    );
    const angles = seats.map(({ x, y, width, height }) => {
      const across = Math.round(middle.x + middle.width / 2 - (x + width / 2));
      const down = y + height / 2 - (middle.y + middle.height / 2);
      return (Math.atan2(across, down) + 2 * Math.PI) % (2 * Math.PI);
    });
    expect(angles).toHaveLength(size);
    expect(angles).toEqual(angles.toSorted((a, b) => a - b));

    const boxes = [middle, ...seats];
    const overlap = (a, b) =>
      a !== b &&
      a.left < b.right - 1 &&
      b.left < a.right - 1 &&
      a.top < b.bottom &&
      b.top < a.bottom;
    expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
  }
});

test.each([
  ['aces', 8, '.seat, .pot'],
  ['lcr', 5, '.score, .facts'],
  ['mafia', 8, '.score'],
  ['farkle', 8, '.score'],
])('in %s for %i, the pad hides no count on a small phone', async (game, size, counts) => {
  const page = await open({
    game: scored(game, size, { totals: undefined }),
    settings: { ...REAL, odds: true },
    viewport: SMALL_PHONE,
    hasTouch: true,
  });
  await typeThrows(page, { aces: '12534', lcr: '456', mafia: '16234', farkle: '144452' }[game]);
  await text(page, '.chance').toContain('%');
  expect(await page.locator(counts).count()).toBeGreaterThanOrEqual(size);
  for (const count of await page.locator(counts).all()) expect(await inSight(count)).toBe(true);
});

test.each(['aces', 'farkle'])('in %s, long names that are cut still differ', async (game) => {
  const players = [
    'Anne Marie Hansen',
    'Anne Marie Olsen',
    'Christopher 1',
    'Christopher 2',
    'Ola',
  ];
  const page = await open({
    game: scored(game, 5, { players }),
    settings: REAL,
    viewport: SMALL_PHONE,
  });
  const seen = await page.locator('.seat bdi').evaluateAll((names) =>
    names.map((name) =>
      [...name.children]
        .map((part) => {
          const range = new Range();
          const fits = (_, at) => {
            range.setStart(part.firstChild, at);
            range.setEnd(part.firstChild, at + 1);
            return range.getBoundingClientRect().right <= part.getBoundingClientRect().right + 1;
          };
          return [...part.textContent].filter(fits).join('');
        })
        .join(''),
    ),
  );
  expect(seen[0]).not.toBe(players[0]);
  expect(new Set(seen).size).toBe(players.length);
});
