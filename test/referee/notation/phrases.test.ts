import { describe, expect, test } from 'vitest';
import { takeRound } from '../../../src/referee/notation/counting.js';
import { Cursor } from '../../../src/referee/notation/cursor.js';
import { phrasesOf } from '../../../src/referee/notation/phrases.js';
import { grammarOf, wordsOf } from './support.js';

/** Kept dice in brackets (`6*` is every six), the verb, its numbers, and `#2` for a second roll (`!` if the last). */
function spelt({ keep, keepEvery, verb, again, numbers, nth, final }) {
  const kept = [...keepEvery.map((face) => `${face}*`), ...keep].join('');
  const count = nth === null ? '' : `#${nth}${final ? '!' : ''}`;
  const parts = [kept && `[${kept}]`, again ? 'reroll' : verb, numbers.join('.'), count];
  return parts.filter(Boolean).join(' ');
}

function reads(game: string, rows: [text: string, moves: string | undefined][]) {
  test.each(rows)('%s is %s', (text, moves) => {
    expect(phrasesOf(wordsOf(text), grammarOf(game))?.map(spelt).join(' / ')).toBe(moves);
  });
}

const [FIRST, SECOND] = ['roll 6.6.6.2.1', 'roll 6.6.6.4.5'];

describe('a throw', () => {
  reads('horse', [
    ['6-6-6-2-1', FIRST],
    ['6.6.6.2.1', FIRST],
    ['6; 6; 6 + 2 & 1', FIRST],
    ['6, 6, 6, 2, and a 1', FIRST],
    ['6 6 6 2 and the the 1', undefined],
    ['(66621)!', FIRST],
    ['threw all 66621', FIRST],
    ['all 66621', undefined],
    ['66621 all', undefined],
    ['rolled and got 66621', FIRST],
    ['rolled then got 66621', FIRST],
    ['threw a six!', 'roll 6'],
    ['threw six sixes', undefined],
    ['six', undefined],
    ['stand six', undefined],
    ['threw 5 and then six', undefined],
    ['threw 5 (six', undefined],
    ['got two pair', undefined],
    ['pair', undefined],
    ['66621 (66645)', undefined],
    ['rerolled', 'reroll'],
    ['rerolled 45', undefined],
    ['rerolled 66621', 'reroll 6.6.6.2.1'],
    ['66621, rerolled 45', undefined],
    ['', undefined],
    ['?', undefined],
  ]);
});

describe('several throws', () => {
  reads('horse', [
    ['66621 66645', `${FIRST} / ${SECOND}`],
    ['6 6 6 2 1, 6 6 6 4 5', `${FIRST} / ${SECOND}`],
    ['666 21; 666 45', `${FIRST} / ${SECOND}`],
    ['666-21 666-45', `${FIRST} / ${SECOND}`],
    ['66621 | 66645', `${FIRST} / ${SECOND}`],
    ['66621 three of a kind 66645', `${FIRST} / ${SECOND}`],
    ['66621 pair 66645 (12345)', undefined],
    ['66621, 45', `${FIRST} / roll 4.5`],
    ['66621, 4', 'roll 6.6.6.2.1.4'],
    ['666, 214', 'roll 6.6.6.2.1.4'],
    ['66621 stand', `${FIRST} / stand`],
    ['stand 6 6, 6 2 1 4 5', 'stand 6.6.6.2.1.4.5'],
    ['rolled 66621, 66645', `${FIRST} / ${SECOND}`],
    ['then 66621,', FIRST],
  ]);
  reads('aces', [['66621, 66645', 'roll 6.6.6.2.1.6.6.6.4.5']]);
});

describe('kept dice', () => {
  reads('horse', [
    ['kept: the sixes and a 3', '[6*3] keep'],
    ['kept all the sixes', '[6*] keep'],
    ['kept all', '[1*2*3*4*5*6*] keep'],
    ['kept two 4s and one six', '[446] keep'],
    ['kept 1 sixes', '[6] keep'],
    ['kept two six', '[26] keep'],
    ['kept the 6s', '[6*] keep'],
    ['kept six', '[6] keep'],
    ['kept nine sixes', '[666666666] keep'],
    ['kept 66 fives', '[5*66] keep'],
    ['kept none, rolled 66621', FIRST],
    ['keep, roll 66621', FIRST],
    ['keep and then reroll 66621', 'reroll 6.6.6.2.1'],
    ['keep, stand', undefined],
    ['keep 6, keep 5', undefined],
    ['keep 666, rerolled 45', '[666] reroll 4.5'],
    ['keep 666, 45', '[666] roll 4.5'],
    ['keep 666 45', '[666] roll 4.5'],
    ['keep 666, 66645', `[666] ${SECOND}`],
    ['keep 66, 4', '[664] keep'],
    ['keep, 4 5', '[45] keep'],
    ['keep 666, 45, 1', '[666451] keep'],
    ['keep 666, 45 - then roll', '[66645] roll'],
    ['keep 666, 45, reroll', '[66645] reroll'],
    ['keep the sixes, 4 5', '[6*] roll 4.5'],
    ['keep three sixes, 4 5', '[666] roll 4.5'],
    ['keep the sixes and 4', '[6*4] keep'],
    ['keep the sixes, 4, roll 5', '[6*4] roll 5'],
    ['66621 keep 666 roll 45', `${FIRST} / [666] roll 4.5`],
  ]);
  reads('farkle', [
    ['keep 111, 555', '[111555] keep'],
    ['keep the ones, 5', '[1*5] keep'],
    ['keep 1 5, bank 150', '[15] bank 150'],
  ]);

  test.each([
    ['45, then 1', '[666] roll 4.5 / roll 1'],
    ['keep 66, roll 145', '[66] roll 1.4.5'],
  ])('from the line before go to the first move of %s, unless it keeps others', (text, moves) => {
    const [held] = phrasesOf(wordsOf('keep 666'), grammarOf());
    expect(phrasesOf(wordsOf(text), grammarOf(), held).map(spelt).join(' / ')).toBe(moves);
  });
});

