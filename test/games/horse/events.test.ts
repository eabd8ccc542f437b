import { expect, test } from 'vitest';
import { evaluateHand } from '../../../src/index.js';
import { oneRollEach, playHorse } from '../../support/table.js';
import { facesOf } from '../../support/values.js';

const eventsOf = (options, script) => playHorse({ players: 2, ...options }, script).events;
const hand = (digits) => evaluateHand(facesOf(digits));

function rolled(seat, digits, roll = 1, kept = [false, false, false, false, false]) {
  const faces = facesOf(digits);
  const thrown = faces.filter((_, die) => !kept[die]);
  return { type: 'rolled', rule: 'horse.rolls', seat, thrown, faces, kept, roll };
}

function made(seat, digits, rolls = 1) {
  return { type: 'hand-made', rule: 'horse.ranking', seat, hand: hand(digits), rolls };
}

function won(seat, digits, horses = 1) {
  return { type: 'horse-won', rule: 'horse.horse', seat, hand: hand(digits), horses };
}

const secondRound = { type: 'round-started', rule: 'horse.next-leader', round: 2, leader: 1 };

test('the roll-off tells each die, each tie and the first round', () => {
  const die = (seat, face) => ({
    type: 'rolled-off',
    rule: 'horse.roll-off',
    seat,
    face,
    thrown: [face],
  });
  expect(eventsOf({ first: null }, '4')).toStrictEqual([die(0, 4)]);
  expect(eventsOf({ first: null }, '4 4')).toStrictEqual([
    die(1, 4),
    { type: 'tied', rule: 'horse.roll-off', seats: [0, 1], then: 'roll-off' },
  ]);
  expect(eventsOf({ first: null }, '4 4, 2 3')).toStrictEqual([
    die(1, 3),
    { type: 'round-started', rule: 'horse.roll-off', round: 1, leader: 1 },
  ]);
});

test('a roll tells all five dice as they lie', () => {
  expect(eventsOf({}, '62631')).toStrictEqual([rolled(0, '62631')]);
  expect(eventsOf({}, '62631 -4-56')).toStrictEqual([
    rolled(0, '64656', 2, [true, false, true, false, false]),
  ]);
});

test("only the leader's hand sets the limit, whether by standing or by a third roll", () => {
  const limit = (rolls) => ({ type: 'limit-set', rule: 'horse.roll-limit', seat: 0, rolls });
  expect(eventsOf({}, '62631 stand')).toStrictEqual([made(0, '62631'), limit(1)]);
  expect(eventsOf({}, '62631 62631 44312')).toStrictEqual([
    rolled(0, '44312', 3),
    made(0, '44312', 3),
    limit(3),
  ]);
  expect(eventsOf({ players: 3 }, '62631 stand 44312')).toStrictEqual([
    rolled(1, '44312'),
    made(1, '44312'),
  ]);
});

test("the last hand is followed by the winner's horse and the next round", () => {
  expect(eventsOf({}, oneRollEach('62631', '44312'))).toStrictEqual([
    rolled(1, '44312'),
    made(1, '44312'),
    won(0, '62631'),
    secondRound,
  ]);
});

test.each([
  ['playoff', []],
  ['earliest', [won(0, '62631'), secondRound]],
  ['no-horse', [secondRound]],
])('a tie says that %s follows', (ties, after) => {
  expect(eventsOf({ ties }, oneRollEach('62631', '66321')).slice(2)).toStrictEqual([
    { type: 'tied', rule: 'horse.ties', seats: [0, 1], then: ties },
    ...after,
  ]);
});

test("the end follows the winner's last horse", () => {
  const script = oneRollEach('62631', '44312') + oneRollEach('44312', '55555');
  expect(eventsOf({}, script).slice(2)).toStrictEqual([
    won(0, '55555', 2),
    { type: 'game-over', rule: 'horse.win', winners: [0], losers: [1] },
  ]);
  expect(eventsOf({ playUntil: 'buyer' }, script).slice(2)).toStrictEqual([
    won(0, '55555', 2),
    { type: 'safe', rule: 'horse.buyer', seat: 0 },
    { type: 'game-over', rule: 'horse.buyer', winners: [0], losers: [1] },
  ]);
});

test('a horse short of the goal makes nobody safe', () => {
  expect(eventsOf({ playUntil: 'buyer' }, oneRollEach('62631', '44312')).slice(2)).toStrictEqual([
    won(0, '62631'),
    secondRound,
  ]);
});

test("hands are told under the table's rules", () => {
  const events = eventsOf({ aces: 'wild' }, oneRollEach('66634', '11335'));
  const hands = events.flatMap((event) => (event.hand ? [[event.type, event.hand.category]] : []));
  expect(hands).toEqual([
    ['hand-made', 'four-of-a-kind'],
    ['horse-won', 'four-of-a-kind'],
  ]);
});
