import { describe, expect, test } from 'vitest';
import { CrowdTurns, turnUnderWay } from '../../../../src/games/horse/odds/crowd-turns.js';
import { roundDrawer } from '../../../../src/games/horse/odds/draw-round.js';
import { playOut } from '../../../../src/games/horse/odds/play-out.js';
import { leadChances } from '../../../../src/games/horse/odds/roll-off.js';
import { solve } from '../../../../src/games/horse/odds/solve.js';
import { spotOf } from '../../../../src/games/horse/odds/weigh-moves.js';
import { horse, horseGameOdds, horseKit, horseOdds } from '../../../../src/index.js';
import { sampleOdds } from '../../../../src/kits/sample-odds.js';
import { playHorse } from '../../../support/table.js';
import { expectClose, sum } from './helpers.js';

const QUICK = { players: 4, aces: 'wild', kickers: false };

/** Two margins are four standard deviations. */
const expectNear = ({ win, margin }, exact) => expectClose(win, exact, 2 * margin);

describe.each(['playoff', 'earliest', 'no-horse', 'fewest-rolls'])('with ties: %s', (ties) => {
  test.each([
    [{ first: null, startingHorses: [1, 0, 0, 0] }, '3 5'],
    [{ first: 2, horsesToWin: 3, startingHorses: [2, 0, 1, 0] }, '23456 66623 stand 66234'],
    [{ first: 3, playUntil: 'buyer', startingHorses: [1, 2, 0, 1] }, '55523'],
    [{ first: 1, playUntil: 'buyer', horsesToWin: 1 }, ''],
  ])('drawn games of %j after "%s" come to the exact odds', (options, script) => {
    const { state } = playHorse({ ...QUICK, ...options, ties }, script);
    expectNear(playOut(state, 1), horseGameOdds(state).win);
  });

  test.each(['', '66234', '23456 55553 stand 55552 stand 55234'])(
    'a round drawn turn by turn after "%s", as in a crowd, comes near the exact odds',
    (script) => {
      const { state } = playHorse({ ...QUICK, ties }, script);
      const solution = solve(state.rules, 2);
      const { spot, seats } = spotOf(state);
      const turn = script ? turnUnderWay(state, solution, spot, 2) : undefined;
      const draw = roundDrawer(new CrowdTurns(solution), 2);
      const drawn = sampleOdds(state, 1, Infinity, (random, wins) => {
        const place = draw(random, spot, turn);
        if (place >= 0) wins[seats[place]]++;
        return 1;
      });
      expectNear(drawn, horseOdds(state).horse);
    },
  );
});

test('before the roll-off, seats with the same score have the same chance', () => {
  const { win, margin } = horseKit.odds(horse.start({ players: 24 }));
  expectClose(win, Array(24).fill(1 / 24));
  expect(margin).toBeLessThanOrEqual(0.005);
});

test('in a roll-off of a hundred, a 6 is as good as one share among all who throw one', () => {
  const { state } = playHorse({ players: 100, first: null }, '6');
  // The mean of 1 / (1 + k), where k of the other 99 throw a 6.
  expectClose([leadChances(state)[0]], [(6 / 100) * (1 - (5 / 6) ** 100)]);
});

test('in a crowd the safe have won, and all but one will', () => {
  const startingHorses = [1, ...Array(11).fill(0)];
  const state = horse.start({ players: 12, playUntil: 'buyer', horsesToWin: 1, startingHorses });
  const { win } = horseKit.odds(state, undefined, 0.01);
  expectClose([win[0], sum(win)], [1, 11]);
});

test('the answer does not depend on what was asked before', () => {
  const [state, other] = [10, 20].map((players) => horse.start({ players, first: 0, maxRolls: 2 }));
  const first = horseKit.odds(state, undefined, 0.002);
  horseKit.odds(other, undefined, 0.002);
  expect(horseKit.odds(state, undefined, 0.002)).toEqual(first);
});

test('nothing is known of a game in which hardly a round gives a horse', () => {
  const options = { players: 100, aces: 'wild', ties: 'no-horse', leaderSetsLimit: false };
  expect(horseKit.odds(horse.start(options)).margin).toBe(1);
});
