import { RuleError, type Bounds, type Kit, type OptionSpec } from '../../src/index.js';
import { AWKWARD_NAMES } from './names.js';
import type { Random } from './random.js';

/** The most players at a table. More would only make the games longer. */
const MAX_PLAYERS = 24;

function within({ min, max, step = 1 }: Bounds, random: Random) {
  return min + step * random.below((max - min) / step + 1);
}

/** A number near the `usual` one, which keeps a game short. If `extreme`, sometimes any in bounds. */
function near(usual: number, bounds: Bounds, random: Random, extreme: boolean) {
  const { min, max, step = 1 } = bounds;
  const reach =
    extreme && random.below(4) === 0 ? Infinity : Math.max(usual, step > 1 ? 12 * step : 2);
  const from = random.below(3) === 0 ? usual : Math.max(min, usual - reach);
  return within({ min: Math.max(min, from), max: Math.min(max, usual + reach), step }, random);
}

function valueOf(spec: OptionSpec, size: number, random: Random, extreme: boolean) {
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

function playersOf({ min, max, step }: Required<Bounds>, random: Random, extreme: boolean) {
  const most = extreme && random.below(4) === 0 ? MAX_PLAYERS : min + (step > 1 ? 2 * step : 4);
  const size = within({ min, max: Math.min(max, most), step }, random);
  if (random.below(2) === 0) return size;
  const names = [...AWKWARD_NAMES];
  return Array.from({ length: size }, () => names.splice(random.below(names.length), 1)[0]);
}

function starts({ game }: Kit, options) {
  try {
    return Boolean(game.start(options));
  } catch (error) {
    if (error instanceof RuleError && error.refusal.code === 'bad-options') return false;
    throw error;
  }
}

/** Valid options of any kit, made from its presets and from what its options declare. */
export function randomOptions(kit: Kit, random: Random, extreme = false) {
  const players = playersOf(kit.players, random, extreme);
  const size = typeof players === 'number' ? players : players.length;
  let options = { players, ...random.pick([{}, ...Object.values(kit.presets)]) };
  for (const [name, spec] of Object.entries(kit.options)) {
    if (random.below(3) === 0) continue;
    // Some options exclude each other, so a value is kept only if the game still starts.
    const more = { ...options, [name]: valueOf(spec, size, random, extreme) };
    if (starts(kit, more)) options = more;
  }
  return options;
}
