import { expect, test } from 'vitest';
import { horse, horseAdvice, horseBot, horseOdds } from '../../../../src/index.js';
import { playAtRandom } from '../../../support/games.js';
import { randomOf } from '../../../support/random.js';
import { playHorse } from '../../../support/table.js';
import { averageAfter, expectClose, orderedThrowsOf, throwsOf } from './helpers.js';

// If each move is worth the average of what follows it, and the odds follow the best move, then by
// induction from the end of the round both the odds and the advice are right.

const EVERY_RULE = ['low', 'high', 'wild'].flatMap((aces) =>
  [true, false].flatMap((kickers) =>
    [false, true].flatMap((lockKept) =>
      ['playoff', 'earliest', 'no-horse'].map((ties) => ({ aces, kickers, lockKept, ties })),
    ),
  ),
);

/** The odds for the horse of `round`, which may have been settled by now. */
function oddsFor(round: number, state) {
  if (state.turn !== null && state.round <= Math.max(round, 1)) return horseOdds(state).horse;
  return state.players.map((_, seat) => Number(seat === state.lastRound.winner));
}

function oddsAfter(state, move, throws = throwsOf) {
  return averageAfter(horse, state, move, (next) => oddsFor(state.round, next), throws);
}

/** With no horse for a tie, where the last player's dice lie can change the holder's chance. */
function throwsFor({ rules, hands, contenders, rollsUsed, rollLimit }) {
  const lastWillChoose = hands.length === contenders.length - 1 && rollsUsed + 1 < rollLimit;
  return rules.ties === 'no-horse' && lastWillChoose ? orderedThrowsOf : throwsOf;
}

function checkState(state, random) {
  const advice = horseAdvice(state);
  const odds = horseOdds(state).horse;
  const { turn } = state;
  const [best] = advice;
  const other = random.pick(advice);

  expect(horseBot(state)).toEqual(best.move);
  expectClose([odds[turn]], [best.chance]);
  expectClose([oddsAfter(state, other.move)[turn]], [other.chance]);
  expectClose(odds, oddsAfter(state, best.move, throwsFor(state)));
}

/** One state of each kind that some random games pass through. */
function statesOf(options, seed: number) {
  const byKind = new Map();
  for (let game = 0; game < 4; game++) {
    for (const state of playAtRandom(horse, options, seed + game, 80).states) {
      const { phase, rollsUsed, hands, turn, contenders } = state;
      const place = phase === 'roll-off' ? [turn, contenders.length] : [hands.length, rollsUsed];
      if (turn !== null) byKind.set(`${phase} ${place}`, state);
    }
  }
  return [...byKind.values()];
}

test.each(EVERY_RULE)('odds and advice are the average of what follows, under %j', (rules) => {
  const seed = 10 * EVERY_RULE.indexOf(rules);
  const random = randomOf(seed);
  // High aces only reorder the faces, so the smallest table will do for them.
  const players = rules.aces === 'high' ? 2 : 3;
  const options = { ...rules, players, playUntil: random.pick(['winner', 'buyer']) };
  for (const state of statesOf(options, seed)) checkState(state, random);
});

test('and at a table of eight', () => {
  const random = randomOf(8);
  const states = statesOf({ players: 8, aces: 'wild', kickers: false }, 8);
  for (const state of states) checkState(state, random);
});

test.each([
  ['66521 stand 66521', { players: 3 }],
  ['66521 stand 66521 66521', { players: 4 }],
  ['12345 --345 --665 12665 --665 --665 12665', { players: 3, lockKept: true }],
  ['66521 stand 66521 66521 55522', { players: 3 }],
])('and when all may yet tie, after %s', (script, options) => {
  checkState(playHorse(options, script).state, randomOf(1));
});

test.each([
  ['12345 12345 41161 56652', { aces: 'wild' }],
  ['12345 62666 stand', { aces: 'wild' }],
  ['12345 12345 55646 34516', { lockKept: true }],
  ['12345 12345 62666', { lockKept: true }],
  ['12345 12345 43463 23453', { kickers: true }],
])('and when equal keeps would tie unequally often, after %s', (script, rules) => {
  const options = { players: 2, ties: 'no-horse', kickers: false, ...rules };
  checkState(playHorse(options, script).state, randomOf(1));
});

test('the advice is every legal move, best first, and equal chances keep their order', () => {
  for (const [seed, rules] of EVERY_RULE.entries()) {
    for (const state of playAtRandom(horse, { ...rules, players: 3 }, seed, 60).states) {
      const legal = horse.legalMoves(state).map((move) => JSON.stringify(move));
      const advice = horseAdvice(state);
      const places = advice.map(({ move }) => legal.indexOf(JSON.stringify(move)));
      const inOrder = advice.slice(1).every(({ chance }, at) => {
        const above = advice[at].chance;
        return above === chance ? places[at] < places[at + 1] : above > chance * (1 + 1e-13);
      });
      expect(places.toSorted((a, b) => a - b)).toEqual([...legal.keys()]);
      expect(inOrder).toBe(true);
      expect(advice.every(({ chance }) => chance >= 0 && chance <= 1)).toBe(true);
    }
  }
});

test.each([
  ['55332', [true, true, false, false, false]],
  ['33552', [true, true, false, false, false]],
  ['23553', [false, false, true, true, false]],
])('when only five of a kind will do, the first of two pairs in %s is kept', (faces, keep) => {
  const { state } = playHorse({ players: 2, ties: 'earliest' }, `12345 66665 stand ${faces}`);
  const [first, second] = horseAdvice(state);
  expect(first.move).toEqual({ type: 'roll', keep });
  expectClose([first.chance], [1 / 216], 1e-15);
  expect(second.chance).toBe(first.chance);
});

test('a player who cannot win, or cannot lose, stands', () => {
  const options = { players: 2, ties: 'earliest' };
  const adviceAfter = (script) => horseAdvice(playHorse(options, script).state)[0];
  expect(adviceAfter('12345 66666 stand 66665')).toEqual({ move: { type: 'stand' }, chance: 0 });
  expect(adviceAfter('12345 12345 stand 66665')).toEqual({ move: { type: 'stand' }, chance: 1 });
});
