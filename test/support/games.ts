import fc from 'fast-check';
import { aces, horse, type Face } from '../../src/index.js';
import { acesOptions, horseOptions } from './options.js';
import { randomOf, type Random } from './random.js';

/** Fair dice, and dice loaded so that ties, play-offs, wild aces and empty hands are common. */
const DICE: readonly (readonly Face[])[] = [
  [1, 2, 3, 4, 5, 6],
  [1, 2, 3, 4, 5, 6],
  [1, 2, 5, 6],
  [1, 5, 6, 6, 6, 6, 6, 6],
  [1, 2, 2, 3],
];

/** A dice source, fair or loaded. Any game played with it ends sooner or later. */
export function randomDice(random: Random) {
  const sides = random.pick(DICE);
  return { roll: (count: number) => Array.from({ length: count }, () => random.pick(sides)) };
}

/** A legal move. The first, which in Horse is to stand, is favoured so that roll limits vary. */
export function randomMove(game, state, random: Random) {
  const moves = game.legalMoves(state);
  return random.below(3) === 0 ? moves[0] : random.pick(moves);
}

/** Plays legal moves at random. `states[n]` is the state after `n` actions; `state` is the last. */
export function playAtRandom(game, options, seed: number, maxActions = 1000) {
  const random = randomOf(seed);
  const dice = randomDice(random);
  let state = game.start(options);
  const states = [state];
  const actions = [];
  while (state.turn !== null && actions.length < maxActions) {
    const action = game.act(state, randomMove(game, state, random), dice);
    state = game.reduce(state, action);
    actions.push(action);
    states.push(state);
  }
  return { game, options, actions, states, state };
}

/** Legal games, as {@link playAtRandom} gives them. Most are finished; some stop part-way. */
export function gamesOf(game, options: fc.Arbitrary<unknown>) {
  const length = fc.oneof(fc.nat(40), { weight: 4, arbitrary: fc.constant(1000) });
  return fc.tuple(options, fc.noBias(fc.integer()), length).map((recipe) =>
    // A counterexample prints as the call that makes it, not as hundreds of states.
    Object.defineProperty(playAtRandom(game, ...recipe), fc.toStringMethod, {
      value: () => `playAtRandom(${game.id}, ...${JSON.stringify(recipe)})`,
    }),
  );
}

export const acesGames = gamesOf(aces, acesOptions);
export const horseGames = gamesOf(horse, horseOptions);
export const anyGames = fc.oneof(acesGames, horseGames);
