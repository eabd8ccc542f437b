import { describe, expect, test } from 'vitest';
import { drawDice } from '../../src/cli/play/pips.js';
import {
  acesKit,
  horse,
  horseKit,
  kits,
  playGame,
  recordOf,
  referee,
  replay,
  scriptedDice,
  seededDice,
} from '../../src/index.js';
import { actionOf } from '../support/table.js';
import { jsonOf, narrated, playAt, pubdice } from './terminal.js';

test('each face is drawn with its pips, in rows that fit 80 columns', () => {
  for (const face of [1, 2, 3, 4, 5, 6]) expect(drawDice([face]).match(/●/g)).toHaveLength(face);
  const widths = drawDice(Array(9).fill(6))
    .split('\n')
    .map(({ length }) => length);
  expect(widths).toEqual([...Array(5).fill(79), ...Array(5).fill(9)]);
});

test.each([
  ['en', ['99', '1', 'x'.repeat(61), 'Kari'], '', /throws the last aces?( at once)?, and wins/],
  ['en', ['poker', 'HORSE', '\t\u200b', 'Kari', '', ''], 'stand', /wins the game/],
  ['nb', ['', 'hest', '\x1b[2J', 'Åse'], 'kast', /vinner spillet/],
])('in %s, wrong answers are asked again, and the game ends %#', async (...row) => {
  const [locale, answers, usual, end] = row;
  // Enter takes a throw that is the only move, and the usual answer takes the rest.
  const readLine = async (prompt) => answers.shift() ?? (prompt.includes('Enter') ? '' : usual);
  const { code, out } = await pubdice('play --seed 1', { locale, answers, readLine });
  expect(out).toMatch(/(Try again|Prøv igjen).*\n.*(will not do as a name|går ikke som navn)/);
  expect(out).not.toContain('\x1b');
  expect([code, out]).toEqual([0, expect.stringMatching(end)]);
});

test.each([[['quit']], [['horse', 'Q']], [['aces', 'Kari', 'avslutt']], [['aces', 'Kari']]])(
  'a person can leave after %j',
  async (answers) => {
    const { code, out, err } = await pubdice('play', { answers: [...answers] });
    expect([code, err]).toEqual([0, '']);
    expect(out).not.toContain('●');
  },
);

test('a wrong flag is refused before any question', async () => {
  const asked = await pubdice('play horse --aces none', { answers: [] });
  expect(asked).toMatchObject({ code: 2, prompts: [] });
});

describe('the table', () => {
  test.each([
    ['horse', [''], 'Player, Robo and Chip'],
    ['horse', ['robo'], 'robo, Chip and Pixel'],
    ['horse --computers 1', ['Kari'], 'Kari and Robo'],
    ['horse --players 4', ['Kari'], 'Kari, Robo, Chip and Pixel'],
    ['horse --players Kari,Ola', [], 'Kari and Ola'],
    ['horse --players Kari,Ola --computers 1', [], 'Kari, Ola and Robo'],
    ['aces --players Kari,Ola', [], 'Kari, Ola and Robo'],
    ['bunco --players Kari', [], 'Kari, Robo, Chip and Pixel'],
  ])('for %s, %j, seats %s', async (line, answers, names) => {
    expect((await pubdice(`play ${line}`, { answers })).out).toContain(`. ${names} are playing.`);
  });

  test('asks each person, and no computer', async () => {
    const setting = { answers: ['', '', ''] };
    const { prompts } = await pubdice('play aces --players Kari,Ola --seed 1', setting);
    expect(prompts.map((prompt) => prompt.split(',')[0])).toEqual(['Kari', 'Ola', 'Kari', 'Ola']);
  });

  test.each([
    ['horse --players Kari,Ola --first ola', { players: ['Kari', 'Ola'], first: 1 }],
    ['horse --first 3 --no-kickers --lock-kept', { first: 2, kickers: false, lockKept: true }],
    ['--aces WILD --horses-to-win=1 horse', { aces: 'wild', horsesToWin: 1 }],
    ['aces --starting-dice 2,0,1', { startingDice: [2, 0, 1] }],
    ['farkle --target 500 --preset zilch --minimum 350', { minimum: 350, threeFarkles: 500 }],
    ['farkle --minimum 350 --preset zilch --target 500', { minimum: 350, threeFarkles: 500 }],
    ['farkle --target 500 --starting-scores -500,0,50', { startingScores: [-500, 0, 50] }],
    ['bunco --ghosts Dan,2', { ghosts: [1, 3] }],
    ['lcr --computers 9', { players: expect.arrayContaining(['Hana', 'Ada 2']) }],
    [
      'everest --players 2 --starting-sheets 1,0,0,0,0,0,0,0,0,0,0,0/0,2,0,0,0,0,0,0,0,0,0,0',
      {
        startingSheets: [
          { left: [1, ...Array(11).fill(0)] },
          { left: [0, 2, ...Array(10).fill(0)] },
        ],
      },
    ],
  ])('takes its options from %s', async (line, options) => {
    expect((await jsonOf(`play ${line} --level easy --seed 1`)).options).toMatchObject(options);
  });

  test.each(['easy', 'normal'])('has %s computers, and the dice of the seed', async (level) => {
    const options = { players: ['Ada', 'Ben', 'Cleo'] };
    const settings = { dice: seededDice('7'), bot: horseKit.bot(level) };
    const { record } = playGame(horseKit.game, options, settings);
    expect(await jsonOf(`play horse --seed 7 --level ${level}`)).toMatchObject(record);
  });

  test('shows the score whenever it changes, with the totals that are not 0', async () => {
    const options = { players: ['A', 'B', 'C'], startingDice: 1 };
    const out = narrated(acesKit, options, scriptedDice([6, 2, 1, 1, 1]), Array(4).fill('roll'));
    expect(out.match(/^Dice.*/gm)).toEqual([
      'Dice: A 1, B 0, C 2.',
      'Dice: A 1, B 0, C 0. In the centre: 2.',
      'Dice: A 0, B 0, C 0.',
    ]);
  });

  test('shows the roll-off, kept dice, and the score before the winner', async () => {
    const options = { players: ['Kari', 'Ola'], horsesToWin: 1 };
    const reroll = { type: 'roll', keep: [true, true, true, true, false] };
    const dice = scriptedDice([6, 1, 5, 5, 5, 5, 1, 2, 1, 2, 3, 4, 6]);
    const out = narrated(horseKit, options, dice, [
      'roll',
      'roll',
      'roll',
      reroll,
      'stand',
      'roll',
      'stand',
    ]);
    expect(out).toContain(`\n${drawDice([6])}\n`);
    expect(out).toContain(drawDice([5, 5, 5, 5, 2], [true, true, true, true, false]));
    expect(out.match(/^Horses.*/gm)).toHaveLength(1);
    expect(out).toMatch(/\nHorses: Kari 1, Ola 0\.\n\nKari wins the game\.\n$/);
  });
});

