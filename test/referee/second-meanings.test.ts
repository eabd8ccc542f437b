// Words that the referee knows, used in another sense than the one that it knows best.
import { expect, test } from 'vitest';
import { referee } from '../../src/index.js';

const HORSE = 'Horse. Kari 66621 stood. Ola 55432.';
const FARKLE = 'Farkle. Ann vs Bo.';
const TIE = 'Horse. Ann, Bo, Cy. Ann 55521 stood. Bo 55521. Cy 22346.';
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
  [`${TIE} Ann and Bo tied.`, 'legal'],
  [`${TIE} Ann and Cy tied.`, 'mistaken'],
  [`${TIE} Cy says it's a tie.`, 'legal'],
  ['Mafia. Joe, Sue, Max. Joe 62345. Sue 123455. Joe gave a six to Sue.', 'legal'],
  ['Mafia. Joe, Sue. Joe 66634 but only gave a six to Sue.', 'mistaken'],
  [`${LCR} Ann dot dot dot. Bo L dot dot. Ann gave a chip to Cy.`, 'mistaken'],
  [`${LCR} Ann C dot dot. Bo C C dot. There are 3 chips in the centre.`, 'legal'],
  [`${FARKLE} Ann 123456. Bo says a straight is worth 1000.`, 'mistaken'],
  [`${LCR} Ann 2L 1C. Bo has 4.`, 'mistaken'],
  [`${HORSE} Kari lost to Ola.`, 'mistaken'],
  [`${HORSE} Ola lost to Kari.`, 'legal'],
  ['Horse. Tom got 66632 in three rolls. Sue rolled 55543 and stood. Tom has won.', 'legal'],
  ['Horse. Tom got 66632 in three rolls. Sue rolled 55554. Sue wins.', 'legal'],
  ['Horse. Tom rolled 66632. Sue rolled 55123, kept the fives, rolled 554.', 'broken'],
  [`${FARKLE} Ann banked 600. Bo banked 550. Ann has 600.`, 'legal'],
  [`${FARKLE} Ann banked 400.`, 'broken'],
  [`${FARKLE} Ann starts on 2000. Bo has 1500. Ann 555234 banks.`, 'legal'],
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
  [`${TIE} Ann and Cy play off.`, undefined],
  [`${FARKLE} Ann has banked 400. Ann rolled 155234 and banked.`, undefined],
  ['Horse. Tom got 66632 in three rolls. Sue rolled 55543. Tom has already won.', 'legal'],
  ['Horse. Tom got 66632 in three rolls. Sue rolled 55543. Sue lost.', 'legal'],
  ['Horse. Tom ended up with 66632. Sue rolled 55123, kept the fives, rolled 554.', 'broken'],
  ['Hest. Kari endte med 66632. Ola fikk 55554 på tre kast.', 'broken'],
  [`${FARKLE} Ann had 600 and rolled 2 3 4. Farkle.`, 'broken'],
  [`${FARKLE} Ann threw her last two dice and got 3 3. Farkle.`, undefined],
  [`${FARKLE} Ann starts with 2000. Bo has 1500. Ann 555234 banks.`, undefined],
  ['Aces. Ann, Bo, Cy. Ann 23346. Cy gave the 2 to Bo.', undefined],
  [`${LCR} Ann C dot dot. Bo C C dot. There are only 2 chips in the centre.`, undefined],
  [`${LCR} Ann C dot dot. Bo C C dot. There are 4 chips in the centre.`, 'mistaken'],
  [`${FARKLE} Ann 123455. Bo says a straight is worth 1500.`, 'legal'],
  ['Bunco. Amy, Bev, Col, Di. Round 2. Amy 5 5 5. Bev says a bunco is 21 points.', 'legal'],
  ["Farkle. Ann 9500, Bo 9000. Ann 555234 banks. Bo 123466. Ann hasn't won.", 'legal'],
  [`${FARKLE}\nAnn 555236 bank\nBo 666234 bank\nSo now\nAnn 500\nBo 600`, 'legal'],
  ['Horse without kickers and wild aces. Tom 11662 stood. Jen 33345.', undefined],
  ['Everest. Pat has 12 left, Kim has 10 left. Pat rolled 1 2 3 and crossed off 6.', undefined],
  ['Bunco. Amy, Bev, Col, Di. Round 3. Col rolled 3 3 1.', 'legal'],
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

test('a claim that needs the turn to be over says so, and a first roll does not end it', () => {
  const { claims, state } = referee.judge(
    'Horse. Tom 66612 in 3. Jen got 55542 on her first roll. Jen wins.',
  );
  expect(claims[0].truth).toMatch(/^Suppose that Jen ends the turn now\. Tom takes the horse/);
  expect(state).toMatchObject({ turn: 1, horses: [0, 0] });
});

test('a cross after a throw that can cross nothing is told why the turn has passed', () => {
  const { text } = referee.judge('Everest. Pat needs 12, Kim needs 10. Pat 6 5 2, crosses 12.');
  expect(text).toContain('If it cannot, the turn passes.');
});
