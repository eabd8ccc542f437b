import { describe, expect, test } from 'vitest';
import { referee } from '../../src/index.js';
import { refusalOf } from '../support/values.js';
import { unfold } from './support.js';

const { judge, parseNotation } = referee;

const DUEL = 'Game: Horse⏎Players: Kari, Ola';
const EXTRA_ROLL = `${DUEL}⏎Kari: 44261⏎Kari: 44425⏎Ola: 55136⏎Ola: 55236⏎Ola: 55551`;
/** Kari's pair of aces loses to Ola's, unless aces are high or wild. */
const ACES_MATTER = 'Kari: 11234⏎Ola: 22345';

const verdictOn = (text: string, language = 'en') => referee.judge(unfold(text), { language });
const notesOn = (text: string) => verdictOn(text).notes.map(({ line, text }) => `${line} ${text}`);

describe('a roll that may be one too many', () => {
  test('opens the verdict with the doubt, both answers, and what to type', () => {
    expect(verdictOn(EXTRA_ROLL).text).toBe(
      'Line 7: This is read as Ola opening a new round, but it could be one roll too many. ' +
        'If it opens round 2, write “Round 2” above it, and the verdict is: ' +
        'No rule has been broken so far, and Ola is to play. Horses: Kari 1, Ola 0. ' +
        'If it is one more roll in the same turn, write “Ola: third roll 5 5 5 5 1” instead, and the verdict is: ' +
        'Line 7: Ola may not roll again: the leader set the roll limit at 2 rolls. See the rule “The roll limit”. ' +
        'The move does not count. Ola’s hand stands as 5 5 2 3 6, one pair (fives). ' +
        'Kari takes the horse with three of a kind (fours), and now has 1 horse. Ola is to play. Horses: Kari 1, Ola 0.',
    );
    expect(verdictOn(EXTRA_ROLL, 'nb').text).toMatch(
      /^Linje 7: .*«Runde 2».*«Ola: tredje kast 5 5 5 5 1»/,
    );
  });

  test('is no refusal, and the record has the reading that was taken', () => {
    expect(judge(unfold(EXTRA_ROLL))).toMatchObject({
      outcome: 'unsure',
      refused: null,
      state: { round: 2, rollsUsed: 1 },
    });
    expect(parseNotation(unfold(EXTRA_ROLL)).actions).toHaveLength(6);
    expect(verdictOn(EXTRA_ROLL).doubt.readings.map(({ label }) => label)).toEqual([
      'It opens round 2',
      'It is one more roll in the same turn',
    ]);
  });

  test.each([
    [`${EXTRA_ROLL}⏎Kari: 12345`, 'legal'],
    [`${EXTRA_ROLL}⏎Ola: keep 5 5 5 5, roll 5`, 'unsure'],
    [EXTRA_ROLL.replace('55236', '55236, stand'), 'legal'],
    [EXTRA_ROLL.replace('55551', 'first roll 55551'), 'legal'],
    [EXTRA_ROLL.replace('55551', '55551 in 2 rolls'), 'legal'],
    [EXTRA_ROLL.replace('55551', '55551 in 3 rolls'), 'unsure'],
    [EXTRA_ROLL.replace('⏎Ola: 55551', ', 55551'), 'broken'],
    [EXTRA_ROLL.replace('Kari: 44261', 'Round 1⏎Kari: 44261'), 'broken'],
  ])('what follows or is said of it can settle it %#', (text, outcome) => {
    expect(verdictOn(text).outcome).toBe(outcome);
  });
});

