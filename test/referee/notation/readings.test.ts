// The texts that a doubt offers in place of the one that was written. A ` / ` is a line break.
import { expect, test } from 'vitest';
import { referee } from '../../../src/index.js';

const DUEL = 'Game: Horse / Players: Kari, Ola';
const THROW = 'Kari: 66621';

const verdictOn = (text: string) => referee.judge(text.replaceAll(' / ', '\n'));

test.each([
  ['Ola starts', 'First: Ola'],
  ['Ola starts, aces wild, who buys', 'First: Ola, Aces: wild, Rules: who buys'],
  ['Ola leads 2-1', 'Score: 2-1 to Ola'],
  ['score 0 2', 'Score: 0 2'],
  ['Kari 0, Ola 2', 'Score: Kari 0, Ola 2'],
  ['Ola starts, next round', 'First: Ola, Round'],
])('the title “%s” would fault the game, and may mean “%s”', (title, meant) => {
  const { doubt, text } = verdictOn(`${title} / ${DUEL} / ${THROW}`);
  expect(doubt.readings.map(({ label }) => label)).toEqual([
    'It changes nothing',
    `It means “${meant}”`,
  ]);
  expect(text).toContain(`delete “${title}”`);
  expect(text).toContain(`write “${meant}” just above the first throw`);
});

test.each([
  [
    `Ola starts / ${DUEL} / ${THROW}`,
    [1, ` / ${DUEL} / ${THROW}`, ` / Game: Horse / First: Ola / Players: Kari, Ola / ${THROW}`],
    'If it changes nothing, delete “Ola starts”',
  ],
  [
    `${DUEL} # Ola starts / ${THROW}`,
    [2, `${DUEL} / ${THROW}`, `${DUEL} / First: Ola / ${THROW}`],
    'write “First: Ola” instead',
  ],
  [
    `${DUEL} / # aces wild / ${THROW} / # Round 5 / Ola: 55123 / # Round 6`,
    [
      5,
      `${DUEL} /  / ${THROW} /  / Ola: 55123 / `,
      `${DUEL} / Aces: wild / ${THROW} / Round 5 / Ola: 55123 / Round 6`,
    ],
    'write “Round 5” instead',
  ],
  [
    `${DUEL} / hello, aces are odd, bye / Kari: 11234 / Ola: 22345`,
    [
      3,
      `${DUEL} / , ,  / Kari: 11234 / Ola: 22345`,
      `${DUEL} / , ,  / Aces: high / Kari: 11234 / Ola: 22345`,
    ],
    /delete “hello, aces are odd, bye”.*write “Aces: high” instead/,
  ],
  [
    'Game: Horse / Players: Kari, Ola #2, "Per"',
    [2, DUEL, 'Game: Horse / Players: Kari, "Ola #2", Per'],
    'write “Players: Kari, Ola” instead',
  ],
  [
    `Horse / ${THROW} / Karl: 55123`,
    [3, `Horse / Players: Kari, Karl / ${THROW} / Karl: 55123`, `Horse / ${THROW} / Kari: 55123`],
    /write “Players: Kari, Karl” just above the first throw.*write “Kari: 55123” instead/,
  ],
])('%s is in doubt, and each reading is written out', (text, expected, advice) => {
  const { doubt, text: said } = verdictOn(text);
  const texts = doubt.readings.map(({ notation }) => notation.replaceAll('\n', ' / '));
  expect([doubt.line, ...texts]).toEqual(expected);
  expect(said).toMatch(advice);
});

test('a name that is used twice is no slip, however like another it is', () => {
  const text = 'Horse / Kari: 66621 / Kari: 66631 / Karl: 55123 / Karl: 55124';
  expect(verdictOn(text)).toMatchObject({ outcome: 'legal', doubt: null });
});

test('a broken rule is in doubt if another reading breaks a different one', () => {
  // Aces decide who takes the horse, which is told with the fault.
  const { outcome, doubt } = verdictOn(
    `${DUEL} / aces are odd / Kari: 11234 / Ola: 22345 / Ola: 123456`,
  );
  expect(outcome).toBe('unsure');
  expect(doubt.readings.map(({ label }) => label)).toEqual([
    'It changes nothing',
    'It means “Aces: high”',
  ]);
});

test.each([
  [4, 'legal'],
  [5, 'unsure'],
])('with %i doubts that change nothing, the verdict is %s', (count, outcome) => {
  expect(verdictOn(`${DUEL} / ${'odd ties / '.repeat(count)}${THROW}`).outcome).toBe(outcome);
});

test.each([
  ['Kari: 6662', 'broken'],
  ['Kari: 66621 / eh?', 'unreadable'],
  ['Kari: 11234 / Ola: 22345 / eh?', 'unreadable'],
])('a fault that no reading changes is sure: %s', (play, outcome) => {
  expect(verdictOn(`${DUEL} / aces are odd / ${play}`).outcome).toBe(outcome);
});

test.each([
  [4, 'unsure'],
  [5, 'broken'],
])(
  'after %i doubts that leave a fault as it is, one that moves it makes it %s',
  (count, outcome) => {
    const text = `${DUEL} / ${'odd ties / '.repeat(count)}aces are odd / Kari: 11234 / Ola: 22345 / Ola: 123456`;
    expect(verdictOn(text).outcome).toBe(outcome);
  },
);

test.each([
  ['a comment in the list of players', 'Game: Horse / Players: Kari, Ola #2'],
  ['a comment that would fault the game', `${DUEL} / # Round 4 / ${THROW} / # Round 9`],
])('%s is in doubt, even if both readings end alike', (_, text) => {
  expect(verdictOn(text).outcome).toBe('unsure');
});

test('an unreadable line is sure, even below what may be a house rule', () => {
  expect(verdictOn(`${DUEL} / loser sings / ${THROW} / eh?`).outcome).toBe('unreadable');
});

test('words beside a preset may take it back', () => {
  const { doubt } = verdictOn(`${DUEL} / who buys, maybe, perhaps / ${THROW}`);
  expect(doubt.text).toBe('“maybe, perhaps” is not understood, and may be a house rule.');
});

test('words that may be a house rule are never offered as the usual rule', () => {
  const { doubt } = verdictOn(`${DUEL} / aces never odd / ${THROW}`);
  expect(doubt.readings.map(({ label }) => label)).toEqual([
    'It changes nothing',
    'It means “Aces: high”',
  ]);
});

test('of several comments that count, the doubt is about the last above the fault', () => {
  const text = `${DUEL} / # aces wild / # no kickers / # Ola starts / ${THROW}`;
  expect(verdictOn(text).doubt.line).toBe(5);
});

test('a title that would fault the game is written out with all the others', () => {
  const text = `# / Ola starts / aces wild / ${DUEL} / ${THROW}`;
  expect(verdictOn(text).doubt.readings[1].notation).toContain(
    'Game: Horse\nFirst: Ola\nAces: wild',
  );
});
