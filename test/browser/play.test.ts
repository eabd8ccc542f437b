import { kits, playGame, referee, seededDice } from 'pubdice';
import { describe, expect, test } from 'vitest';
import { button, choose, eventually, exported, labels, link, played } from './support/actions.js';
import { inSight, stored, text, texts, throwReal, typed, typeThrows } from './support/actions.js';
import { PATIENCE, REAL, SMALL_PHONE, usePlayground } from './support/browser.js';
import { ACES, BUNCO, EVEREST, FARKLE, FOR_THE_ROUND, HORSE } from './support/games.js';

const { open } = usePlayground();

/** Takes the pause out of a computer's move, and plays a person's turns by the hint, to the end. */
function playOut() {
  const { setTimeout } = window;
  window.setTimeout = (work) => setTimeout(work);
  const ready = (selector) => document.querySelector(`.dock ${selector}:not([aria-disabled])`);
  setInterval(() => {
    const hint = document.querySelector('.hint')?.textContent;
    const ask = ready('.actions .button:not([id])');
    if (ask && !hint) ask.click();
    else if (!hint?.endsWith('…')) ready('button.primary')?.click();
  }, 5);
}

describe('against the computer', () => {
  test.each(kits.map((kit) => [kit.game.id, kit]))(
    'a game of %s is played to an end that the referee accepts',
    async (_, kit) => {
      const whole = playGame(
        kit.game,
        { players: kit.players.min },
        { dice: seededDice(1), bot: kit.bot('easy') },
      );
      const record = { ...whole.record, actions: whole.record.actions.slice(0, -6) };
      const { players } = whole.state;
      const computers = players.map((_, seat) => seat > 0 && 'easy');
      const page = await open({ game: { record, computers }, settings: {}, prepare: playOut });
      await link(page, 'Play again').waitFor({ timeout: 4 * PATIENCE });

      const { outcome, state, lines } = referee.judge(await exported(page));
      expect(outcome).toBe('legal');
      await texts(page, '.seat[data-won=true] bdi').toEqual(
        state.result.winners.map((seat) => players[seat]),
      );
      const log = await page.locator('.log li a').allTextContents();
      expect(log).toEqual(lines.map((line) => line.text).slice(-log.length));
      await text(page, '.call strong').toBe(lines.at(-1).text);
    },
  );

  test('undo takes back your move and the replies to it', async () => {
    const page = await open({ game: stored(ACES, [0, 2]), settings: {} });
    expect(await button(page, 'Undo').isDisabled()).toBe(true);
    await button(page, 'Roll 7 dice').click();
    await text(page, '.log').toContain('Per throws');
    await text(page, '.call strong').toBe('Ola to play');
    await button(page, 'Undo').click();

    await texts(page, '.score').toEqual(['Dice: 1', 'Dice: 7', 'Dice: 6']);
    await text(page, '.call [role=status]').toBe('The move is taken back. Ola to play');
    await page.reload();
    await texts(page, '.score').toEqual(['Dice: 1', 'Dice: 7', 'Dice: 6']);
  });

  test('the computer waits while you read a rule', async () => {
    const page = await open({ game: stored(ACES, [1]), hash: '#rules/aces', alone: true });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await link(page, 'Play').click();
    // Effects run a frame after drawing.
    await page.clock.runFor(100);
    await text(page, '.chance').toContain('%');
    await link(page, 'Kari puts a one in the centre.').click();
    await text(page, 'h1').toBe('Rules');
    await page.clock.runFor(60_000);
    await link(page, 'Back to the game').click();
    await text(page, '.call strong').toBe('Ola to play');
    await page.clock.resume();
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
    await texts(page, '.score').toEqual(['Dice: 0', 'Dice: 1', 'Dice: 1']);
    await text(page, '.pot').toBe('1 in the centre');
    await throwReal(page, '1');
    await throwReal(page, '1');
    await text(page, '.call strong').toBe('Per throws the last ace, and wins.');
    // Axe cannot weigh contrast on the felt. The winner's dark letters need a light seat.
    const seat = page.locator('.seat[data-won=true]');
    const colour = await seat.evaluate((won) => getComputedStyle(won).backgroundColor);
    expect(Number(/\d+/.exec(colour)[0])).toBeGreaterThan(200);
  });

  test('Horse shows wild aces in the hand to beat as they were thrown', async () => {
    const game = stored('Game: Horse\nPlayers: Kari, Ola\nAces: wild\nKari: 5 1 4 1 5, stand');
    await labels(await open({ game }), '.facts .dice').toEqual(['1 1 5 5 4']);
  });

  test('Horse shows the limit, the hand to beat, kept dice and horses', async () => {
    const page = await open({ game: stored(HORSE), settings: { realDice: true } });
    await texts(page, '.facts dd').toEqual(['Roll 1 of 2', '2 rolls', '']);
    await labels(page, '.facts .dice').toEqual(['4 4 4 5 2']);
    await button(page, 'Die 1: 5').click();
    await button(page, 'Die 2: 5').click();
    await labels(page, '[aria-pressed=true]').toEqual(['Die 1: 5', 'Die 2: 5']);
    await throwReal(page, '533');
    await text(page, '.caption').toBe('Ola threwa full house (fives over threes)');
    await labels(page, '.tray button').toEqual(
      [1, 2, 3, 4, 5].map((die) => `Die ${die}: not thrown`),
    );
    await labels(page, '.horses').toEqual(['Horses: 0 of 2', 'Horses: 1 of 2']);

    await button(page, 'Undo').click();
    await labels(page, '.horses').toEqual(['Horses: 0 of 2', 'Horses: 0 of 2']);
    await text(page, '.caption').toBe('Ola: one pair (fives)');
  });

  test('the one who is left in Horse buys', async () => {
    const page = await open({ game: stored(`${FOR_THE_ROUND}Ola: stand`) });
    await texts(page, '.chance').toEqual(['Safe', 'Buys']);
  });

  test('Farkle shows the points of the dice as they are set aside, and banks them', async () => {
    const page = await open({ game: stored(FARKLE), settings: REAL });
    await button(page, 'Die 1: 1').click();
    await text(page, '.caption').toBe('These dice score 100.');
    await button(page, 'Bank').click();
    await text(page, '.dock .refusal').toContain('500');
    await button(page, 'Die 2: 4').click();
    await text(page, '.caption').toBe('Not all of these dice score.');
    for (const name of ['Die 3: 4', 'Die 4: 4']) await button(page, name).click();
    await texts(page, '.facts dd').toEqual(['500', '500', '–']);
    await typeThrows(page, '53');
    await labels(page, '.facts .dice').toEqual(['1 4 4 4']);
    await button(page, 'Bank 550').click();
    await typeThrows(page, '223346');
    await text(page, '.caption').toBe('Ola threwFarkle!');
    await texts(page, '.score').toEqual(['Score: 550', 'Score: 0']);
  });

  test('Everest offers each way to use a throw, and crosses the sheet', async () => {
    const page = await open({ game: stored(EVEREST), settings: REAL });
    // One die, a sum of two or of three, or several of these from different dice.
    const ways = [
      '2',
      '4',
      '6',
      '8',
      '10',
      '12',
      '2, 4',
      '2, 6',
      '4, 6',
      '2, 10',
      '4, 8',
      '6, 6',
      '2, 4, 6',
    ];
    expect((await page.locator('.offers button').allTextContents()).sort()).toEqual(ways.sort());
    await text(page, '.whose').toBe('Kari’s sheet');
    await button(page, '6, 6').click();
    await texts(page, '.felt [data-mark=picked]').toEqual(['6', '6']);
    await button(page, 'Cross 6 6').click();
    await texts(page, '.seat:first-child [data-mark=crossed]').toEqual(['6', '6']);
    await typeThrows(page, '111');
    await button(page, 'Hint').click();
    await eventually(() => page.locator('.offers [aria-pressed=true]').count()).toBe(1);
  });

  test('Bunco rings the bell, and says where to sit next', async () => {
    const page = await open({ game: stored(BUNCO), settings: REAL, viewport: SMALL_PHONE });
    await text(page, '.bell[data-rung=true]').toBe('Has rung');
    await texts(page, '.points b').toEqual(['21', '0', '1', '0']);
    await typeThrows(page, '234');
    await text(page, '.news').toBe('New round! Take your seats.');
    for (const chair of await page.locator('.room li:first-child .chair').all())
      expect(await inSight(chair)).toBe(true);
    // The winners of both tables meet at the head, and nobody keeps a partner.
    await texts(page, '.chair').toEqual([
      'Kari',
      'Per',
      'Nils',
      'Bjørn',
      'Ola',
      'Siri',
      'Åse',
      'Liv',
    ]);
    await text(page, '.seat:nth-child(2) .holding').toContain('Table 2, with Åse');

    await button(page, /^Table 2/).click();
    await text(page, '.call strong').toBe('Ola to play');
    await typeThrows(page, '225');
    await texts(page, '.points b').toEqual(['0', '0', '2', '0']);
  });

  test('LCR counts the chips, and has a pad of letters', async () => {
    const page = await open({ game: stored('Game: LCR\nPlayers: Kari, Ola, Per'), settings: REAL });
    await texts(page, '.keys .letter').toEqual(['L', 'C', 'R', '•']);
    await button(page, 'Add L').click();
    await typeThrows(page, 'lc');
    await texts(page, '.score').toEqual(['Chips: 0', 'Chips: 5', 'Chips: 3']);
    await text(page, '.facts').toBe('In the centre1');
  });
});