describe.each([
  [EXTRA_ROLL, 7, 'legal', 'broken'],
  [
    `${DUEL}⏎Kari: 12345⏎Ola: 66123⏎Ola: 12345⏎Kari: 66123⏎Kari: 22222 > 33333`,
    7,
    'legal',
    'broken',
  ],
  [`${DUEL}⏎Kari: 12346⏎Kari: 55123⏎Ola: 66612⏎Ola: 12345`, 6, 'legal', 'legal'],
  [`${DUEL}⏎Kari: 12346⏎Kari: 55123⏎Ola: 66612⏎Ola: 12345⏎Kari: 33333`, 6, 'legal', 'broken'],
  [`${DUEL}⏎aces are sometimes wild⏎${ACES_MATTER}`, 3, 'legal', 'legal'],
  [`Horse, Kari vs Ola, I think aces were high⏎${ACES_MATTER}`, 1, 'legal', 'legal'],
  [`${DUEL}⏎aces are not low⏎${ACES_MATTER}`, 3, 'legal', 'legal'],
  [
    `${DUEL}⏎everything is locked up⏎Kari: 66123⏎Kari: keep 6, roll 1234⏎Kari: 12345`,
    3,
    'legal',
    'broken',
  ],
  ['Aces⏎Kari, Ola, Per⏎we keep rolling as always⏎Kari: 12346⏎Kari: 346', 3, 'legal', 'broken'],
  ['Aces⏎Kari, Ola, Per⏎we keep rolling as always⏎Kari: 12346⏎Kari: 34', 3, 'broken', 'broken'],
  [`Horses to win 1⏎${DUEL}⏎${ACES_MATTER}⏎Ola: stand⏎Ola: 12345`, 1, 'legal', 'broken'],
  [`${DUEL}⏎Kari: 12345⏎## Round 2⏎Ola: 66123`, 4, 'legal', 'broken'],
  [
    `Game: Horse # kept dice are locked⏎Players: Kari, Ola⏎Kari: 66123⏎Kari: keep 6, roll 1234⏎Kari: 12345`,
    1,
    'legal',
    'broken',
  ],
  ['Children⏎Game: Aces⏎Players: A, B, C⏎A: 33333', 1, 'legal', 'broken'],
  [`Kari 1, Ola 1⏎${DUEL}⏎${ACES_MATTER}⏎Ola: stand⏎Ola: 12345`, 1, 'legal', 'broken'],
  [`Score 1-1⏎${DUEL}⏎${ACES_MATTER}⏎Ola: stand⏎Ola: 12345`, 1, 'legal', 'broken'],
  [`Ola starts⏎${DUEL}⏎${ACES_MATTER}`, 1, 'legal', 'broken'],
  ['Game: Horse⏎Players: Kari, Ola #2, Per⏎Kari: 66123', 2, 'legal', 'legal'],
  ['Game: Horse⏎Players: Kari, Ola # 2, Per⏎Kari: 66123', 2, 'legal', 'legal'],
  ['Horse⏎Kari 66123⏎Kair 66612⏎Ola 12345', 3, 'legal', 'legal'],
  [`${DUEL}⏎pairs count⏎${ACES_MATTER}`, 3, 'legal'],
  [`Best of 5⏎${DUEL}⏎${ACES_MATTER}`, 1, 'legal'],
  [`Horse⏎best of 3⏎${ACES_MATTER}`, 2, 'legal'],
  [`${DUEL}⏎maybe 1-0⏎${ACES_MATTER}`, 3, 'legal'],
  [`${DUEL}⏎aces wild (maybe)⏎${ACES_MATTER}`, 3, 'legal'],
  [`Horse (no picking up)⏎Kari, Ola⏎${ACES_MATTER}`, 1, 'legal'],
  [`Horse no roll limit⏎Kari, Ola⏎${ACES_MATTER}, 66666`, 1, 'broken'],
  ['Aces⏎Direction: right⏎Ann, Bob, Cy⏎Ann 33446⏎Cy 33446', 2, 'broken'],
  [`${DUEL}⏎sixes are special⏎${ACES_MATTER}`, 3, 'legal'],
  [`${DUEL}⏎four goes apiece⏎${ACES_MATTER}`, 3, 'legal'],
  [`${DUEL}⏎we may need five horses⏎${ACES_MATTER}`, 3, 'legal'],
  [`${DUEL}⏎about 5 horses⏎${ACES_MATTER}`, 3, 'legal'],
  [`Ola got 66621⏎${DUEL}⏎${ACES_MATTER}`, 1, 'legal'],
])('doubt %#', (text, line, ...outcomes) => {
  test.each(['en', 'nb'])('leads the verdict in %s, and each reading settles it', (language) => {
    const { outcome, refused, doubt, notes, text: told } = verdictOn(text, language);
    expect([outcome, refused, doubt.line]).toEqual(['unsure', null, line]);
    expect(told).toMatch(new RegExp(`^\\w+ ${line}: `));
    expect(told.split(': ').slice(1).join(': ').startsWith(doubt.text)).toBe(true);
    expect(notes.filter((note) => note.text === doubt.text)).toEqual([{ line, text: doubt.text }]);

    const settled = doubt.readings.map(({ notation }) => referee.judge(notation, { language }));
    expect(settled.map((verdict) => verdict.outcome)).toEqual(outcomes);
    const withoutLine = (answer) => answer.replace(/^\w+ \d+: /, '');
    expect(settled.map((verdict) => withoutLine(verdict.text))).toEqual(
      doubt.readings.map(({ answer }) => withoutLine(answer)),
    );
    for (const { answer } of doubt.readings) expect(told).toContain(answer);
  });
});

