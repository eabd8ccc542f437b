import { test } from 'vitest';
import { horseOdds } from '../../../../src/index.js';
import { randomOf } from '../../../support/random.js';
import { playHorse } from '../../../support/table.js';
import { MANY_RULES } from '../every-rule.js';
import { checkOrder, checkState, checkTable } from './best-play.js';
import { expectClose, orderedThrowsOf, sum } from './helpers.js';

test.each(MANY_RULES)('odds and advice are the average of what follows, under %j', (rules) => {
  // High aces only reorder the faces, so the smallest table will do for them.
  const players = rules.aces === 'high' ? 2 : 3;
  checkTable({ ...rules, players }, 10 * MANY_RULES.indexOf(rules));
});

test.each(['playoff', 'no-horse', 'fewest-rolls'])(
  'and at a table of eight, with ties: %s',
  (ties) => {
    checkTable({ players: 8, aces: 'wild', kickers: false, ties, playUntil: 'winner' }, 8);
  },
);

test.each([
  ['12345 12345 41161 56652', { aces: 'wild' }],
  ['12345 62666 stand', { aces: 'wild' }],
  ['12345 12345 55646 34516', { lockKept: true }],
  ['12345 12345 62666', { lockKept: true }],
  ['12345 12345 43463 23453', { kickers: true }],
])('and when equal keeps would tie unequally often, after %s', (script, rules) => {
  const options = { players: 2, ties: 'no-horse', kickers: false, ...rules };
  checkState(playHorse(options, script).state, randomOf(1), orderedThrowsOf);
});

test.each([
  ['12345 12345 stand', 2],
  ['12345 55542 stand', 3],
  ['12345 55542 stand 55531 stand', 4],
])('and wherever the dice fall, with no horse for a tie, after %s', (script, players) => {
  const { state } = playHorse({ players, ties: 'no-horse', kickers: false }, script);
  checkState(state, randomOf(1), orderedThrowsOf);
});

test('the advice is every legal move, best first, and equal chances keep their order', () => {
  for (const [seed, rules] of MANY_RULES.entries()) checkOrder({ ...rules, players: 3 }, seed);
});

test('eight contenders share one horse', () => {
  const { state } = playHorse({ players: 8, aces: 'wild', kickers: false });
  expectClose([sum(horseOdds(state).horse)], [1], 1e-12);
});
