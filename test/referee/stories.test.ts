// Quarrels that are told as a story: who sits where, who is spoken of, and how the game stood.
import { expect, test } from 'vitest';
import { bunco, horse, referee } from '../../src/index.js';
import { unfold } from './support.js';

/** The firm verdict on a text, or else on the first reading that it offers. */
function confirmed(text: string) {
  const verdict = referee.judge(unfold(text));
  return verdict.doubt ? referee.judge(verdict.doubt.readings[0].notation) : verdict;
}

test.each([
  [
    "Aces. Chen is on Moira's right and Des on her left. Moira rolled 2 2 5 3 4",
    { players: ['Moira', 'Des', 'Chen'], dice: [2, 7, 6] },
  ],
  [
    'Aces. Bo (right), Cy (left) and me. I rolled 2 2 5 3 4',
    { players: ['me', 'Cy', 'Bo'], dice: [2, 7, 6] },
  ],
  ['Left Right Center with Ann, Bo and Cy. Ann: L L R', { game: 'lcr', chips: [0, 5, 4] }],
  ['Horse, me (Curt) vs Dee. I rolled 66621. Dee 55432', { players: ['Curt', 'Dee'] }],
  ['Horse. Ann and Bo, first to 3, 1-1. Ann 66621', { horses: [1, 1] }],
  [
    'Aces with Ann, Bo and Cy. Ann rolled 2 3 3 4 6 and passed one to Bo, who rolled 1 3 3 4 4 6',
    { dice: [4, 5, 5] },
  ],
  [
    'Horse. Ann 66621. Bo took the cup from Ann and rolled 55432',
    { players: ['Ann', 'Bo'], horses: [1, 0] },
  ],
  ['Aces with Ann, Bo and Cy. Bo has the last die and rolls a 2', { dice: [0, 0, 1] }],
])('%s', (text, state) => {
  expect(confirmed(text)).toMatchObject({ outcome: 'legal', state });
});

test.each([
  [
    'Horse. Ann vs Bo. Ann',
    ['stood on', 'stopped at', 'settled for', 'stands,', 'stuck on one roll with'],
    ['66655', 'three sixes and two fives', 'two sixes, a six and two fives'],
    '66655, stand',
  ],
  [
    'Hest. Ann mot Bo. Ann',
    ['sto på', 'ga seg med'],
    ['tre seksere og to femmere'],
    '66655, stand',
  ],
  [
    'Farkle. Ann vs Bo. Ann',
    ['banked with', 'banked 600 off', 'banked the sixes from', 'banked 6 6 6 out of'],
    ['6 6 6 2 3 4', 'three sixes, a two, a three and a four'],
    '666234, keep 666, bank',
  ],
  ['Farkle. Ann mot Bo. Ann', ['stoppet på 600 med'], ['666234'], '666234, keep 666, bank'],
])('a throw that is told after its move comes before it: %s', (header, moves, throws, plain) => {
  const { lines, state } = confirmed(`${header} ${plain}`);
  expect(lines.length).toBeGreaterThan(1);
  for (const text of moves.flatMap((move) => throws.map((dice) => `${header} ${move} ${dice}.`)))
    expect(confirmed(text), text).toMatchObject({ outcome: 'legal', state });
});

test.each([
  'Horse. Ann vs Bo. Ann held two sixes out of 66421 and rolled 6 3 3',
  'Horse. Ann vs Bo. Ann rolled 66421 and threw back the 4 2 1: a six and two threes',
])('%s', (text) => {
  expect(confirmed(text)).toMatchObject({ outcome: 'legal', state: { faces: [6, 6, 6, 3, 3] } });
});

test('whoever wins the roll-off can stand on a throw that is told last', () => {
  const text = 'Hest. Startkast: Amund 2, Berit 3. Berit sto på 6 6 4 2 1, Amund fikk 5 5 6 4 3.';
  expect(confirmed(text)).toMatchObject({ outcome: 'legal', state: { horses: [0, 1] } });
});

test('in "vi spiller 10 000", nobody is player 10 000', () => {
  const { state } = confirmed('Farkle. Vi spiller 10 000. Tone 555124, stopp. Espen 223466');
  expect(state.players).toEqual(['Tone', 'Espen']);
});

test('"all but" keeps the other dice', () => {
  const { actions } = referee.parseNotation(
    'Horse. Ann 66621, kept all but the 2 and rolled a 6. Bo 55432',
  );
  expect(actions[1]).toMatchObject({ keep: [true, true, true, false, true], faces: [6] });
});

test('in a quotation, "I" is whoever is quoted', () => {
  expect(confirmed('Horse. Ann 66621. Bo 55432. Ann says "I win"').outcome).toBe('legal');
  expect(confirmed('Horse. Ann 66621. Bo 55432. Bo says "I win"').outcome).toBe('mistaken');
});

test('a bare bank with hot dice that must be thrown breaks that rule', () => {
  const { refused } = confirmed('Farkle. Hot dice: forced. Ann vs Bo. Ann 111555 and banked');
  expect(refused.refusal.rule).toBe('farkle.hot-dice');
});

test("readMove reads a line of Bunco's score sheet", () => {
  const players = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
  const state = bunco.start({ players, totals: true });
  expect(referee.readMove(state, 'Table 2: Flo and Hal won, bunco Gus')).toMatchObject({
    type: 'result',
    table: 1,
    winners: 1,
    buncos: [6],
  });
});

test('readMove takes "reroll 3 2 1" for the dice to pick up', () => {
  const opening = horse.start({ players: 2, first: 0 });
  const state = horse.reduce(opening, { type: 'roll', faces: [5, 5, 3, 2, 1] });
  expect(referee.readMove(state, 'reroll 3 2 1')).toEqual({
    type: 'roll',
    keep: [true, true, false, false, false],
  });
});
