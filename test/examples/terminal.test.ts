import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { askHorseMove } from '../../docs/examples/terminal/horse-turn.js';
import { judgeFile } from '../../docs/examples/terminal/judge-file.js';
import { drawDice } from '../../docs/examples/terminal/pips.js';
import { playWithPerson } from '../../docs/examples/terminal/play.js';
import { seededDice } from '../../src/index.js';
import { playHorse } from '../support/table.js';

const folder = mkdtempSync(join(tmpdir(), 'dicecup-terminal-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** A person who gives these answers, and then `usual` to every question. */
function personAt(language, answers, usual?) {
  const printed = [];
  const readLine = async () => answers.shift() ?? usual ?? Promise.reject(new Error('No answer.'));
  return { language, printed, print: (text) => printed.push(text), readLine };
}

test('each face is drawn with its pips, in rows that fit 80 columns', () => {
  for (const face of [1, 2, 3, 4, 5, 6]) expect(drawDice([face]).match(/●/g)).toHaveLength(face);
  const widths = drawDice(Array(9).fill(6))
    .split('\n')
    .map(({ length }) => length);
  expect(widths).toEqual([...Array(5).fill(79), ...Array(5).fill(9)]);
});

test.each([
  ['en', ['3', '1', 'robo', 'Kari'], '', /throws the last aces?( at once)?, and wins/],
  ['en', ['poker', 'HORSE', '', 'Kari'], 'stand', /wins the game/],
  ['nb', ['', 'hest', '\x1b[2J', 'Åse'], 'kast', /vinner spillet/],
])(
  'in %s, wrong answers are asked again, and the game ends %#',
  async (language, answers, usual, end) => {
    const person = personAt(language, answers, usual);
    await playWithPerson(person, seededDice(1));
    expect(person.printed[0]).toMatch(/Try again|Prøv igjen/);
    expect(person.printed[1]).toMatch(
      /Two players are called|will not do as a name|går ikke som navn/,
    );
    expect(person.printed.join('')).not.toContain('\x1b');
    expect(person.printed.at(-1)).toMatch(end);
  },
);

describe('a turn of Horse', () => {
  const { state } = playHorse({ players: 2 }, '55213 --546 stand 62634');
  const sixes = { type: 'roll', keep: [true, false, true, false, false] };

  test.each([
    [['6 6'], sixes],
    [['keep 6,6'], sixes],
    [['', '666', '7', 'stnad', '66'], sixes],
    [['Roll'], { type: 'roll' }],
    [['23466'], { type: 'stand' }],
  ])('understands %j', async (answers, move) => {
    expect(await askHorseMove(state, personAt('en', answers))).toEqual(move);
    expect(answers).toEqual([]);
  });

  test('shows the hand to beat, and gives a hint', async () => {
    const person = personAt('en', ['hint', 'stand']);
    await askHorseMove(state, person);
    // Three dice beat three fives with any 6 (91 ways), or as three of another kind (5): 96 of 216.
    expect(person.printed).toEqual([
      'Roll 1 of 2: one pair (sixes).',
      'To beat: three of a kind (fives).',
      'Best: keep 6 6. You then take this horse 44 % of the time.',
    ]);
  });
});

describe('a file', () => {
  const text = 'Spill: Hest\r\nSpillere: Åse, O’Bjørn\r\nÅse: 1–2–3–4–5 # …osv\r\nÅse: stå\r\n';
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  const ansi = text.replaceAll('’', '\x92').replaceAll('–', '\x96').replaceAll('…', '\x85');
  const record = JSON.parse(readFileSync('test/fixtures/notation/jotted.json', 'utf8'));

  function verdictOn(bytes, language = 'en') {
    writeFileSync(join(folder, 'game'), bytes);
    const screen = personAt(language, []);
    return [judgeFile(join(folder, 'game'), screen), screen.printed.at(-1)];
  }

  test.each([
    ['UTF-8', text],
    ['UTF-8 with a mark', `\ufeff${text}`],
    ['UTF-16 LE', utf16],
    ['UTF-16 BE', Buffer.from(utf16).swap16()],
    ['Windows-1252', Buffer.from(ansi, 'latin1')],
  ])('in %s is read', (_, bytes) => {
    expect(verdictOn(bytes)).toEqual([
      0,
      expect.stringContaining('O’Bjørn is to play. Horses: Åse 0'),
    ]);
  });

  test('may hold a record', () => {
    expect(verdictOn(`\ufeff${JSON.stringify(record, null, 2)}`)).toEqual([
      0,
      'Every action is by the rules.',
    ]);
    const actions = [...record.actions, record.actions.at(-1)];
    expect(verdictOn(JSON.stringify({ ...record, actions }), 'nb')).toEqual([
      1,
      expect.stringMatching(/^Trekk 8: Bjørn kan ikke kaste igjen.*horse\.roll-limit/),
    ]);
  });

  test.each([
    ['', /Name the game/],
    ['{"game": "horse",', /not valid JSON/],
    [`// Friday\n${JSON.stringify(record)}`, /not valid JSON/],
    ['{"game": "yatzy", "format": 1}', /“game” is wrong/],
    [Buffer.from([0x89, 0x50, 0, 0x1b, 0xff]), /Name the game/],
  ])('that is no game is refused %#', (bytes, cause) => {
    expect(verdictOn(bytes)).toEqual([1, expect.stringMatching(cause)]);
  });
});

describe('npm start', () => {
  const start = (...args) =>
    spawnSync('npm', ['start', '--silent', '--prefix', process.cwd(), '--', ...args], {
      cwd: folder,
      encoding: 'utf8',
    });

  test('with no terminal shows a game of each', () => {
    const { status, stdout } = start();
    expect(stdout).toMatch(/== Aces ==[^]*●[^]*and wins\.[^]*== Horse ==[^]*wins the game\.\n$/);
    expect(status).toBe(0);
  });

  test('judges a file from where it is called, and fails for an illegal game', () => {
    writeFileSync(join(folder, 'late.txt'), 'Game: Aces\nPlayers: 3\nPlayer 1: 1 2');
    expect(start('--language', 'nb', 'late.txt')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^Linje 3/),
    });
  });

  test.each([
    ['missing.txt', /^Cannot read .*: there is no such file/],
    ['.', /^Cannot read .*: it is a folder/],
    ['a.txt b.txt', /^Give one file at a time\.\s+Usage/],
    ['--language=sv', /^There is no such language\.\s+Usage/],
    ['--colour', /^An option is unknown.*\s+Usage/],
  ])('%s is a misuse', (line, cause) => {
    const { status, stdout, stderr } = start(...line.split(' '));
    expect([status, stdout + stderr]).toEqual([2, expect.stringMatching(cause)]);
  });
});