describe('in mid-game a player', () => {
  async function players(notation: string) {
    const page = await open({ game: stored(notation), settings: REAL });
    await page.getByText('Change the players').click();
    return page;
  }

  test('is renamed, but not to another’s name', async () => {
    const page = await players(HORSE);
    await page.keyboard.type('62');
    await page.getByLabel('Kari: name').fill('ola');
    await page.keyboard.press('Enter');
    await text(page, '.roster .refusal').toMatch(/^Player 1: Two players/);
    await page.getByLabel('Kari: name').fill('Karianne');
    await page.reload();
    await page.getByText('Change the players').click();
    await button(page, 'Rename').click();
    await text(page, '.log').toContain('Karianne');
    await played(page).toHaveLength(4);
    await typed(page).toEqual(['62000']);
  });

  test('is handed to the computer', async () => {
    const page = await players(ACES);
    await choose(page, 'Ola: played by', 'Best computer');
    await text(page, '.call strong').toBe('Per to play');
    await texts(page, '.name').toEqual(['Kari', 'Ola (Computer)', 'Per']);
  });

  test('leaves, the scores stay, and Undo takes it back', async () => {
    const page = await players('Game: LCR\nPlayers: Kari, Ola, Per\nKari: 4 4 5');
    await button(page, 'Kari: leave').click();
    await text(page, 'dialog h2').toBe('Does Kari leave?');
    await text(page, 'dialog p').toMatch(/^The others keep their scores/);
    await button(page.getByRole('dialog'), 'Leave').click();
    await texts(page, '.score').toEqual(['Chips: 5', 'Chips: 3']);
    await button(page, 'Per: leave').click();
    await text(page, 'details > .refusal').toMatch(/\S.* hand the seat to the computer instead\.$/);

    await text(page, '.log').toContain('Kari left.');
    await button(page, 'Undo').click();
    await texts(page, '.score').toEqual(['Chips: 0', 'Chips: 5', 'Chips: 3']);
  });

  test('joins, in the last seat', async () => {
    const page = await players('Game: LCR\nPlayers: Kari, Ola, Per\nKari: 4 4 5');
    await page.getByLabel('The newcomer’s name').fill('Liv');
    await button(page, 'Join').click();
    await texts(page, '.score').toEqual(['Chips: 0', 'Chips: 5', 'Chips: 3', 'Chips: 3']);
  });
});

