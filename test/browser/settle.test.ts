import { referee } from 'pubdice';
import { describe, expect, test } from 'vitest';
import {
  button,
  choose,
  eventually,
  inSight,
  labels,
  typeThrows,
  link,
  stored,
} from './support/actions.js';
import { tapIn, text, texts, typed } from './support/actions.js';
import { SMALL_PHONE, usePlayground } from './support/browser.js';
import {
  asking,
  FALSE_CLAIM,
  QUARREL,
  scored,
  HORSE,
  IN_DOUBT,
  ONE_ROLL_TOO_MANY,
} from './support/games.js';

const { open } = usePlayground();

const BAD_LINK = /^This link is damaged or cut short/;
const sharedHash = async (page) =>
  new URL(await page.getByLabel('Link to this dispute').inputValue()).hash;
const CUT = 'This link is damaged or cut short';
const jotted = (page) => eventually(() => page.locator('textarea').inputValue());
const paste = (page, notation: string) =>
  page.getByLabel('Ask a question, or tell what happened').fill(notation);

describe('two hands', () => {
  test('get a winner, a reason and what another rule would change, and a link', async () => {
    const page = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
    await link(page, 'Settle').click();
    await link(page, 'Two hands').click();
    await tapIn(page, 'Hand A', '11336');
    await button(page, 'Remove the last').first().click();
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
    await text(page, '[data-cited=true] h2').toBe('No straights');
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

    await text(page, '.word').toBe('If the game goes on, Ola leads the next round.');
    await choose(page, 'Player 2: rolls', '4 rolls');
    await text(page, '[data-outcome=broken] .word').toMatch(/^Ola may not roll again/);
    await text(page, '.verdict').toContain('The extra roll does not count.');
    await choose(page, 'Player 1: rolls', '2 rolls');
    await text(page, '[data-outcome=broken]').toMatch(/Ola may not roll again: .* limit at 2/);
    for (const seat of [2, 3, 4]) await choose(page, `Player ${seat}: rolls`, '1 roll');
    await button(page, 'Player 4: dice 5 5 5 1 2').click();
    for (let times = 0; times < 5; times++) await page.keyboard.press('Backspace');
    await page.keyboard.type('52444');
    const other = await open({ hash: await sharedHash(page) });
    await text(other, '.outcome').toBe('Kari and Åse, "jr" tie.');
    await text(other, '.word').toContain('play off');
  });
});

test('a throw of Farkle is tapped in for its score, under any table', async () => {
  const page = await open({ hash: '#settle/throw' });
  await tapIn(page, 'The throw', '111523');
  await text(page, '.outcome').toBe('350 points');
  await page.getByRole('combobox', { name: 'Set of rules' }).selectOption('doubling');
  await text(page, '.outcome').toBe('1050 points');
  await page.getByRole('spinbutton').first().fill('7');
  await text(page, '.outcome').toBe('This cannot be read');
  await link(page, 'Rules').click();
  await text(page, '[id="farkle.scoring"]').toContain('300');
});

