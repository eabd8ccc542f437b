import { expect, test } from 'vitest';
import { bunco } from '../../../src/games/bunco/bunco.js';
import { buncoKit } from '../../../src/games/bunco/kit.js';
import { expectLikePlay } from '../../support/fair-odds.js';
import { play } from './support.js';

/** In the last round, seats 4 and 5 are too far ahead to be caught, so the second table decides. */
const LAST = { startingRound: 6, startingWins: [0, 0, 0, 0, 5, 5, 0, 0] };

test.each([
  ['the head table is about to ring', {}, '0:222 0:222 0:222 0:222 4:612 4:123 0:123'],
  ['a turn is finished after the bell', {}, '4:612 4:123 5:222 0:666'],
  ['a tie is being broken', { wipeOut: true }, '0:666 4:612 4:123 5:123'],
  ['a triple has ended a turn', { tripleEndsTurn: true }, '4:222 5:661 0:666'],
])('the odds agree with play when %s', (_, options, script) => {
  expectLikePlay(buncoKit, play({ ...LAST, ...options }, script).state, 'normal', 6000);
});

test('a table throws at least once after a result has rung the bell', () => {
  const { state } = play({ ...LAST, totals: true }, '4:612 4:123');
  const rung = bunco.reduce(state, { type: 'result', table: 0, winners: 1 });
  expect(expectLikePlay(buncoKit, rung, 'normal', 6000).win[5]).toBeGreaterThan(0.1);
});

test('less effort gives coarser odds', () => {
  const { margin } = buncoKit.odds(bunco.start({ players: 12 }), undefined, 0.005);
  expect(margin).toBeGreaterThan(0.02);
  expect(margin).toBeLessThan(0.1);
});