test('locked dice stay kept, and keeping all five is refused', async () => {
  const notation = `Game: Horse\nPlayers: Kari, Ola\nLock kept: yes
    Kari: 4 4 2 6 1\nKari: keep 4 4, roll 3 2 5`;
  const page = await open({ game: stored(notation) });
  expect(await button(page, 'Die 1: 4, locked').isDisabled()).toBe(true);
  for (const name of ['Die 3: 3', 'Die 4: 2', 'Die 5: 5']) await button(page, name).click();
  await text(page, '.dock .refusal').toBe('Kari must roll at least one die, or stand.');
  expect(await page.locator('#roll').isDisabled()).toBe(true);
});

test('dice travel from the throw to their places, unless motion is reduced', async () => {
  const game = stored('Game: Aces\nPlayers: Kari, Ola, Per\nDice: 3 1 1');
  const animationsOn = async (reducedMotion) => {
    const page = await open({ game, settings: { realDice: true }, reducedMotion });
    for (const face of '125') await button(page, `Add a ${face}`).click();
    return page.locator('#roll').evaluate(async (roll: HTMLElement) => {
      roll.click();
      await new Promise((drawn) => setTimeout(drawn));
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
  await texts(page, '.score').toEqual(['Dice: 1', 'Dice: 7', 'Dice: 6']);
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
