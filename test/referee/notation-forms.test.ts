import { describe, expect, test } from 'vitest';
import { referee } from '../../src/index.js';
import { acesTrio, duel, jot } from './support.js';

const { judge, parseNotation } = referee;

const CLEAN = `Game: Horse
Players: Kari, Åse Marie, Bjørn
Aces: wild
Horses to win: 1

Round 1
Kari: 3 3 5 1 2
Kari: keep 3 3 1, roll 3 6
Kari: stand
Åse Marie: 6 6 2 4 5
Åse Marie: keep 6 6, roll 6 2 2
Bjørn: 1 2 3 4 5
Bjørn: 4 4 4 1 1
`;

const replacing =
  (pattern, replacement) =>
  (text: string): string =>
    text.replaceAll(pattern, replacement);

test('the clean text reads as it is written', () => {
  const [T, F] = [true, false];
  expect(parseNotation(CLEAN)).toEqual({
    game: 'horse',
    format: 1,
    options: {
      ...{ players: ['Kari', 'Åse Marie', 'Bjørn'], aces: 'wild', horsesToWin: 1, first: 0 },
      ...{ kickers: true, lockKept: false, ties: 'playoff', playUntil: 'winner' },
      ...{
        needsAce: false,
        largestGroup: false,
        straights: false,
        maxRolls: 3,
        leaderSetsLimit: true,
      },
    },
    actions: [
      { type: 'roll', seat: 0, faces: [3, 3, 5, 1, 2] },
      { type: 'roll', seat: 0, keep: [T, T, F, T, F], faces: [3, 6] },
      { type: 'stand', seat: 0 },
      { type: 'roll', seat: 1, faces: [6, 6, 2, 4, 5] },
      { type: 'roll', seat: 1, keep: [T, T, F, F, F], faces: [6, 2, 2] },
      { type: 'roll', seat: 2, faces: [1, 2, 3, 4, 5] },
      { type: 'roll', seat: 2, faces: [4, 4, 4, 1, 1] },
    ],
  });
});

const inPlay = (change) => (text) => text.replace(/Round[^]*/, change);

test.each(
  Object.entries({
    'a byte-order mark': (text) => `\ufeff${text}`,
    'Windows line endings': replacing('\n', '\r\n'),
    'old Mac line endings': replacing('\n', '\r'),
    'Unicode line endings': replacing('\n', '\u2028'),
    'no last line ending': (text) => text.trimEnd(),
    tabs: replacing(' ', '\t'),
    'no-break spaces': replacing(' ', '\u00a0'),
    'doubled spaces': replacing(' ', '  '),
    'spaces round each line and colon': replacing(/^|:|$/gm, ' $& '),
    'no space after a colon or comma': replacing(/([:,]) /g, '$1'),
    'direction marks from a chat app': replacing(/^/gm, '\u200e'),
    'blank lines': replacing('\n', '\n \n\n'),
    comments: replacing('\n', ' # Round 2: "a comment, with 6 6\n'),
    'a title': (text) => `Friday at the cabin\nGame 2: the rematch\nTime: 20:15\n${text}`,
    'the header in another order': (text) => text.replace(/(Game.*\n)([^]*1\n)\n/, '$2$1'),
    semicolons: replacing(',', ';'),
    'a trailing comma': replacing('Bjørn\n', 'Bjørn,\n'),
    'names in another case': inPlay((play) => play.toUpperCase()),
    'names in another Unicode form': inPlay((play) => play.normalize('NFD')),
    'quoted names': replacing(/Kari|Åse Marie/g, '"$&"'),
    'commas between faces': replacing(/(?<=\d) (?=\d)/g, ','),
    'hyphens between faces': replacing(/(?<=\d) (?=\d)/g, '-'),
    'dashes between faces': replacing(/(?<=\d) (?=\d)/g, ' – '),
    'nothing between faces': replacing(/(?<=\d) (?=\d)/g, ''),
    'die symbols': (text) =>
      text.replace(
        /Kari:[^]*/,
        replacing(/(\d) ?/g, (_, face) => ' ⚀⚁⚂⚃⚄⚅'[face]),
      ),
    'die symbols as emoji': replacing('3 3 5', '⚂\ufe0f⚂\ufe0f⚄\ufe0f'),
    'kept faces in another order': replacing('keep 3 3 1', 'keep 1 3 3'),
    'no comma before roll': replacing(', roll', ' roll'),
    'roll before bare faces': replacing(/: (?=\d \d)/g, ': roll '),
    'full stops': inPlay((play) => play.replaceAll('\n', '.\n')),
    'the verbs of a story': (text) =>
      text.replace(/keep|stand/g, '$&s').replaceAll(', roll', ' and rolls'),
    'the verbs of a Norwegian story': (text) =>
      text
        .replaceAll('keep', 'beholder')
        .replaceAll(', roll', ' og slår')
        .replace('\nKari: stand', ' og står'),
    'the past tense': (text) =>
      text.replaceAll('keep', 'kept').replaceAll('roll', 'threw').replace('stand', 'stood'),
    'the Norwegian past tense': (text) =>
      text.replaceAll('keep', 'sparte').replaceAll('roll', 'slo').replace('stand', 'sto'),
    'an exclamation mark': replacing('stand', 'Stand!'),
    'First to': replacing('Horses to win', 'First to'),
    'Først til': replacing('Horses to win', 'Først til'),
    'full stops after settings': replacing(/wild|win: 1/g, '$&.'),
    'an implied stand': replacing('Kari: stand\n', ''),
    'a stand on the line of the roll': replacing('\nKari: stand', ', stand'),
    'a stand after the last allowed roll': replacing(/(.+): (keep 6.*|4 4 4.*)/g, '$&\n$1: stand'),
    'no Round line': replacing('Round 1\n', ''),
    'a Round line with no number': replacing('Round 1', 'Round'),
    'a Round line with a colon': replacing('Round 1', 'round 1:'),
    'a Round line after the end': (text) => `${text}Round 2`,
    'First, spelt out': replacing('Aces', 'First: kari\nAces'),
    'the option as it is in code': replacing('Horses to win', 'horsesToWin'),
    'the option with hyphens': replacing('Horses to win', 'HORSES-TO-WIN'),
    'mixed languages': (text) =>
      text.replace('Aces: wild', 'Ess: vill').replace('keep', 'behold').replace('stand', 'STÅ'),
  }),
)('%s gives the same record and verdict', (_, change) => {
  const text = change(CLEAN);
  expect(text).not.toBe(CLEAN);
  expect(parseNotation(text)).toEqual(parseNotation(CLEAN));
  expect(judge(text).text).toBe(judge(CLEAN).text);
});

