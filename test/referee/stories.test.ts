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
