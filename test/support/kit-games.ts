import type { Kit } from '../../src/index.js';
import { randomDice, randomMove } from './games.js';
import { randomOptions } from './kit-options.js';
import { randomOf } from './random.js';

/** Loaded dice or random moves can keep a game from ever ending, so both stop after this many. */
const RANDOM_ACTIONS = 400;

const MAX_ACTIONS = 100_000;

/**
 * Plays any kit under random options: at random, with dice that may be loaded, and then to the end
 * with fair dice and its easy bot. `states[n]` is the state after `n` actions; `state` is the last.
 * If `extreme`, the table may be large, and the options far from their defaults.
 */
export function playKit(kit: Kit, seed: number, extreme = false) {
  const { game } = kit;
  const random = randomOf(seed);
  const options = randomOptions(kit, random, extreme);
  const loaded = randomDice(random);
  const fair = { roll: (count) => Array.from({ length: count }, () => 1 + random.below(6)) };
  const bot = kit.bot('easy');

  let state = game.start(options);
  const states = [state];
  const actions = [];
  while (state.turn !== null && actions.length < MAX_ACTIONS) {
    const action =
      actions.length < RANDOM_ACTIONS
        ? game.act(state, randomMove(game, state, random), loaded)
        : game.act(state, bot(state), fair);
    state = game.reduce(state, action);
    actions.push(action);
    states.push(state);
  }
  return { kit, game, seed, options, actions, states, state };
}