test.each([
  [acesTrio, 'startingDice', 3, 'Starting dice: 3', 'Dice: 3', 'Terninger: 3'],
  [acesTrio, 'startingDice', 10, 'Dice: 10'],
  [acesTrio, 'startingDice', [10, 1, 0], 'Dice: 10 1 0', 'Dice: 10, 1, 0', 'Dice: 10-1-0'],
  [acesTrio, 'keepRolling', true, 'Keep rolling: yes', 'keepRolling: true', 'Kast videre: ja'],
  [acesTrio, 'ending', 'last-ace-wins', 'Ending: last ace wins', 'Slutt: siste ess vinner'],
  [acesTrio, 'ending', 'last-ace-loses', 'Ending: Last-Ace-Loses', 'Slutt: siste ess taper'],
  [acesTrio, 'ending', 'last-die-loses', 'Ending: last die loses', 'Slutt: siste terning taper'],
  [acesTrio, 'first', 2, 'First: Per', 'Først: "per"'],
  [duel, 'first', null, 'First: null', 'First: roll-off'],
  [duel, 'horsesToWin', 3, 'Horses to win: 3', 'Horses: 3', 'Hester: 3'],
  [duel, 'kickers', false, 'Kickers: no', 'kickers: false', 'Sideterninger: nei'],
  [duel, 'lockKept', true, 'Lock kept: yes', 'Lås terninger: ja', 'La\u030as terninger: ja'],
  [duel, 'aces', 'low', 'Aces: low', 'Ess: lav', 'Ess: lavt'],
  [duel, 'aces', 'high', 'Aces: high', 'Ess: HØY', 'Ess: høyt'],
  [duel, 'aces', 'wild', 'Ess: joker', 'Ess: vill'],
  [duel, 'ties', 'playoff', 'Ties: play-off', 'Uavgjort: omspill'],
  [duel, 'ties', 'earliest', 'Ties: earliest', 'Uavgjort: førstemann'],
  [duel, 'ties', 'no-horse', 'Ties: no horse', 'Uavgjort: ingen hest'],
  [duel, 'playUntil', 'winner', 'Play until: winner', 'Spill til: vinner'],
  [duel, 'playUntil', 'buyer', 'Play until: buyer', 'Spill til: spanderer'],
])('the setting %# is read in each spelling', (table, option, value, ...lines) => {
  for (const line of lines) expect(parseNotation(table(line)).options[option]).toEqual(value);
});

describe('who starts', () => {
  test.each([
    [acesTrio('Ola: 3 3 3 3 3'), 1],
    [acesTrio(''), 0],
    [duel('Ola: 1 2 3 4 5'), 1],
    [duel('Kari: 4'), null],
    [duel('Round 1 / Kari: 4 / Ola: 5 / Ola: 1 2 3 4 5'), null],
    [duel('Kari: 4 / Ola: 5 / Round 1 / Ola: 1 2 3 4 5'), null],
    [duel(''), null],
  ])('follows from the first line %#', (text, first) => {
    expect(parseNotation(text).options.first).toBe(first);
  });
});

test('a count of players gives names that either language can call', () => {
  const record = parseNotation(jot('Spill: Hest / Spillere: 2 / Spiller 1: 4 / player 2: 5'));
  expect(record.actions.map(({ seat }) => seat)).toEqual([0, 1]);
});

test('keep matches the dice already kept first, then the leftmost', () => {
  const text = duel(
    'Lock kept: yes / Kari: 1 2 3 6 4 / Kari: keep 6, roll 6 6 2 6 / Kari: keep 6 6, roll 1 1 1',
  );
  expect(parseNotation(text).actions.at(-1).keep).toEqual([true, false, false, true, false]);
});

test('a stand is implied by a Round line, but not by the end of the text', () => {
  const play = 'Round 1 / Kari: 12345 / Kari: 12345 / Ola: 66123';
  expect(judge(duel(play)).state).toMatchObject({ turn: 1, rollsUsed: 1, horses: [0, 0] });
  expect(judge(duel(`${play} / Round 2`)).state).toMatchObject({ round: 2, horses: [0, 1] });
});

test('a play-off needs no Round line', () => {
  const text = duel('Round 1 / Kari: 66123 / Ola: 66123 / Kari: 12345 / Ola: 22345');
  expect(judge(text)).toMatchObject({ refused: null, notes: [], state: { horses: [0, 1] } });
});

test('Round lines in Aces are only headings', () => {
  expect(
    parseNotation(acesTrio('Round 1 / Kari: 33333 / Runde 2 / Ola: kast 33333')).actions,
  ).toHaveLength(2);
});
