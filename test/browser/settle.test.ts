import { referee } from 'pubdice';
import { describe, expect, test } from 'vitest';
import { button, choose, eventually, inSight, link, stored } from './support/actions.js';
import { tapIn, text, texts, typed } from './support/actions.js';
import { SMALL_PHONE, usePlayground } from './support/browser.js';
import { HORSE, IN_DOUBT, ONE_ROLL_TOO_MANY } from './support/games.js';

const { open } = usePlayground();

const BAD_LINK = /^This link is damaged or cut short/;
const sharedHash = async (page) =>
  new URL(await page.getByLabel('Link to this dispute').inputValue()).hash;
const CUT = 'This link is damaged or cut short';
const jotted = (page) => eventually(() => page.locator('textarea').inputValue());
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

    await page.getByRole('combobox', { name: /^Aces/ }).selectOption('wild');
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

describe('a round of Horse', () => {
  test('is tapped in for any number of players, each with a hand and rolls', async () => {
    const page = await open({ hash: '#settle/round' });
    await button(page, 'Add a player').click();
    await page.getByLabel('Player 4: name').fill('Åse, "jr"');
    await tapIn(page, 'Hand: Kari', '44425');
    await page.keyboard.type('22345' + '66123' + '55512');
    await text(page, '.outcome').toBe('Åse, "jr" takes the horse.');

    await choose(page, 'Player 1: rolls', '2 rolls');
    await text(page, '[data-outcome=broken]').toMatch(/Ola may not roll again: .* limit at 2/);
    for (const seat of [2, 3, 4]) await choose(page, `Player ${seat}: rolls`, '1 roll');
    await button(page, 'Player 4: dice 5 5 5 1 2').click();
    for (let times = 0; times < 5; times++) await page.keyboard.press('Backspace');
    await page.keyboard.type('52444');
    const other = await open({ hash: await sharedHash(page) });
    await text(other, '.outcome').toBe('Kari and Åse, "jr" tie.');
  });
});

test('a throw of Farkle is tapped in for its score, under any table', async () => {
  const page = await open({ hash: '#settle/throw' });
  await tapIn(page, 'The throw', '111523');
  await text(page, '.outcome').toBe('350 points');
  await page.getByRole('combobox', { name: 'Set of rules' }).selectOption('doubling');
  await text(page, '.outcome').toBe('1,050 points');
  await page.getByRole('spinbutton').first().fill('7');
  await text(page, '.outcome').toBe('This cannot be read');
  await link(page, 'Rules').click();
  await text(page, '[id="farkle.scoring"]').toContain('300');
});

describe('a verdict', () => {
  test('has a word, a picture and a colour of its own for each outcome', async () => {
    const page = await open({ hash: '#settle/game' });
    const looks = [];
    for (const notation of [HORSE, ONE_ROLL_TOO_MANY, `${HORSE}Ola: dances`, IN_DOUBT]) {
      await paste(page, notation);
      looks.push(
        await page.locator('.outcome').evaluate((title) => ({
          word: title.textContent,
          picture: title.querySelector('path').getAttribute('d'),
          colour: getComputedStyle(title.firstChild).backgroundColor,
        })),
      );
    }
    expect(looks.map(({ word }) => word)).toEqual([
      'All clear',
      'A rule was broken',
      'This cannot be read',
      'Not sure',
    ]);
    expect(new Set(looks.flatMap(Object.values)).size).toBe(12);
    const isGreen = ({ colour }) => {
      const [red, green] = colour.match(/\d+/g).map(Number);
      return green > red;
    };
    expect(looks.map(isGreen)).toEqual([true, false, false, false]);
  });

  test('in doubt is in sight on a small phone, with a button for each reading', async () => {
    const hash = `#settle/game?text=${encodeURIComponent(IN_DOUBT)}`;
    const page = await open({ hash, viewport: SMALL_PHONE });
    const readings = page.locator('.reading');
    for (const part of [page.locator('.outcome'), readings.nth(0), readings.nth(1)]) {
      expect(await inSight(part)).toBe(true);
    }
    await text(page, '[data-doubted] .number').toBe('7');
    await page.locator('textarea').focus();
    for (const part of ['textarea', '.outcome'])
      expect(await inSight(page.locator(part))).toBe(true);
    const answers = [];
    for (const at of [0, 1]) {
      await readings.nth(at).click();
      answers.push(await page.locator('.outcome').textContent());
      await button(page, 'Bring back the last').click();
      await jotted(page).toBe(IN_DOUBT);
    }
    expect(answers.sort()).toEqual(['A rule was broken', 'All clear']);
  });

  test.each([
    ['hands', '1133566622'],
    ['round', '444252234566123'],
  ])('on %s comes into sight on a small phone with the last die', async (kind, faces) => {
    const page = await open({ hash: `#settle/${kind}`, viewport: SMALL_PHONE });
    await page.keyboard.type(faces);
    for (const part of ['.outcome', '.outcome + p']) {
      expect(await inSight(page.locator(part))).toBe(true);
    }
  });

  test('carries every note', async () => {
    const notation = HORSE.replace('Players', 'Date: 2026-12-25\nPlace: the pub\nPlayers');
    const { notes } = referee.judge(notation);
    expect(notes.length).toBeGreaterThan(1);
    const page = await open({ hash: `#settle/game?text=${encodeURIComponent(notation)}` });
    await texts(page, '.verdict li').toEqual(
      notes.map((note) => `Line ${note.line}: ${note.text}`),
    );
  });
});

