import { expect, test } from 'vitest';
import { carryOn } from '../../../src/games/horse/carry-on.js';
import { defineKit, horse } from '../../../src/index.js';
import { oneRollEach, playHorse } from '../../support/table.js';
import { deepFreeze, refusalOf } from '../../support/values.js';

const kit = defineKit({ game: horse, carryOn });
const players = ['Kari', 'Ola', 'Per', 'Liv'];

/** The new game, once the players in the seats `without` have left. */
function carriedOn(options, script, without) {
  const { state } = playHorse({ players, ...options }, script);
  return horse.start(kit.carryOn(deepFreeze(state), { without }));
}

const PER_WINS = oneRollEach('12345', '12346', '66521', '12356');

test('the score, the round and the house rules stay, and the round is played again', () => {
  const rules = { horsesToWin: 3, aces: 'high', kickers: false, lockKept: true, ties: 'earliest' };
  expect(carriedOn(rules, `${PER_WINS} 55532 stand 12345`, [0])).toMatchObject({
    players: ['Ola', 'Per', 'Liv'],
    rules,
    horses: [0, 1, 0],
    round: 2,
    leader: 0,
    turn: 0,
    hands: [],
    rollLimit: 3,
  });
});

test.each([
  [1, [], 'Ola'],
  [1, [1], 'Per'],
  [1, [2, 1], 'Liv'],
  [3, [3], 'Kari'],
  [3, [0], 'Liv'],
])('when seat %i leads and %j leave, %s leads', (first, without, name) => {
  const state = carriedOn({ first }, '', without);
  expect(state.players[state.leader]).toBe(name);
});

test('a roll-off starts again, for the same round', () => {
  expect(carriedOn({ first: null, startingRound: 4 }, '6 2', [0])).toMatchObject({
    phase: 'roll-off',
    rollOff: [],
    rules: { first: null, startingRound: 4 },
  });
});

test('a roll-off that is settled is not held again', () => {
  expect(carriedOn({ first: null }, '1 2 6 3', [0])).toMatchObject({ round: 1, leader: 1 });
});

test('a play-off is played again as its whole round', () => {
  const script = oneRollEach('12345', '66521', '12346', '66521');
  expect(carriedOn({}, script, [2])).toMatchObject({
    phase: 'round',
    round: 1,
    contenders: [0, 1, 2],
  });
});

test('a game that was picked up can be picked up again', () => {
  const options = { startingHorses: [1, 0, 0, 1], startingRound: 6 };
  expect(carriedOn(options, PER_WINS, [3])).toMatchObject({ horses: [1, 0, 1], round: 7 });
});

const BUYER = { playUntil: 'buyer', horsesToWin: 1 };

test('the safe stay safe, and the lead passes over them', () => {
  expect(carriedOn(BUYER, PER_WINS, [1])).toMatchObject({
    horses: [0, 1, 0],
    leader: 2,
    contenders: [2, 0],
  });
});

test('it refuses if only one who stays could be the buyer', () => {
  expect(refusalOf(() => carriedOn(BUYER, PER_WINS, [0, 1]))).toEqual({
    code: 'bad-options',
    rule: 'horse.buyer',
    message: 'players must be at least 2 who still lack horses, once the others have left, not 1.',
    details: { field: 'players', found: '1', reason: 'range', min: 2, max: 100 },
  });
});
