import { describe, expect, test } from 'vitest';
import { horseAdvice, horseBot, horseKit, horseOdds } from '../../../../src/index.js';
import { randomOf } from '../../../support/random.js';
import { playHorse } from '../../../support/table.js';
import { checkOrder, checkState, checkTable } from './best-play.js';
import { expectClose } from './helpers.js';

// The slow suite has many more sets of rules.
describe.each([
  { players: 3, ties: 'playoff' },
  { players: 2, ties: 'earliest', aces: 'high', lockKept: true, kickers: false },
  { players: 3, ties: 'no-horse', aces: 'wild', kickers: false },
  { players: 3, ...horseKit.presets.barDice },
  { players: 2, ...horseKit.presets.pokerDice, maxRolls: 2 },
])('with %j', (options) => {
  test('odds and advice are the average of what follows', () => checkTable(options, 1));
  test('the advice is every legal move, best first', () => checkOrder(options, 1));
});

test.each([
  ['66521 stand 66521', { players: 3 }],
  ['66521 stand 66521 66521', { players: 4 }],
  ['12345 --345 --665 12665 --665 --665 12665', { players: 3, lockKept: true }],
  ['66521 stand 66521 66521 55522', { players: 3 }],
])('the odds hold when all may yet tie, after %s', (script, options) => {
  checkState(playHorse(options, script).state, randomOf(1));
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

test('with one roll each, the leader has no edge, and the best hand can only be tied', () => {
  // Of the 32 throws of only aces and 6s, one has no ace.
  const options = { players: 2, ...horseKit.presets.barDice, maxRolls: 1 };
  const tie = 31 / 7776;
  expectClose(horseOdds(playHorse(options).state).horse, [1 / 2, 1 / 2], 1e-12);
  expectClose(horseOdds(playHorse(options, '16666').state).horse, [1 - tie / 2, tie / 2], 1e-12);
});

test('where the fewest rolls win a tie, an equal hand on a later roll is lost', () => {
  const options = { players: 2, ties: 'fewest-rolls', leaderSetsLimit: false };
  const { state } = playHorse(options, '66666 stand 66665');
  expect(horseOdds(state).horse).toEqual([1, 0]);
});

describe('with no horse for a tie', () => {
  const after = (script, options?) =>
    playHorse({ players: 2, ties: 'no-horse', ...options }, script).state;

  test('a player who cannot win rolls for the tie', () => {
    const state = after('12345 66666 stand 66661', { horsesToWin: 1 });
    const move = { type: 'roll', keep: [true, true, true, true, false] };
    expect(horseBot(state)).toEqual(move);
    expect(horseAdvice(state)[0]).toEqual({ move, chance: 0 });
    expectClose(horseOdds(state).horse, [5 / 6, 0], 1e-15);
  });

  test('and so in a crowd', () => {
    const state = after('12345 66666 stand 66166', { players: 12 });
    expect(horseBot(state)).toEqual({ type: 'roll', keep: [true, true, false, true, true] });
  });

  test.each([3, 12])('at a table of %i, one who can change nothing stands', (players) => {
    const state = after('12345 66666 stand 66666 stand 66661', { players });
    expect(horseBot(state)).toEqual({ type: 'stand' });
  });

  test('a chance of the horse comes before a certain tie', () => {
    const [best] = horseAdvice(after('12345 55555 stand 55555'));
    expect(best.move).toEqual({ type: 'roll' });
    expectClose([best.chance], [1 / 7776], 1e-15);
  });

  test.each(['55332', '33552', '23553'])('of two equal pairs in %s the lower is kept', (faces) => {
    const keep = Array.from(faces, (face) => face === '3');
    expect(horseBot(after(`12345 66665 stand ${faces}`))).toEqual({ type: 'roll', keep });
  });
});