describe.each(kits.map((kit) => [kit.game.id, kit]))('%s', (id, kit) => {
  test('with no terminal is played to the end that its record has', async () => {
    const line = `play ${id} --seed 1 --level easy`;
    const { code, last } = await pubdice(line);
    const { outcome, state, lines } = referee.judge(await jsonOf(line));
    expect([code, outcome, state.turn]).toEqual([0, 'legal', null]);
    expect(last).toBe(lines.at(-1).text);
  });

  test.each(['en', 'nb'])('takes the moves that its prompts suggest, in %s', async (language) => {
    const options = { players: Math.max(3, kit.players.min) };
    const settings = { dice: seededDice(2), bot: kit.bot('easy'), maxActions: 6 };
    const { record } = playGame(kit.game, options, settings);
    for (let count = 0; count < record.actions.length; count++) {
      const sofar = { ...record, actions: record.actions.slice(0, count) };
      const { out } = await playAt(kit, sofar, [], language);
      // The third line is the game's summary, which may quote something too.
      for (const example of out
        .split('\n')
        .slice(3)
        .join()
        .match(/(?<=[“«]).*?(?=[”»])/g) ?? ['']) {
        const after = await playAt(kit, sofar, [example], language);
        expect(after.played, after.out).toHaveLength(1);
      }
    }
  });
});

describe('a turn of Horse', () => {
  const recordFrom = (rules, script) =>
    recordOf(horse, { players: 2, first: 0, ...rules }, script.split(' ').map(actionOf));
  const record = recordFrom({ horsesToWin: 1 }, '55213 --546 stand 62634');
  const { state } = replay(horse, record);
  const sixes = { type: 'roll', keep: [true, false, true, false, false] };
  const turn = (answers, at = record) => playAt(horseKit, at, answers);

  test.each([
    [['6 6'], sixes],
    [['keep 6,6'], sixes],
    [['', '666', '7', 'stnad', '66'], sixes],
    [['Roll'], { type: 'roll' }],
    [['23466'], { type: 'stand' }],
  ])('understands %j', async (answers, move) => {
    const { played } = await turn(answers);
    expect(played.map(({ type, keep }) => ({ type, keep }))).toEqual([move]);
    expect(answers).toEqual([]);
  });

  test('keeps the locked die of two alike, and says why it cannot be thrown', async () => {
    const locked = recordFrom({ lockKept: true }, '12346 6234-');
    const { played, out } = await turn(['roll', '6'], locked);
    expect(played[0].keep).toEqual([false, false, false, false, true]);
    expect(out).toMatch(/”\.\nPlayer 1 .*aside/);
  });

  test('shows the hand to beat, and gives a hint', async () => {
    const { out } = await turn(['hint']);
    expect(out).toMatch(/one pair \(sixes\)[^]*three of a kind \(fives\)/);
    // Three dice beat three fives with any 6 (91 ways), or as three of another kind (5): 96 of 216.
    expect(out).toMatch(/\n.*keep 6 6.* 44 ?%/);
  });

  test('answers unknown words with moves to try', async () => {
    expect((await turn(['stnad'])).out).toMatch(/\n“stnad” is not a move\. .*“stand”/);
  });

  test('shows the rules and the score on request', async () => {
    const { out } = await turn(['rules', 'score']);
    expect(out.split('Rule: horse.roll-limit')[1]).toContain(`\n${referee.status(state)}\n`);
  });
});
