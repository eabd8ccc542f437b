import fc from 'fast-check';
import type { AcesOptions, HorseOptions } from '../../src/index.js';
import { agree } from '../games/horse/every-rule.js';
import { playerNames } from './names.js';

/** Options for a table of `size`. Each but `players` is sometimes left out. */
function optionsFor(size: number, options: Record<string, fc.Arbitrary<unknown>>) {
  return fc.record(
    { players: fc.oneof(fc.constant(size), playerNames(size)), ...options },
    { requiredKeys: ['players'], noNullPrototype: true },
  );
}

function bySize<Options>(min: number, max: number, make: (size: number) => fc.Arbitrary<Options>) {
  return fc.oneof(...Array.from({ length: max - min + 1 }, (_, extra) => make(min + extra)));
}

function hasEnoughDice({ startingDice, ending }: AcesOptions) {
  if (!Array.isArray(startingDice)) return true;
  return startingDice.reduce((sum, count) => sum + count) >= (ending === 'last-die-loses' ? 2 : 1);
}

/** Valid options of Aces, over every option. */
export const acesOptions: fc.Arbitrary<AcesOptions> = bySize(3, 8, (size) =>
  optionsFor(size, {
    startingDice: fc.oneof(
      fc.integer({ min: 1, max: 10 }),
      fc.array(fc.nat(1), { minLength: size, maxLength: size }),
      fc.array(fc.nat(Math.floor(80 / size)), { minLength: size, maxLength: size }),
    ),
    first: fc.nat(size - 1),
    ending: fc.constantFrom('last-ace-wins', 'last-ace-loses', 'last-die-loses'),
    keepRolling: fc.boolean(),
  }),
).filter(hasEnoughDice);

/** Valid options of Horse, over every option, for `min` to `max` players and up to 3 horses. */
export function horseOptionsFor(min: number, max: number): fc.Arbitrary<HorseOptions> {
  return bySize(min, max, (size) =>
    optionsFor(size, {
      horsesToWin: fc.integer({ min: 1, max: 3 }),
      first: fc.option(fc.nat(size - 1), { freq: 2 }),
      aces: fc.constantFrom('low', 'high', 'wild'),
      kickers: fc.boolean(),
      lockKept: fc.boolean(),
      ties: fc.constantFrom('playoff', 'earliest', 'no-horse', 'fewest-rolls'),
      playUntil: fc.constantFrom('winner', 'buyer'),
      needsAce: fc.boolean(),
      largestGroup: fc.boolean(),
      straights: fc.boolean(),
      maxRolls: fc.constantFrom(3, 3, 2, 1),
      leaderSetsLimit: fc.boolean(),
    }),
  ).filter(agree);
}

/** Valid options of Horse, for 2 to 6 players. */
export const horseOptions = horseOptionsFor(2, 6);

/** Valid options of a game of Horse that is picked up. With a buyer, some may be safe already. */
export const resumedHorseOptions = horseOptions.chain((options) => {
  const { players, horsesToWin = 2, first, playUntil } = options;
  const mayBeSafe = (seat: number) => playUntil === 'buyer' && seat > 1 && seat !== first;
  const horses = Array.from({ length: players.length ?? players }, (_, seat) =>
    fc.nat(mayBeSafe(seat) ? horsesToWin : horsesToWin - 1),
  );
  return fc
    .record({ startingHorses: fc.tuple(...horses), startingRound: fc.integer({ min: 1, max: 9 }) })
    .map((resumed) => ({ ...options, ...resumed }));
});
