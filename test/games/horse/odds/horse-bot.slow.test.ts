import { expect, test } from 'vitest';
import {
  horse,
  horseBot,
  horseKit,
  horseOdds,
  playGame,
  seededDice,
} from '../../../../src/index.js';

/** How often each seat takes the first horse, over some seeded rounds. */
function sharesOf(opening, rounds: number, bots = opening.players.map(() => horseBot)) {
  const dice = seededDice(JSON.stringify(opening.rules));
  const shares = opening.players.map(() => 0);
  for (let round = 0; round < rounds; round++) {
    let state = opening;
    while (state.round < 2) {
      state = horse.reduce(state, horse.act(state, bots[state.turn](state), dice));
    }
    if (state.lastRound.winner !== null) shares[state.lastRound.winner] += 1 / rounds;
  }
  return shares;
}

/** Keeps the largest group, and rolls for as long as it may. */
function plainBot({ faces }) {
  const sizeOf = (face) => faces.filter((other) => other === face).length;
  const [best] = faces.toSorted((a, b) => sizeOf(b) - sizeOf(a) || b - a);
  if (faces.length === 0) return { type: 'roll' };
  if (sizeOf(best) === 5) return { type: 'stand' };
  return { type: 'roll', keep: faces.map((face) => face === best) };
}

test.each([
  { players: 2, first: 0, lockKept: true },
  { players: 3, first: 1, aces: 'wild', kickers: false, lockKept: true },
  { players: 3, first: 0, aces: 'high', kickers: false, ties: 'earliest' },
  { players: 3, first: null, kickers: false, ties: 'no-horse' },
  { players: 4, first: 0, ...horseKit.presets.barDice, playUntil: 'winner', horsesToWin: 2 },
  { players: 3, first: 0, ...horseKit.presets.pokerDice },
])('bots take the horse as often as the odds say, with %j', (options) => {
  const rounds = 4000;
  const opening = horse.start(options);
  const shares = sharesOf(opening, rounds);
  horseOdds(opening).horse.forEach((chance, seat) => {
    const deviation = Math.sqrt((chance * (1 - chance)) / rounds);
    expect(Math.abs(shares[seat] - chance)).toBeLessThan(3.5 * deviation);
  });
});

test('at a table too large to solve, it takes well over its share from plain players', () => {
  const opening = horse.start({ players: 12, first: 0, kickers: false });
  const [share] = sharesOf(opening, 1500, [horseBot, ...Array(11).fill(plainBot)]);
  expect(share).toBeGreaterThan(1.4 / 12);
});

test.each([
  { players: 100, kickers: false },
  { players: 100, aces: 'wild', kickers: false, lockKept: true, ties: 'no-horse' },
  { players: 12, aces: 'wild', kickers: false, playUntil: 'buyer' },
  { players: 12, ...horseKit.presets.barDice },
])('it plays a whole game with %j', (options) => {
  const settings = { dice: seededDice(1), bot: horseBot };
  expect(playGame(horse, { ...options, horsesToWin: 1 }, settings).state.phase).toBe('over');
});