describe('a jotted game', () => {
  test('outlives the rules, a reload, the example and another link', async () => {
    const page = await open({ hash: '#settle/game' });
    await paste(page, HORSE);
    await page.getByText('See an example').click();
    for (const help of ['pre', '#how']) expect(await page.locator(help).isVisible()).toBe(true);
    await link(page, 'Rules').click();
    await page.reload();
    await link(page, 'Settle').click();
    await jotted(page).toBe(HORSE);

    await button(page, 'Try the example').click();
    const long = `${HORSE}${'# og så\n'.repeat(3700)}`;
    const query = new URLSearchParams({ length: `${long.length}`, text: long }).toString();
    expect(query.length).toBeGreaterThan(62_000);
    await page.goto(`${page.url().split('#')[0]}#settle/game?${query}`);
    await jotted(page).toBe(long);
    await page.reload();
    await jotted(page).toBe(long);
    for (let times = 0; times < 2; times++) await button(page, 'Bring back the last').click();
    await jotted(page).toBe(HORSE);
  });

  test('gets a verdict with the faulty line marked, and a link', async () => {
    const page = await open({ hash: '#settle/game' });
    const notation = `${ONE_ROLL_TOO_MANY}# 100% sure & æøå? a+b=c`;
    await paste(page, notation);
    const other = await open({ hash: await sharedHash(page) });
    for (const each of [page, other]) {
      await text(each, '.word').toMatch(/^Line 10: Ola may not roll again: .* roll limit at 2/);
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
    await text(page, '.word').toMatch(/^Line 10:/);
    await text(page, 'mark').toBe('Ola: keep 5 5, roll 5 5 1');
  });

  test.each([
    ['en', 'Try the example', /^Line 10: Ola may not roll again/],
    ['nb', 'Prøv eksempelet', /^Linje 10: Ola kan ikke kaste igjen/],
  ])('has an example in %s', async (locale, label, verdict) => {
    const page = await open({ hash: '#settle/game', locale });
    await button(page, label).click();
    await text(page, '.word').toMatch(verdict);
  });

  test('can be the game on the table', async () => {
    const page = await open({ game: stored(HORSE) });
    await button(page, 'Ask the referee').click();
    await text(page, '.verdict').toMatch(
      /^All clearNo rule has been broken so far.*If Ola stands now/,
    );
    await texts(page, 'mark').toEqual([]);
  });

  test('opens even if the page redraws before it hears of the new address', async () => {
    const page = await open({ game: stored(HORSE) });
    await button(page, 'Ask the referee').evaluate((ask: HTMLElement) => {
      ask.click();
      document.querySelector<HTMLElement>('[role="switch"]').click();
    });
    await text(page, '.verdict').toMatch(/^All clearNo rule has been broken so far/);
  });

  test('of thousands of lines is judged, and kept', async () => {
    const page = await open({ hash: '#settle/game' });
    const laps = 'Kari: 3 3 3 3 3\nOla: 4 4 4 4 4\nPer: 6 6 6 6 6\n'.repeat(1500);
    await page.locator('textarea').evaluate((box: HTMLTextAreaElement, value) => {
      box.value = value;
      box.dispatchEvent(new Event('input'));
    }, `Game: Aces\nPlayers: Kari, Ola, Per\n${laps}Per: 1`);
    await texts(page, '[data-faulty] :is(.number, mark)').toEqual(['4503', 'Per: 1']);
    await page.reload();
    await texts(page, '[data-faulty] .number').toEqual(['4503']);
  });
});

describe('a bad link', () => {
  test.each(['#nowhere', '#rules/horse.cheating', '#%E0%A4%A'])(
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

  test.each(['aces=wi', '__proto__=1'])(
    'with both hands and %s offers no verdict',
    async (rule) => {
      const page = await open({ hash: `#settle/hands?a=23456&b=66622&${rule}` });
      await texts(page, '.outcome').toEqual([CUT]);
      await texts(page, '.verdict button').toEqual(['Dismiss']);
    },
  );

  test.each(['b=113', 'b=66672', 'b=666222'])(
    'with %s gets no verdict, and offers the hand that is sound',
    async (part) => {
      const page = await open({ hash: `#settle/hands?a=23456&${part}` });
      await texts(page, '.outcome').toEqual([CUT]);
      await button(page, 'Use the part that came').click();
      await typed(page).toEqual(['23456', expect.any(String)]);
    },
  );

  test.each([
    ['within a line', 'Ola: keep 5 5, roll 2'],
    ['after a line', ''],
  ])('that is cut %s stays a part when it is used, reloaded and sent on', async (_, half) => {
    const page = await open({
      hash: `#settle/game?length=999&text=${encodeURIComponent(HORSE + half)}`,
    });
    await button(page, 'Use the part that came').click();
    await jotted(page).toBe(`${HORSE}# […] ${half}`);
    await page.reload();
    for (const each of [page, await open({ hash: await sharedHash(page) })]) {
      await texts(each, '[data-outcome=unsure] .outcome').toEqual(['Part of the game is missing']);
      await texts(each, '[data-faulty]').toEqual([]);
    }
    await paste(page, ONE_ROLL_TOO_MANY);
    await texts(page, '.outcome').toEqual(['A rule was broken']);
  });

  test('that is cut at its last line gets no verdict, even after a reload, and costs no text', async () => {
    const page = await open({ hash: '#settle/game' });
    await paste(page, ONE_ROLL_TOO_MANY);
    const whole = page.url();
    await paste(page, HORSE);
    await page.goto(whole.slice(0, -12));
    for (let visits = 0; visits < 2; visits++) {
      await texts(page, '.outcome').toEqual([CUT]);
      await jotted(page).toBe(HORSE);
      await page.reload();
    }
    await page.goto(`${whole}.`);
    await texts(page, '.outcome').toEqual(['A rule was broken']);
    await jotted(page).toBe(ONE_ROLL_TOO_MANY);
  });
});
