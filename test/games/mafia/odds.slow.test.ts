import { expect, test } from 'vitest';
import { mafia } from '../../../src/games/mafia/mafia.js';
import { mafiaOdds } from '../../../src/games/mafia/odds/exact.js';
import { randomOf } from '../../support/random.js';
import { sum } from '../../support/values.js';

const GAMES = 200_000;

/** One game, a die at a time and without the library. It gives the winner and the throws. */
function playByHand([...dice], first, random) {
  for (let throws = 1, seat = first; ; throws++, seat = (seat + 1) % dice.length) {
    for (let left = dice[seat]; left > 0; left--) {
      const face = random.below(6) + 1;
      if (face === 1 || face === 6) dice[seat]--;
      if (face === 6) dice[(seat + 1) % dice.length]++;
    }
    if (dice[seat] === 0) return { winner: seat, throws };
  }
}

test.each([
  [[5, 5, 5, 5], 0],
  [[1, 17, 1, 1], 1],
  [[19, 1], 0],
])('at the limit, the odds of %j agree with play', (startingDice, first) => {
  const odds = mafiaOdds(mafia.start({ players: startingDice.length, startingDice, first }));
  const random = randomOf(first);
  const games = Array.from({ length: GAMES }, () => playByHand(startingDice, first, random));
  expect(sum(odds.win)).toBeCloseTo(1, 11);
  // Both tolerances are over three standard errors.
  odds.win.forEach((chance, seat) => {
    expect(games.filter(({ winner }) => winner === seat).length / GAMES).toBeCloseTo(chance, 2);
  });
  expect(sum(games.map(({ throws }) => throws)) / GAMES).toBeCloseTo(odds.expectedThrows, 1);
});