test.each([
  [
    `${DUEL}⏎aces are sometimes high⏎${ACES_MATTER}`,
    '“aces are sometimes high” is not understood, and may be a house rule. If it changes nothing, delete “aces are sometimes high”,',
    'If it means “Aces: high”, write “Aces: high” instead,',
  ],
  [
    `${DUEL}⏎Kari: 12345⏎## Round 2⏎Ola: 66123`,
    '“Round 2” is written as a title or comment, but may be meant to count. If it changes nothing, delete “Round 2”,',
    'If it means “Round 2”, write “Round 2” instead,',
  ],
  [
    'Game: Horse⏎Players: Kari, Ola #2, Per',
    '“#2, Per” is read as a comment',
    'If the players are Kari and Ola, write “Players: Kari, Ola” instead',
    'write “Players: Kari, "Ola #2", Per” instead',
  ],
  [
    'Horse⏎Kari 66123⏎Kair 66612⏎Ola 12345',
    '“Kair” is read as another player, but may be a slip for Kari.',
    'write “Players: Kari, Kair, Ola” just above the first throw',
    'write “Kari 66612” instead',
  ],
  [
    `${DUEL}⏎Kari: 12346⏎Kari: 55123⏎Ola: 66612⏎Ola: 12345`,
    'Ola throwing away the best hand',
    '“Ola: second roll 1 2 3 4 5”',
    'If it opens round 2, write “Ola: first roll 1 2 3 4 5” instead',
  ],
])('a doubt says what to type %#', (text, ...parts) => {
  for (const part of parts) expect(verdictOn(text).text).toContain(part);
});

test('a title or comment that would fault a legal text is passed over', () => {
  const text = unfold(`Horses to win 1⏎${DUEL}⏎${ACES_MATTER}⏎Ola: stand⏎Ola: 12345`);
  expect(parseNotation(text).options.horsesToWin).toBe(2);
  expect(parseNotation(unfold(`Horses to win 3⏎${DUEL}⏎${ACES_MATTER}`)).options.horsesToWin).toBe(
    3,
  );
  expect(judge(unfold('Game: Horse⏎Players: Kari, Ola #2, Per')).state.players).toEqual([
    'Kari',
    'Ola',
  ]);
});

test('a fault that no reading mends stays a fault', () => {
  const fault = 'Kari: 23456⏎Kari: 1234';
  for (const header of [`Horses to win 1⏎${DUEL}`, `${DUEL}⏎aces are cool`]) {
    expect(verdictOn(`${header}⏎${fault}`)).toMatchObject({ outcome: 'broken', doubt: null });
  }
  expect(verdictOn(`${DUEL}⏎aces are cool⏎${ACES_MATTER}⏎???x`).outcome).toBe('unreadable');
  const bothWays = 'Aces⏎Kari, Ola, Per⏎we keep rolling as always⏎Kari: 12346⏎Kari: 34';
  expect(refusalOf(() => parseNotation(unfold(bothWays))).code).toBe('out-of-turn');
});

test('past four doubts that change nothing, the next is taken to matter', () => {
  const doubting = (count) =>
    verdictOn(`${DUEL}⏎${'ties are boring⏎'.repeat(count)}${ACES_MATTER}`);
  expect([doubting(4).outcome, doubting(5).doubt.line]).toEqual(['legal', 7]);
});

describe('what cannot change the verdict is only noted', () => {
  test.each([
    [
      `${DUEL}⏎aces are cool⏎Kari: 66234⏎Ola: 22345`,
      ['3 “aces are cool” is not understood, and may be a house rule.'],
    ],
    [
      `${DUEL}⏎Aces: low⏎aces are cool⏎${ACES_MATTER}`,
      ['4 “aces are cool” is passed over, and changes no rule.'],
    ],
    [
      'Game: Horse⏎Date: 2026-12-25⏎Players: Kari, Ola',
      ['2 “Date: 2026-12-25” is passed over, and changes no rule.'],
    ],
    [
      `${DUEL}⏎Weather: rain⏎Friday at the lake`,
      [
        '3 “Weather: rain” is passed over, and changes no rule.',
        '4 “Friday at the lake” is passed over, and changes no rule.',
      ],
    ],
    [
      'Horse, Kari vs Ola. Granny watches',
      ['1 “Granny watches” is passed over, and changes no rule.'],
    ],
    [`Friday dice⏎Welcome to the lake⏎${DUEL}`, []],
    ['Big Horse match⏎Kari, Ola', []],
    [
      `Horse⏎${ACES_MATTER}`,
      ['2 No players are listed, so they are taken to be Kari and Ola, sitting in that order.'],
    ],
    [
      `${DUEL}⏎Round 3`,
      [
        expect.stringMatching(
          /^3 The text begins in round 3 with no score, so the horses count from nothing/,
        ),
      ],
    ],
    [`${DUEL}⏎Score: 0 0⏎Round 3`, []],
    [`${DUEL}⏎Round 1`, []],
  ])('%s', (text, notes) => {
    expect(verdictOn(text)).toMatchObject({ outcome: 'legal', doubt: null });
    expect(notesOn(text)).toEqual(notes);
  });
});
