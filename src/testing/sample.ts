// One seeded game of a kit, and what the checks pick from it.
import { recordOf } from 'pubdice';
import type { DiceSource, Face, GameRecord, GameState, Kit, KitEvent, KitOptions } from 'pubdice';
import { randomOptions } from './random-options.js';
import { randomOf, type Random } from './random.js';
import { deepFreeze, throughJson } from './values.js';
import { attempt, verify } from './verify.js';

/** Loaded dice or reckless play can keep a game from ever ending, so both stop after this. */
const RANDOM_ACTIONS = 400;

/** One game in this many is picked up near the end of another. */
const PICKED_UP_EVERY = 4;

/** As many as a record holds. */
const MAX_ACTIONS = 100_000;

/** The sides of fair dice, and of dice loaded so that ties and rare throws are common. */
const SIDES: readonly (readonly Face[])[] = [
  [1, 2, 3, 4, 5, 6],
  [1, 2, 3, 4, 5, 6],
  [1, 2, 5, 6],
  [1, 5, 6, 6, 6, 6, 6, 6],
  [1, 2, 2, 3],
];

/** An action of any game. */
export type Action = ReturnType<Kit['game']['act']>;

/** A game that was played to its end. `states[n]` is the state after `n` actions. */
export interface PlayedGame {
  readonly options: KitOptions;
  readonly actions: readonly Action[];
  readonly states: readonly GameState[];
}

/** One action, with the states on either side. It is frozen, so a write to it throws. */
export interface Moment {
  readonly state: GameState;
  readonly action: Action;
  readonly events: readonly KitEvent[];
  readonly next: GameState;
}

/** A game, with the parts of it that are worth a close look. */
export interface Sample extends PlayedGame {
  readonly seed: number;
  /** Both ends, the first of each kind of event, and a few more. */
  readonly moments: readonly Moment[];
  /** The state at the end. */
  readonly over: GameState;
  /** The states of the moments, and that at the end. */
  readonly picked: readonly GameState[];
  /** The record of a short game is whole. That of a long one stops part-way, as a record may. */
  readonly record: GameRecord<KitOptions, Action>;
}

/** Plays under random options: first at random with dice that may be loaded, then as the easy bot. */
export function playKit(kit: Kit, seed: number, extreme = false): PlayedGame {
  const random = randomOf(seed);
  const played = playFrom(kit, randomOptions(kit, random, extreme), random);
  if (seed % PICKED_UP_EVERY !== PICKED_UP_EVERY - 1) return played;

  // Some options are valid only together, as `carryOn` gives them late in a game.
  const late = random.pick(played.states.slice(-6, -1));
  const options = attempt(() => kit.carryOn?.(late)).value;
  return options && !kit.game.start(options).result ? playFrom(kit, options, random) : played;
}

function playFrom(kit: Kit, options: KitOptions, random: Random): PlayedGame {
  const { game } = kit;
  const [loaded, fair] = [random.pick(SIDES), SIDES[0]].map((sides) => diceWith(sides, random));
  const bot = kit.bot('easy');

  let state = game.start(options);
  const states = [state];
  const actions: Action[] = [];
  while (state.turn !== null) {
    verify(actions.length < MAX_ACTIONS, `No end after ${MAX_ACTIONS} actions`, state);
    const moves = actions.length < RANDOM_ACTIONS ? game.legalMoves(state) : null;
    verify(moves?.length !== 0, 'The player on turn has no legal move', state);
    // The first move tends to end the turn. It is favoured, so that turns vary in length.
    const move = moves ? (random.below(3) === 0 ? moves[0] : random.pick(moves)) : bot(state);
    const action = game.act(state, move, moves ? loaded : fair);
    state = game.reduce(state, action);
    actions.push(action);
    states.push(state);
  }
  return { options, actions, states };
}

/** Plays the game of a seed, and picks from it. */
export function sampleOf(kit: Kit, seed: number, extreme = false): Sample {
  const played = playKit(kit, seed, extreme);
  const { options, actions, states } = played;
  const moments = momentsOf(kit, played, randomOf(seed));
  const over = deepFreeze(throughJson(states[actions.length]));
  const length = actions.length <= RANDOM_ACTIONS ? actions.length : (seed * 7) % RANDOM_ACTIONS;
  const record = deepFreeze(recordOf(kit.game, options, actions.slice(0, length)));
  const picked = [...moments.map(({ state }) => state), over];
  return { ...played, seed, moments, over, picked, record };
}

function momentsOf({ game }: Kit, { actions, states }: PlayedGame, random: Random): Moment[] {
  const all = actions.map((action, at): Moment => {
    const step = game.step(states[at], action);
    verify(step.ok, 'step refuses what reduce has accepted', { state: states[at], action, step });
    return { state: states[at], action, events: step.events, next: states[at + 1] };
  });
  const last = all.length - 1;
  const picked = new Set([0, last, ...Array.from({ length: 6 }, () => random.below(all.length))]);
  const seen = new Set<string>();
  all.forEach(({ events }, at) => {
    const before = seen.size;
    for (const { type, rule } of events) seen.add(`${type} ${rule}`);
    if (seen.size > before) picked.add(at).add(Math.min(at + 1, last));
  });
  return Array.from(picked, (at) => deepFreeze(throughJson(all[at])));
}

function diceWith(sides: readonly Face[], random: Random): DiceSource {
  return { roll: (count) => Array.from({ length: count }, () => random.pick(sides)) };
}
