import { describe, expect, test } from 'vitest';
import { horseGameOdds, isQuick } from '../../../../src/games/horse/odds/game-odds.js';
import { aces, horse, horseBot, horseKit, horseOdds } from '../../../../src/index.js';
import reference from '../../../fixtures/odds.json';
import { oneRollEach, playHorse } from '../../../support/table.js';
import { deepFreeze, refusalOf } from '../../../support/values.js';
import { statesOf } from './best-play.js';
import { averageAfter, expectClose, playContest, sum } from './helpers.js';

const QUICK = { aces: 'wild', kickers: false };
const winOf = (state) => horseGameOdds(state).win;
const [LEADER, FOLLOWER] = reference.horseOdds[0].horse;

/** The odds by following the real reducer through each way that each round can end. */
function followRounds(opening) {
  const win = opening.players.map(() => 0);
  let open = [{ state: opening, chance: 1 }];
  while (sum(open.map(({ chance }) => chance)) > 1e-12) {
    const next = new Map();
    const add = (state, chance) => {
      for (const seat of state.result?.winners ?? []) win[seat] += chance;
      const key = `${state.horses} ${state.leader}`;
      if (!state.result) next.set(key, { state, chance: chance + (next.get(key)?.chance ?? 0) });
    };
    for (const { state, chance } of open) {
      const takes = horseOdds(state).horse;
      for (const seat of state.contenders) add(playContest(state, [seat]), chance * takes[seat]);
      if (state.rules.ties !== 'no-horse') continue;
      add(playContest(state, state.contenders), chance * (1 - sum(takes)));
    }
    open = [...next.values()];
  }
  return win;
}

test('of two players, the one who takes two rounds in three wins', () => {
  const split = LEADER * LEADER + FOLLOWER * FOLLOWER;
  const first = LEADER * FOLLOWER + split * LEADER;
  expectClose(winOf(horse.start({ players: 2, first: 0 })), [first, 1 - first]);
});

describe.each(['playoff', 'earliest', 'no-horse', 'fewest-rolls'])('with ties: %s', (ties) => {
  test.each([
    { players: 2, first: 1, horsesToWin: 5, startingHorses: [3, 1] },
    { players: 3, first: 2, horsesToWin: 3 },
    { players: 3, first: 0, playUntil: 'buyer' },
    { players: 4, first: 3, playUntil: 'buyer', horsesToWin: 1 },
    { players: 6, first: 2, playUntil: 'buyer', startingHorses: [2, 1, 0, 2, 1, 1] },
  ])('the odds of %j are those found round by round', (options) => {
    const state = deepFreeze(horse.start({ ...QUICK, ...options, ties }));
    expectClose(winOf(state), followRounds(state));
  });
});

test.each([
  { players: 2, ties: 'no-horse' },
  { players: 4, playUntil: 'buyer', startingHorses: [1, 2, 0, 1] },
  { players: 3, ...horseKit.presets.barDice },
])('in any position of %j, the odds are the average after the bot’s move', (options) => {
  for (const state of statesOf({ ...QUICK, ...options }, 3)) {
    expectClose(winOf(state), averageAfter(horse, state, horseBot(state), winOf));
  }
});

test('before the roll-off all who are in stand equal, and the safe have won', () => {
  const options = { ...QUICK, players: 4, playUntil: 'buyer', startingHorses: [0, 2, 0, 0] };
  expectClose(winOf(horse.start(options)), [2 / 3, 1, 2 / 3, 2 / 3]);
});

test('a play-off for the last horse is the game', () => {
  const { state } = playHorse({ horsesToWin: 1 }, oneRollEach('66521', '12345', '66521'));
  expectClose(winOf(state), [LEADER, 0, FOLLOWER]);
});

test('once over, the winners are certain, at a table of any size', () => {
  const script = oneRollEach('12345', '66521', ...Array(10).fill('12345'));
  const { state } = playHorse({ players: 12, horsesToWin: 1 }, script);
  expect(winOf(state)).toEqual([0, 1, ...Array(10).fill(0)]);
});

describe('the limit', () => {
  test.each([
    [{ players: 9, horsesToWin: 1 }, 8],
    [{ players: 100, horsesToWin: 4 }, 8],
    [{ players: 8, horsesToWin: 5 }, 7],
    [{ players: 8, horsesToWin: 4, playUntil: 'buyer' }, 7],
    [{ players: 7, horsesToWin: 6 }, 6],
    [{ players: 6, horsesToWin: 10 }, 5],
    [{ players: 5, horsesToWin: 11, startingHorses: [10, 10, 0, 10, 10] }, 4],
    [{ players: 4, horsesToWin: 18 }, 3],
    [{ players: 3, horsesToWin: 47 }, 2],
  ])('refuses %j, as at most %i can be solved', (options, limit) => {
    const state = horse.start(options);
    expect(refusalOf(() => horseGameOdds(state))).toMatchObject({
      code: 'too-large',
      details: { what: 'contenders', limit },
    });
    expect(isQuick(state)).toBe(false);
  });

  test.each([
    { players: 2, horsesToWin: 100 },
    { players: 3, horsesToWin: 100, startingHorses: 97 },
    { players: 100, playUntil: 'buyer', startingHorses: [0, ...Array(97).fill(2), 0, 0] },
  ])('goes by what is left to play, with $players players', (options) => {
    const state = horse.start({ ...QUICK, ...options });
    const winners = options.playUntil ? options.players - 1 : 1;
    expectClose([sum(winOf(state))], [winners]);
    expect(horseKit.odds(state)).toEqual({ win: winOf(state), margin: 0 });
  });

  test('for the kit leaves out the rounds that are slow to solve', () => {
    expect(isQuick(horse.start({ players: 6, lockKept: true }))).toBe(false);
  });
});

test.each([[aces.start({ players: 3 })], [undefined], ['{}']])('%#: no state of Horse', (value) => {
  expect(refusalOf(() => horseGameOdds(value)).code).toBe('bad-state');
});
