import { describe, expect, test } from 'vitest';
import { horse, horseAdvice, horseOdds } from '../../../src/index.js';
import reference from '../../fixtures/odds.json';
import { playAtRandom } from '../../support/games.js';
import { oneRollEach, playHorse } from '../../support/table.js';
import { refusalOf, throughJson } from '../../support/values.js';
import { expectClose, playContest } from './odds/helpers.js';

const BUYER = { playUntil: 'buyer' };
const start = (options) => horse.start({ players: 3, ...options });

describe('the options', () => {
  test('set the score and the round', () => {
    const resumed = { startingHorses: [1, 0, 1], startingRound: 7 };
    expect(start({ ...resumed, first: 1 })).toMatchObject({
      rules: resumed,
      horses: [1, 0, 1],
      round: 7,
      leader: 1,
      contenders: [1, 2, 0],
    });
  });

  test('take one count for all', () => {
    expect(start({ startingHorses: 1 }).horses).toEqual([1, 1, 1]);
  });

  test.each([0, [0, 0, 0], [], undefined].map((value) => [value]))(
    'leave no trace at their defaults, such as %j',
    (startingHorses) => {
      expect(start({ startingHorses, startingRound: 1 })).toStrictEqual(start({}));
    },
  );

  test('are copied', () => {
    const startingHorses = [1, 0, 0];
    const state = start({ startingHorses });
    startingHorses[1] = 1;
    expect([state.horses, state.rules.startingHorses].join(' ')).toBe('1,0,0 1,0,0');
  });

  test.each([
    [{ startingHorses: [2, 0, 0] }, { field: 'startingHorses', min: 0, max: 1 }],
    [{ startingHorses: 2 }, { field: 'startingHorses', max: 1 }],
    [
      { startingHorses: [3, 0, 0], ...BUYER },
      { field: 'startingHorses', max: 2 },
    ],
    [
      { startingHorses: [2, 2, 0], ...BUYER },
      { field: 'startingHorses', max: 1 },
    ],
    [{ startingHorses: [2, 0, 0], ...BUYER, first: 0 }, { field: 'first' }],
    [{ startingHorses: [1, 0] }, { field: 'startingHorses', reason: 'length' }],
    [{ startingHorses: [-1, 0, 0] }, { field: 'startingHorses' }],
    [{ startingHorses: [0.5, 0, 0] }, { field: 'startingHorses' }],
    [{ startingHorses: '1' }, { field: 'startingHorses' }],
    [{ startingRound: 0 }, { field: 'startingRound' }],
    [{ startingRound: 1.5 }, { field: 'startingRound' }],
    [{ startingRound: 1_000_001 }, { field: 'startingRound' }],
  ])('refuse %j', (options, details) => {
    expect(refusalOf(() => start(options))).toMatchObject({ code: 'bad-options', details });
  });
});

describe('play', () => {
  test('a roll-off opens the starting round, and the safe take no part in it', () => {
    const options = { ...BUYER, first: null, startingHorses: [2, 0, 1], startingRound: 4 };
    expect(start(options)).toMatchObject({ round: 0, turn: 1, contenders: [1, 2] });
    const { state, events } = playHorse(options, '3 5');
    expect(state.contenders).toEqual([2, 1]);
    expect(events.at(-1)).toEqual({
      type: 'round-started',
      rule: 'horse.roll-off',
      round: 4,
      leader: 2,
    });
  });

  test('horses and rounds count on from where they were', () => {
    const options = { horsesToWin: 3, startingHorses: [0, 1, 0], startingRound: 9 };
    const { events } = playHorse(options, oneRollEach('12345', '66521', '12346'));
    expect(events.slice(-2)).toMatchObject([
      { type: 'horse-won', seat: 1, horses: 2 },
      { type: 'round-started', rule: 'horse.next-leader', round: 10, leader: 1 },
    ]);
  });

  test('one who began safe is among the winners', () => {
    const options = { ...BUYER, startingHorses: [1, 2, 0] };
    const { state } = playHorse(options, oneRollEach('66521', '12345'));
    expect(state.result).toEqual({ winners: [0, 1], losers: [2] });
  });
});

describe.each(['playoff', 'earliest', 'no-horse'])('stored states, with ties: %s', (ties) => {
  const TABLES = [
    { players: 3, startingRound: 5 },
    { players: 3, startingHorses: [1, 0, 1] },
    { players: 2, horsesToWin: 4, startingHorses: 2, startingRound: 1_000_000 },
    { players: 3, ...BUYER, startingHorses: [0, 1, 1], startingRound: 2 },
    { players: 5, ...BUYER, startingHorses: [2, 1, 2, 0, 1], startingRound: 3 },
  ];

  test.each(TABLES)('all open in random games of %j', (options) => {
    for (const [seed, first] of [null, 1, null, 1].entries()) {
      const game = playAtRandom(horse, { ...options, ties, first, kickers: false }, seed, 150);
      const stored = game.states.map((state) => JSON.stringify(state));
      const opened = stored.map((text) => JSON.stringify(horse.parseState(JSON.parse(text))));
      expect(opened).toEqual(stored);
    }
  });

  test.each([
    ['with a horse taken away', { horses: [0, 1, 0] }],
    ['with a horse moved', { horses: [0, 2, 0] }],
    ['from before the starting round', { round: 4 }],
    ['in a round that has not moved on', { round: 5 }],
  ])('one %s is refused', (_, damage) => {
    const options = { ties, first: 0, horsesToWin: 3, startingHorses: [1, 0, 0], startingRound: 5 };
    const state = throughJson(playContest(start(options), [1]));
    expect(horse.parseState(state)).toMatchObject({ horses: [1, 1, 0], round: 6 });
    expect(refusalOf(() => horse.parseState({ ...state, ...damage })).code).toBe('bad-state');
  });
});

describe('the odds of the round', () => {
  const [LEADER, FOLLOWER] = reference.horseOdds[0].horse;
  const twoIn = { ...BUYER, players: 12, startingHorses: [2, 0, ...Array(9).fill(2), 1] };
  const bySeat = (second, last) => [0, second, ...Array(9).fill(0), last];

  test('leave out the safe', () => {
    expectClose(horseOdds(start({ ...twoIn, first: 11 })).horse, bySeat(FOLLOWER, LEADER));
  });

  test('and so in the roll-off', () => {
    const { state } = playHorse({ ...twoIn, first: null, startingRound: 30 }, '4');
    const chance = (7 * LEADER + 5 * FOLLOWER) / 12;
    expectClose(horseOdds(state).horse, bySeat(chance, 1 - chance));
    expectClose([horseAdvice(state)[0].chance], [1 - chance]);
  });
});
