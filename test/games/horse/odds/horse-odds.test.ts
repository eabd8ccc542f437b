import { expect, test } from 'vitest';
import { horse, horseAdvice, horseOdds } from '../../../../src/index.js';
import reference from '../../../fixtures/odds.json';
import { oneRollEach, playHorse } from '../../../support/table.js';
import { refusalOf } from '../../../support/values.js';
import { expectClose, sum } from './helpers.js';

const oddsAfter = (options, script?: string) => horseOdds(playHorse(options, script).state).horse;
const [LEADER, FOLLOWER] = reference.horseOdds[0].horse;

test.each(reference.horseOdds)(
  'matches the reference for $players players, aces $aces, ties $ties',
  ({ horse: chances, ...options }) => expectClose(oddsAfter(options), chances),
);

test('the odds go round the table with the lead', () => {
  const [a, b, c, d] = reference.horseOdds[2].horse;
  expectClose(oddsAfter({ players: 4, first: 3 }), [b, c, d, a]);
});

test.each([
  ['playoff', [1 - FOLLOWER / 7776, FOLLOWER / 7776]],
  ['earliest', [1, 0]],
  ['no-horse', [1 - 1 / 7776, 0]],
])('five 6s in one roll can only be tied, and then it goes by %s', (ties, chances) => {
  expectClose(oddsAfter({ players: 2, ties }, '66666 stand'), chances, 1e-12);
});

test('a play-off is a round for the tied alone', () => {
  const script = oneRollEach('12345', '66521', '12346', '66521');
  expectClose(oddsAfter({ players: 4 }, script), [0, LEADER, 0, FOLLOWER]);
});

test('players who are safe sit out', () => {
  const options = { playUntil: 'buyer', horsesToWin: 1 };
  const script = oneRollEach('12345', '66521', '12346');
  expectClose(oddsAfter(options, script), [FOLLOWER, 0, LEADER]);
});

test.each([
  ['', 1 / 2],
  ['4', 3 / 6 + 1 / 12],
  ['4 4', 1 / 2],
  ['4 4 1', 1 / 12],
])('in the roll-off, after "%s", the odds follow the chance of leading', (script, leads) => {
  const first = leads * LEADER + (1 - leads) * FOLLOWER;
  expectClose(oddsAfter({ players: 2, first: null }, script), [first, 1 - first]);
});

test('once over, the last horse is certain, also when several have won', () => {
  const options = { playUntil: 'buyer', horsesToWin: 1 };
  const script = oneRollEach('12345', '66521', '12346') + oneRollEach('66521', '12345');
  const { state } = playHorse(options, script);
  expect(state.result.winners).toEqual([1, 2]);
  expect(horseOdds(state)).toEqual({ horse: [0, 0, 1] });
  expect(horseAdvice(state)).toEqual([]);
});

test('the contenders share one horse', () => {
  expectClose([sum(oddsAfter({ players: 5, aces: 'wild', kickers: false }))], [1], 1e-12);
});

test.each([horseOdds, horseAdvice])('%o refuses more than eight contenders', (ask) => {
  const states = [
    horse.start({ players: 9 }),
    horse.start({ players: 100, first: 0 }),
    // Only two are left in the roll-off, but all nine will play the round.
    playHorse({ players: 9, first: null }, '6 6 1 1 1 1 1 1 1').state,
  ];
  for (const state of states) {
    expect(refusalOf(() => ask(state))).toMatchObject({
      code: 'too-large',
      details: { what: 'contenders', limit: 8 },
    });
  }
});

test('a small play-off at a large table has odds', () => {
  const script = oneRollEach('66521', ...Array(10).fill('12345'), '66521');
  expectClose(oddsAfter({ players: 12 }, script), [LEADER, ...Array(10).fill(0), FOLLOWER]);
});
