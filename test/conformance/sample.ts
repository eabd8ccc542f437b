import { recordOf, type Kit } from '../../src/index.js';
import { playKit } from '../support/kit-games.js';
import { randomOf } from '../support/random.js';
import { deepFreeze, throughJson } from '../support/values.js';

/** Makes a value when it is first asked for, so that a fault in it fails a test and not the file. */
export function once<Value>(make: () => Value) {
  let value: Value;
  return () => (value ??= make());
}

/** The moments worth a close look: both ends, the first of each kind of event, and a few more. */
function momentsOf({ game, seed, actions, states }) {
  const random = randomOf(seed);
  const last = actions.length - 1;
  const picked = new Set([0, last, ...Array.from({ length: 6 }, () => random.below(last + 1))]);
  const seen = new Set();
  const events = actions.map((action, at) => game.step(states[at], action).events);
  events.forEach((some, at) => {
    const before = seen.size;
    for (const { type, rule } of some) seen.add(`${type} ${rule}`);
    if (seen.size > before) picked.add(at).add(Math.min(at + 1, last));
  });
  // The copies are frozen, so every test also shows that its inputs are left as they were.
  return Array.from(picked, (at) =>
    deepFreeze(
      throughJson({
        state: states[at],
        action: actions[at],
        events: events[at],
        next: states[at + 1],
      }),
    ),
  );
}

/** Some games of a kit, and what the tests pick from them. */
export function sampleOf(kit: Kit, count: number, wide: boolean) {
  const games = Array.from({ length: count }, (_, seed) => playKit(kit, seed, wide));
  const byGame = games.map(momentsOf);
  const moments = byGame.flat();
  const underWay = moments.map(({ state }) => state);
  const over = games.map(({ state }) => deepFreeze(throughJson(state)));
  // A record of a short game is whole. That of a long one stops part-way, as a record may.
  const records = games.map(({ options, actions, states, seed }) => {
    const length = actions.length <= 400 ? actions.length : seed * 7;
    const record = deepFreeze(recordOf(kit.game, options, actions.slice(0, length)));
    return { record, state: states[record.actions.length] };
  });
  return { games, byGame, moments, underWay, over, states: [...underWay, ...over], records };
}

export type Sample = ReturnType<typeof sampleOf>;

/** About `count` of some items, evenly spread. */
export function spread<Item>(items: readonly Item[], count: number) {
  const gap = Math.ceil(items.length / count);
  return items.filter((_, at) => at % gap === 0);
}

/** Dice that show 1, 2, 3 and so on in every throw. */
export const COUNTING_DICE = {
  roll: (count: number) => Array.from({ length: count }, (_, die) => (die % 6) + 1),
};
