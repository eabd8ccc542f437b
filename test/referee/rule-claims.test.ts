// A player's argument about what the rules say is checked against the rules of that table.
import { expect, test } from 'vitest';
import { referee } from '../../src/index.js';

const HORSE = 'Ann vs Bo. Ann 44126, keeps 4 4, rolls 5 5 3. Bo says';
const FARKLE = 'Ann has 650, Bo has 0. Ann 111236, keeps 1 1 1, banks. Bo says';
const EVEREST = 'Ann vs Bo. Ann 4 5 6, crosses 9. Bo says';

test.each([
  [`Horse. ${HORSE} you can't pick held dice back up`, false, 'horse.pick-up'],
  [`Horse. Lock kept: yes. ${HORSE} you can't pick held dice back up`, true, 'horse.pick-up'],
  [`Horse. ${HORSE} the winner always leads`, false, 'horse.rotation'],
  [`Farkle. ${FARKLE} you have to take every scoring die`, false, 'farkle.keep'],
  [`Farkle. ${FARKLE} you need 300 every time`, false, 'farkle.minimum'],
  [`Farkle. Minimum: 300. ${FARKLE} you need 300 every time`, true, 'farkle.minimum'],
  [`Everest. ${EVEREST} you have to climb in order`, false, 'everest.sheet'],
  [`Everest. ${EVEREST} she doesn't have to climb in order`, true, 'everest.sheet'],
  [`Everest. ${EVEREST} every die has to be used`, false, 'everest.must'],
  [`Everest. ${EVEREST} you can only add two dice together`, false, 'everest.cross'],
  [`Everest. ${EVEREST} you can't do the same number twice`, false, 'everest.several'],
  [`Everest. Crossing: one. ${EVEREST} it is one number per throw`, true, 'everest.several'],
  [
    "Mafia. Ann has 1, Bo has 3. Ann rolls 6. Bo says you can't go out on a six",
    false,
    'mafia.win',
  ],
  ['Aces. Ann, Bo, Cy. Ann 22346. Cy says twos go right', false, 'aces.twos'],
  ['Aces. Ann, Bo, Cy. Ann 22346. Bo says twos go left', true, 'aces.twos'],
  ['Aces. Ann, Bo, Cy. Ann 22346. Cy says they are hers', false, 'aces.twos'],
  ["Aces. Ann, Bo, Cy. Ann 22346. Bo says you can't throw twice in a row", false, 'aces.skip'],
  [
    'Everest. Gry mot Per. Gry 1 4 6, stryker 5. Per sier at man må stryke i rekkefølge',
    false,
    'everest.sheet',
  ],
])('%s', (text, holds, rule) => {
  expect(referee.judge(text).claims).toMatchObject([{ holds, rule }]);
});

test('the same words with no speaker are a house rule', () => {
  const { claims, state } = referee.judge('Horse. Ann vs Bo. Ann 44126. Kept dice stay locked.');
  expect([claims, state.rules]).toMatchObject([[], { lockKept: true }]);
});

test('a claim about a face that was not thrown is passed over', () => {
  const { outcome, claims } = referee.judge('Aces. Ann, Bo, Cy. Ann 33346. Bo says twos go left');
  expect([outcome, claims]).toEqual(['unsure', []]);
});