describe('a verdict', () => {
  test('has a word, a picture and a colour of its own for each outcome', async () => {
    const page = await open({ hash: '#settle/game' });
    const looks = [];
    for (const notation of [HORSE, ONE_ROLL_TOO_MANY, 'xyzzy', IN_DOUBT, FALSE_CLAIM]) {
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
      'A claim is wrong',
    ]);
    expect(new Set(looks.flatMap(Object.values)).size).toBe(15);
    const isGreen = ({ colour }) => {
      const [red, green, blue] = colour.match(/\d+/g).map(Number);
      return green > Math.max(red, blue);
    };
    expect(looks.map(isGreen)).toEqual([true, false, false, false, false]);
  });

  test('in doubt has a button for each reading, and the text can be had back', async () => {
    const page = await open({ hash: '#settle/game', viewport: SMALL_PHONE });
    await paste(page, IN_DOUBT);
    await text(page, '[data-doubted=true] .number').toBe('7');
    const answers = [];
    for (const at of [0, 1]) {
      await page.locator('.readings button').nth(at).click();
      answers.push(await page.locator('.outcome').textContent());
      await button(page, 'Bring back the last').click();
      await jotted(page).toBe(IN_DOUBT);
    }
    expect(answers.sort()).toEqual(['A rule was broken', 'All clear']);
  });

  test('on a quarrel reads it back as dice, to correct and to confirm', async () => {
    const page = await open({ hash: '#settle/game' });
    await paste(page, QUARREL);
    await texts(page, '.verdict mark').toEqual(['Anchor', 'grumbling']);
    await labels(page, '.read-back .dice').toEqual(['4 4 4 2 6', '5 5 5 5 3']);
    await text(page, '.verdict').toMatch(/If that is right: Owen takes the horse.*Tilda 0, Owen 1/);
    await page.locator('.read-back button').last().click();
    await typeThrows(page, '12');
    await labels(page, '.read-back .dice').toEqual(['4 4 4 2 6', '1 2 5 5 3']);
    await button(page, 'That is right').click();
    await text(page, '.verdict').toMatch(/^All clear.*Tilda 1, Owen 0/);
  });

  async function correct(page, at: number, faces: string) {
    await page.locator('.read-back button').nth(at).click();
    await typeThrows(page, faces);
  }

  test('keeps corrections in the account, the link and storage, and the text a tap away', async () => {
    const page = await open({ game: scored('horse', 2, { aces: 'wild' }), hash: '#settle/game' });
    await paste(page, QUARREL);
    await correct(page, 1, '23');
    await correct(page, 0, '1');
    for (const tab of ['Play', 'Settle']) await link(page, tab).click();
    await page.reload();
    for (const each of [page, await open({ hash: await sharedHash(page) })]) {
      await text(each, '.outcome').toBe('Not sure');
      await labels(each, '.read-back .dice').toEqual(['1 4 4 2 6', '2 3 5 5 3']);
      await text(each, '.listing').toMatch(/Owen rolls 2 3 5 5 3.*Tilda takes the horse/);
    }
    await button(page, 'That is right').click();
    await text(page, '.outcome').toBe('All clear');
    await button(page, 'Bring back the last').click();
    await jotted(page).toBe(QUARREL);
  });

  test('on a link is corrected in the address, and Back gives what was sent', async () => {
    const page = await open({ hash: asking(QUARREL) });
    await correct(page, 1, '12');
    await page.reload();
    await labels(page, '.read-back .dice').toEqual(['4 4 4 2 6', '1 2 5 5 3']);
    await page.goBack();
    await jotted(page).toBe(QUARREL);
  });

  test.each([
    ['hands', '1133566622'],
    ['round', '444252234566123'],
  ])('on %s comes into sight on a small phone with the last die', async (kind, faces) => {
    const page = await open({ hash: `#settle/${kind}`, viewport: SMALL_PHONE });
    await page.keyboard.type(faces);
    for (const part of ['.outcome', '.outcome + p']) {
      await eventually(() => inSight(page.locator(part))).toBe(true);
    }
  });

  test.each([
    [
      'Horse. Anne had 5 5 5 1 2 and Bjørn had 4 4 4 4 6. Who wins?',
      /^Bjørn takes the horse[^.]*\.$/,
    ],
    [FALSE_CLAIM.replace('Bo wins', ''), /^Ann takes the horse.* Ann wins the game\.$/],
    ['Game: Horse\nAnn: 4 4 4 2 6, stand\nBo: 4 4 4 2 6', /^Ann and Bo tie/],
    ['Game: Farkle\nPlayers: Ann, Bo\nAnn: 5 5 5 2 3 4, keep 5 5 5, bank', /Ann banks 500/],
  ])('that is all clear leads with how the last move came out: %s', async (told, upshot) => {
    const page = await open({ hash: '#settle/game', viewport: SMALL_PHONE });
    await paste(page, told);
    await text(page, '.outcome + .word').toMatch(upshot);
    await text(page, '.word + p').not.toMatch(/wins the game/);
    expect(await inSight(page.locator('.word'))).toBe(true);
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
    await link(page, 'Go to your own').click();
    await button(page, 'Bring back the last').click();
    await jotted(page).toBe(HORSE);
  });

  test('gets a verdict with the faulty line marked, and a link', async () => {
    const page = await open({ hash: '#settle/game' });
    const notation = `${ONE_ROLL_TOO_MANY}# 100% sure & æøå? a+b=c`;
    await paste(page, notation);
    const other = await open({ hash: await sharedHash(page) });
    for (const each of [page, other]) {
      await text(each, '.word').toMatch(/^Line 10: Ola may not roll again: .* roll limit at 2/);
      await texts(each, '[data-faulty=true] :is(.number, code)').toEqual([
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
    await text(page, '[data-faulty=true] code').toBe('Ola: keep 5 5, roll 5 5 1');
  });

  test.each([
    ['en', 'Try the example', /^Line 10: Ola may not roll again/],
    ['nb', 'Prøv eksempelet', /^Linje 10: Ola kan ikke kaste igjen/],
  ])('has an example in %s', async (locale, label, verdict) => {
    const page = await open({ hash: '#settle/game', locale });
    await button(page, label).click();
    await text(page, '.word').toMatch(verdict);
  });

  test('is as it was last typed, after Back', async () => {
    const page = await open({ hash: '#settle/game' });
    await paste(page, HORSE);
    for (const tab of ['Rules', 'Settle']) await link(page, tab).click();
    await paste(page, ONE_ROLL_TOO_MANY);
    await page.goBack();
    await page.goBack();
    await jotted(page).toBe(ONE_ROLL_TOO_MANY);
  });

  test('can be the game on the table', async () => {
    const page = await open({ game: stored(HORSE) });
    await button(page, 'Ask the referee').click();
    await text(page, '.verdict').toMatch(
      /^All clearOla rolls.*No rule has been broken so far.*If Ola stands now/,
    );
    await texts(page, '[data-faulty=true]').toEqual([]);
  });

  test('opens even if the page redraws before it hears of the new address', async () => {
    const page = await open({ game: stored(HORSE) });
    await button(page, 'Ask the referee').evaluate((ask: HTMLElement) => {
      ask.click();
      document.querySelector<HTMLElement>('[role="switch"]').click();
    });
    await text(page, '.verdict').toMatch(/^All clear.*No rule has been broken so far/);
  });

  test('of thousands of lines is judged, and kept', async () => {
    const page = await open({ hash: '#settle/game' });
    const laps = 'Kari: 3 3 3 3 3\nOla: 4 4 4 4 4\nPer: 6 6 6 6 6\n'.repeat(1500);
    await page.locator('textarea').evaluate((box: HTMLTextAreaElement, value) => {
      box.value = value;
      box.dispatchEvent(new Event('input'));
    }, `Game: Aces\nPlayers: Kari, Ola, Per\n${laps}Per: 1`);
    await texts(page, '[data-faulty=true] :is(.number, code)').toEqual(['4503', 'Per: 1']);
    await page.reload();
    await texts(page, '[data-faulty=true] .number').toEqual(['4503']);
  });
});

test('a question gets its rules, in the box and among the rules', async () => {
  const question = 'can I pick up dice that I kept in horse?';
  const page = await open({ hash: '#settle/game' });
  await paste(page, question);
  await text(page, '.found .rule:first-child h2').toBe('Picking dice up again');
  await texts(page, '.outcome').toEqual([]);
  await link(page, 'Rules').click();
  await page.getByRole('textbox').fill('xyzzy');
  await text(page, '.found').toMatch(/^No rule fits/);
  await page.getByRole('textbox').fill(question);
  await link(page, 'In the rules of Horse').first().click();
  await text(page, '[data-cited=true] h2').toBe('Picking dice up again');
});

describe('a question about which of two hands wins', () => {
  test.each([
    ['which wins, 5 5 5 2 3 or 1 1 6 6 2?', ['55523', '11662']],
    ['66622 vs 11335', ['66622', '11335']],
    ['does a full house beat four of a kind?', ['00000', '00000']],
  ])('points to Two hands: %s', async (question, hands) => {
    const page = await open({ hash: '#settle/game', viewport: SMALL_PHONE });
    await paste(page, question);
    await eventually(() => inSight(button(page, 'Two hands'))).toBe(true);
    await button(page, 'Two hands').click();
    await typed(page).toEqual(hands);
  });

  test.each(['what does 1 1 1 5 2 3 score, or 2 2 2 5?', 'what is a bunco?'])(
    'is not seen in: %s',
    async (question) => {
      const page = await open({ hash: '#settle/game' });
      await paste(page, question);
      await page.locator('.found .rule').first().waitFor();
      expect(await button(page, 'Two hands').count()).toBe(0);
    },
  );
});

describe('at a table with wild aces', () => {
  const game = scored('horse', 2, { aces: 'wild' });

  async function twoHands(page) {
    await link(page, 'Two hands').click();
    await page.keyboard.type('55523' + '11662');
  }

  test('disputes and rules go by that, say so above the fold, and links carry it', async () => {
    const page = await open({ game, viewport: SMALL_PHONE });
    for (const tab of ['Rules', 'Settle']) {
      await link(page, tab).click();
      await text(page, '.in-force').toBe('Horse at your table: Aces: wild');
      expect(await inSight(page.locator('.in-force'))).toBe(true);
    }
    await paste(page, 'Ann: 5 5 5 2 3, stand\nBo: 1 1 6 6 2');
    for (const each of [page, await open({ hash: await sharedHash(page) })])
      await text(each, '.verdict').toContain('Ann 0, Bo 1');
    await twoHands(page);
    for (const each of [page, await open({ hash: await sharedHash(page) })])
      await text(each, '.outcome').toBe('Hand B wins.');
  });

  test('a friend’s link keeps its own rules, and changes none of yours', async () => {
    const page = await open({ game, hash: '#settle/hands?a=55523&b=11662' });
    await text(page, '.outcome').toBe('Hand A wins.');
    await page.getByRole('combobox', { name: /^Aces/ }).selectOption('high');
    await page.reload();
    await text(page, '.in-force p').toBe('Horse as the link has it: Aces: high');
    await twoHands(page);
    await text(page, '.outcome').toBe('Hand B wins.');
  });

  test('other rules can be tried, and the table’s had back', async () => {
    const page = await open({ game, hash: '#settle/game' });
    await twoHands(page);
    await choose(page, 'Set of rules', 'The usual');
    await text(page, '.outcome').toBe('Hand A wins.');
    await button(page, 'Use the table’s').click();
    await text(page, '.outcome').toBe('Hand B wins.');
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

  test('that is cut just before its ? does not show your own verdict', async () => {
    const page = await open({ hash: '#settle/game' });
    await paste(page, HORSE);
    await page.goto(page.url().split('?')[0]);
    await texts(page, '.outcome').toEqual([CUT]);
  });

  test.each(['aces=wi', '__proto__=1'])(
    'with both hands and %s offers no verdict',
    async (rule) => {
      const page = await open({ hash: `#settle/hands?a=23456&b=66622&${rule}` });
      await texts(page, '.outcome').toEqual([CUT]);
      await texts(page, '.verdict .button').toEqual(['Go to your own']);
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
      await texts(each, '[data-faulty=true]').toEqual([]);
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
      await page.reload();
    }
    await link(page, 'Go to your own').click();
    await jotted(page).toBe(HORSE);
    await page.goto(`${whole}.`);
    await texts(page, '.outcome').toEqual(['A rule was broken']);
    await jotted(page).toBe(ONE_ROLL_TOO_MANY);
  });
});

test('the rules above an answer are those of the game that was answered', async () => {
  const page = await open({ game: scored('bunco', 4), hash: '#settle/game' });
  for (const [asked, banner] of [
    ['In Horse, are aces wild?', 'Horse: the usual rules'],
    ['What is a bunco?', 'Bunco at your table: the usual rules'],
    [HORSE.replace('Players', 'Aces: wild\nPlayers'), 'Horse: Aces: wild'],
  ]) {
    await paste(page, asked);
    await text(page, '.in-force').toBe(banner);
  }
});

test('a question that the game at hand has no rule for gets those of other games', async () => {
  const page = await open({ game: scored('everest', 2), hash: '#rules/everest' });
  await page.getByRole('textbox').fill('tre par');
  await text(page, '.found').toMatch(/^This is not from Everest.*In the rules of Farkle/);
  await page.getByRole('textbox').fill('uavgjort');
  await text(page, '.found').toMatch(/^(?!This is not).*In the rules of Everest$/);
  await link(page, 'Settle').click();
  await paste(page, 'tre par');
  await text(page, '.in-force').toBe('Farkle: the usual rules');
});
