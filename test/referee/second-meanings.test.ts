// Words that the referee knows, used in another sense than the one that it knows best.
import { expect, test } from 'vitest';
import { referee } from '../../src/index.js';

const HORSE = 'Horse. Kari 66621 stood. Ola 55432.';
const FARKLE = 'Farkle. Ann vs Bo.';
const LCR = 'LCR. Ann, Bo, Cy.';

test.each([
  [`${HORSE} Ola was beaten.`, 'legal'],
  [`${HORSE} Kari got beat.`, 'mistaken'],
  [`${HORSE} Ola was beaten by Kari.`, 'legal'],
  [`${HORSE} Kari got beaten by Ola.`, 'mistaken'],
  [`${HORSE} Can he do that?`, 'legal'],
  [`${FARKLE} Ann 111523. Bo says three ones are 300.`, 'legal'],
  [`${FARKLE} Ann 111523. Bo says three ones are 1000.`, 'mistaken'],
  [`${FARKLE} Ann 444413. Four of a kind is 1100.`, 'mistaken'],
  [`${FARKLE} Ann 155523. Three fives is 600.`, 'mistaken'],
  ['Farkle. Kari mot Ola. Kari fikk 1 5 5 5 2 3. Tre femmere gir 500.', 'legal'],
  [`${LCR} Ann rolled 2 L and a dot. Bo has 5.`, 'legal'],
  [`${LCR} Ann L L dot. 2 left.`, 'legal'],
  [`${FARKLE} Ann 115234, keeps just one 1, rolls 44426, banks 500.`, 'legal'],
  ['LCR. Ann vs Bo. Ann 4 6 1, gave the 6 to Bo', 'legal'],
  ['LCR. Ann vs Bo. Ann 4 6 1, gave 2 chips to Bo', 'legal'],
  ['LCR. Ann vs Bo. Ann 4 1 1, gave the 6 to Bo', 'mistaken'],
  [`${LCR} Ann 2L 1C. Bo has 4.`, 'mistaken'],
])('%s is %s', (text, outcome) => {
  expect(referee.judge(text).outcome).toBe(outcome);
});

test.each([
  [`${FARKLE} Ann 123466. Can she bank?`, 'legal'],
  [`${FARKLE} Ann 223466. Is she allowed to go again?`, 'legal'],
  [`${FARKLE} Ann 155523. 3 5s, 500`, 'legal'],
  [`${FARKLE} Ann 111523. Three ones are 1000.`, 'legal'],
  ["Farkle. Ann has 2000, Bo has 1000. Ann 666234, banks. Ann's total is 600.", 'legal'],
  ['Horse. Ola went last and got 55554 in 3 rolls. Kari got 66621 in 1 roll.', undefined],
  [`${HORSE} Actually it was 55552.`, undefined],
  ["Horse. Kari 66621 stood. Ola didn't roll 55554, he rolled 55432.", 'legal'],
  ['Aces. Ann, Bo, Cy. Ann 5 3 3 3 4. Cy gets a 5.', undefined],
  ['Everest. Ann vs Bo. Ann has already crossed off 6 twice. Ann 1 2 3, crosses 5.', 'legal'],
  ['Bunco. Ann and Bo vs Cy and Di. Ann 1 1 1. Ann and Bo win.', 'legal'],
  ['Bunco. Ann & Cy against Bo & Di. Ann 2 3 4. Bo 1 2 3.', 'legal'],
])('%s gets no firm verdict', (text, first) => {
  const { outcome, doubt } = referee.judge(text);
  expect(outcome).toBe('unsure');
  if (first) expect(doubt.readings[0].outcome).toBe(first);
});

test('a verdict on a false claim gives the position once', () => {
  const { text } = referee.judge('Aces. Ann, Bo, Cy. Ann 5 3 3 3 4. Ann wins');
  expect(text.match(/Ann 4, Bo 5, Cy 6/g)).toHaveLength(1);
});