describe('a count of rolls', () => {
  reads('horse', [
    ['66621 in 2', `${FIRST} #2!`],
    ['6 6 6 2 1 2 rolls', `${FIRST} #2!`],
    ['66621, 3 tries', `${FIRST} #3!`],
    ['66621 in 9', `${FIRST} #9!`],
    ['66621 in 10', undefined],
    ['66621 in just two', `${FIRST} #2!`],
    ['66621 på en', `${FIRST} #1!`],
    ['66621 on the 2nd', `${FIRST} #2!`],
    ['66621 på 3. kast', `${FIRST} #3!`],
    ['66621 on 4 5', undefined],
    ['2: 66621', undefined],
    ['666 2 rolls', 'roll 6.6.6.2 / roll'],
    ['66621 2nd', undefined],
    ['6 rolls 1 2 3', 'roll 6 / roll 1.2.3'],
    ['in 2 rolls: 66621', `${FIRST} #2!`],
    ['second roll 66621', `${FIRST} #2`],
    ['roll 2: 66621', `${FIRST} #2`],
    ['roll 1: 66621, roll 2: 66645', `${FIRST} #1 / ${SECOND} #2`],
    ['66621 second roll - a 66645', `${FIRST} / ${SECOND} #2`],
    ['66621 second roll got 66645', `${FIRST} / ${SECOND} #2`],
    ['66621 second roll rerolled 66645', `${FIRST} / reroll 6.6.6.4.5 #2`],
    ['66621 second roll kept 666, 45', `${FIRST} / [666] roll 4.5 #2`],
    ['keep 666, roll, second roll 45', '[666] roll 4.5 #2'],
    ['66621 second roll, stands', `${FIRST} #2! / stand`],
    ['66621 second roll stands', `${FIRST} #2! / stand`],
    ['66621 in 2 rolls: 66645', `${FIRST} #2! / ${SECOND}`],
    ['66621, stands after 2 rolls', `${FIRST} #2! / stand`],
    ['66621 > 66645, stands after 2 rolls', `${FIRST} / ${SECOND} #2! / stand`],
    ['66621 > second roll 66645', `${FIRST} / ${SECOND} #2`],
    ['66621 in 2 in 3', undefined],
    ['in 2 rolls', undefined],
  ]);
});

describe('whole numbers', () => {
  reads('everest', [
    ['642, cross 10 2', 'roll 6.4.2 / cross 10.2'],
    ['cross 6+4, 2', 'cross 10.2'],
  ]);
});

describe('a game’s own symbols', () => {
  reads('lcr', [
    ['LCR.', 'roll 4.5.6'],
    ['L C R.', 'roll 4.5.6'],
    ['L C.', 'roll 4.5'],
    ['4 5 6.', 'roll 4.5.6'],
    ['LC.', 'roll 4.5.1'],
    ['L.', 'roll 4.1'],
    ['L C .', 'roll 4.5.1'],
    ['.', 'roll 1'],
    ['...', 'roll 1.1.1'],
    ['L.R', 'roll 4.1.6'],
    ['4.R', 'roll 4.1.6'],
    ['4 5R', 'roll 4.5.6'],
    ['got L.', 'roll 4.1'],
    ['left, dot, right', 'roll 4.1.6'],
    ['LX', undefined],
  ]);
});

test.each([
  ['Round 3', 3],
  ['Round: - three', 3],
  ['third round', 3],
  ['3rd round', 3],
  ['3. runde', 3],
  ['next round', null],
  ['next round 4', 4],
  ['Round', 9],
  ['3 round', undefined],
  ['third next round', undefined],
  ['next', undefined],
])('%s, on a line numbered 9, opens round %s', (text, round) => {
  expect(takeRound(new Cursor(wordsOf(text)), grammarOf(), 9)).toBe(round);
});
