import type { Bounds, Kit, KitOptions, OptionSpec } from 'pubdice';
import { AWKWARD_NAMES } from './names.js';
import type { Random } from './random.js';
import { attempt } from './verify.js';

/** The most players at a table. More would only make the games longer. */
const MAX_PLAYERS = 24;

/**
 * Valid options of any kit, made from its presets and from what its options declare.
 *
 * @param extreme - Whether to sometimes seat a crowd, or go far from the defaults.
 */
export function randomOptions(kit: Kit, random: Random, extreme = false): KitOptions {
  const players = playersOf(kit.players, random, extreme);
  const size = typeof players === 'number' ? players : players.length;
  let options: KitOptions = { players, ...random.pick([{}, ...Object.values(kit.presets)]) };
  for (const [name, spec] of Object.entries(kit.options)) {
    if (random.below(3) === 0) continue;
    // Some options exclude each other, so a value is kept only if a game can still be played.
    const more: KitOptions = { ...options, [name]: valueOf(spec, size, random, extreme) };
    if (attempt(() => kit.game.start(more)).value?.result === null) options = more;
  }
  return options;
}

function playersOf(bounds: Required<Bounds>, random: Random, extreme: boolean): number | string[] {
  const { min, max, step } = bounds;
  const most = extreme && random.below(4) === 0 ? MAX_PLAYERS : min + (step > 1 ? 2 * step : 4);
  const size = within({ min, max: Math.max(min, Math.min(max, most)), step }, random);
  if (random.below(2) === 0 || size > AWKWARD_NAMES.length) return size;
  const names = [...AWKWARD_NAMES];
  return Array.from({ length: size }, () => names.splice(random.below(names.length), 1)[0]);
}

function valueOf(spec: OptionSpec, size: number, random: Random, extreme: boolean): unknown {
  const seats = [...Array(size).keys()];
  switch (spec.kind) {
    case 'choice':
      return random.pick([
        ...spec.choices,
        ...spec.choices.filter((each) => each !== spec.default),
      ]);
    case 'integer':
      return near(spec.default, spec, random, extreme);
    case 'seat':
      return random.pick([...seats, spec.default]);
    case 'seats':
      return seats.filter(() => random.below(4) === 0);
    case 'per-seat':
      return random.below(3) === 0
        ? near(spec.default, spec, random, extreme)
        : seats.map(() => near(spec.default, spec.each, random, extreme));
    case 'sheets':
      return seats.map(() => ({
        [spec.field]: Array.from({ length: spec.length }, () => within(spec, random)),
      }));
  }
}

/** A number near the `usual` one, which keeps a game short. If `extreme`, it is sometimes any. */
function near(usual: number, bounds: Bounds, random: Random, extreme: boolean): number {
  const { min, max, step = 1 } = bounds;
  const reach =
    extreme && random.below(4) === 0 ? Infinity : Math.max(usual, step > 1 ? 12 * step : 2);
  const from = random.below(3) === 0 ? usual : Math.max(min, usual - reach);
  return within({ min: Math.max(min, from), max: Math.min(max, usual + reach), step }, random);
}

function within({ min, max, step = 1 }: Bounds, random: Random): number {
  return min + step * random.below(Math.floor((max - min) / step) + 1);
}
