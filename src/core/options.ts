import { refuseValue } from './bad-input.js';
import {
  isList,
  knownOptions,
  own,
  parseChoice,
  parseFields,
  parseInteger,
  parseList,
} from './checks.js';
import type { Bounds, OptionSpec, RulesOf, Setup } from './option-spec.js';
import { parsePlayers } from './players.js';

/**
 * Checks a game's options against their declaration, and fills in the defaults.
 *
 * @throws {@link RuleError} `bad-options`, for an unknown option or a wrong value.
 * @group Your own game
 */
export function parseOptions<const Specs extends Setup['options']>(
  value: unknown,
  setup: Setup & { readonly options: Specs },
): { readonly players: readonly string[]; readonly rules: RulesOf<Specs> } {
  const given = knownOptions(value, ['players', ...Object.keys(setup.options)]);
  const { min, max } = setup.players;
  const players = parsePlayers(given.players, min, max, setup.playersRule);
  checkStep('players', players.length, setup.players, setup.playersRule);

  const rules: Record<string, unknown> = {};
  for (const [name, spec] of Object.entries(setup.options)) {
    const rule = parseOption(name, given[name], spec, players.length);
    if (!spec.resumes || !isDefault(rule, spec)) rules[name] = rule;
  }
  // Each value has just been checked against the spec that its type comes from.
  return { players, rules: rules as RulesOf<Specs> };
}

/** Whether a checked value means the same as leaving the option out. */
function isDefault(value: unknown, spec: OptionSpec): boolean {
  if (isList(spec.default)) return JSON.stringify(value) === JSON.stringify(spec.default);
  return isList(value) ? value.every((entry) => entry === spec.default) : value === spec.default;
}

/** Some options without those that only pick up a game under way. */
export function withoutResumeOptions<Options extends object>(
  options: Options,
  specs: Setup['options'],
): Partial<Options> {
  const entries = Object.entries(options).filter(([name]) => !own(specs, name)?.resumes);
  // Only whole entries have been taken out.
  return Object.fromEntries(entries) as Partial<Options>;
}

/** The number for each seat that a `'per-seat'` option stands for. */
export function bySeat(value: number | readonly number[], size: number): number[] {
  return typeof value === 'number' ? new Array<number>(size).fill(value) : [...value];
}

function parseOption(name: string, given: unknown, spec: OptionSpec, size: number): unknown {
  // Mongoose fills in a missing list as an empty one.
  const missing = given === undefined || (spec.resumes && isList(given) && given.length === 0);
  const value = missing ? spec.default : given;
  if (value === null && spec.default === null) return null;
  switch (spec.kind) {
    case 'choice':
      return parseChoice(name, value, spec.choices);
    case 'integer':
      return parseWithin(name, value, spec);
    case 'seat':
      return parseInteger(name, value, 0, size - 1);
    case 'seats':
      return parseSeats(name, value, size);
    case 'per-seat':
      return isList(value)
        ? parseList(name, value, size, size).map((count) => parseWithin(name, count, spec.each))
        : parseWithin(name, value, spec);
    case 'sheets':
      return parseList(name, value, size, size).map((sheet) => {
        const counts = parseFields(name, sheet)[spec.field];
        return {
          [spec.field]: parseList(name, counts, spec.length, spec.length).map((count) =>
            parseWithin(name, count, spec),
          ),
        };
      });
  }
}

function parseWithin(name: string, value: unknown, bounds: Bounds): number {
  const number = parseInteger(name, value, bounds.min, bounds.max);
  checkStep(name, number, bounds);
  return number;
}

function checkStep(name: string, number: number, bounds: Bounds, rule?: string): void {
  const { min, max, step = 1 } = bounds;
  if (number % step === 0) return;
  const expected = `a multiple of ${step} from ${min} to ${max}`;
  refuseValue('bad-options', name, number, expected, { reason: 'range', min, max, step }, rule);
}

function parseSeats(name: string, value: unknown, size: number): number[] {
  const seats = parseList(name, value, 0, size).map((seat) =>
    parseInteger(name, seat, 0, size - 1),
  );
  const twice = seats.find((seat, at) => seats.indexOf(seat) < at);
  if (twice !== undefined) refuseValue('bad-options', name, twice, 'seats that differ');
  return seats.sort((a, b) => a - b);
}

/** The values of an option that are written as words. */
export function choicesOf(spec: OptionSpec): readonly (string | boolean | null)[] {
  if (spec.kind === 'choice') return spec.choices;
  return spec.kind === 'seat' && spec.default === null ? [null] : [];
}
