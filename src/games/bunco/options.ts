import { refuseBounds, refuseValue } from '../../core/bad-input.js';
import { isInteger, isList, parseFields } from '../../core/checks.js';
import type { OptionSpec, Setup } from '../../core/option-spec.js';
import { parseOptions } from '../../core/options.js';
import { refuse } from '../../core/rule-error.js';
import type { Seat } from '../../core/seating.js';

/** The chairs at a table. */
export const CHAIRS = 4;

/** How many can play Bunco. */
export const BUNCO_PLAYERS = { min: 4, max: 24, step: 4 };

/** An option that picks up an evening with a count for each seat. */
function countBySeat(
  max: number,
): Extract<OptionSpec, { kind: 'per-seat' }> & { readonly resumes: true } {
  return { kind: 'per-seat', default: 0, min: 0, max, each: { min: 0, max }, resumes: true };
}

/** The options of Bunco. */
export const BUNCO_OPTIONS = {
  ghosts: { kind: 'seats', default: [] },
  sets: { kind: 'integer', default: 1, min: 1, max: 4 },
  movement: { kind: 'choice', default: 'bottom', choices: ['bottom', 'ladder'] },
  winner: { kind: 'choice', default: 'wins', choices: ['wins', 'buncos'] },
  tripleEndsTurn: { kind: 'choice', default: false, choices: [false, true] },
  wipeOut: { kind: 'choice', default: false, choices: [false, true] },
  totals: { kind: 'choice', default: false, choices: [false, true] },
  startingSet: { kind: 'integer', default: 1, min: 1, max: 4, resumes: true },
  startingRound: { kind: 'integer', default: 1, min: 1, max: 6, resumes: true },
  startingPlaces: /* @__PURE__ */ countBySeat(24),
  startingWins: /* @__PURE__ */ countBySeat(23),
  startingBuncos: /* @__PURE__ */ countBySeat(100_000),
  startingTriples: /* @__PURE__ */ countBySeat(100_000),
  startingPoints: /* @__PURE__ */ countBySeat(10_000_000),
  travellingDie: { kind: 'seat', default: null, resumes: true },
} as const satisfies Setup['options'];

const SETUP = { players: BUNCO_PLAYERS, playersRule: 'bunco.tables', options: BUNCO_OPTIONS };

/**
 * What a party agrees before an evening of Bunco.
 *
 * @group Bunco
 */
export interface BuncoOptions {
  /** A count or a list of names, ghosts included: 4 to 24, in fours. */
  readonly players: number | readonly string[];
  /** The seats that nobody fills. Anyone throws for them, and they take no prize. */
  readonly ghosts?: readonly Seat[] | undefined;
  /** How many sets of six rounds to play, 1 to 4. The default is 1. */
  readonly sets?: number | undefined;
  /**
   * Where losers go. By default those at the head table go to the `'bottom'` and the others stay.
   * On a `'ladder'` all go down one table.
   */
  readonly movement?: 'bottom' | 'ladder' | undefined;
  /** The count that decides the evening. The other breaks a tie. The default is `'wins'`. */
  readonly winner?: 'wins' | 'buncos' | undefined;
  /** Whether a 5-point triple ends the turn. The default is `false`. */
  readonly tripleEndsTurn?: boolean | undefined;
  /** Whether three 1s outside round 1 cost the turn and the team's points. The default is `false`. */
  readonly wipeOut?: boolean | undefined;
  /**
   * Whether a table's round may be given as a `result`, with no dice. The default is `false`. It is
   * for keeping score: online, it lets players name their own result. Triples are then not counted.
   */
  readonly totals?: boolean | undefined;
  /** The set in which an evening is picked up, 1 to `sets`. The default is 1. */
  readonly startingSet?: number | undefined;
  /** The round of that set with which it is picked up, 1 to 6. The default is 1. */
  readonly startingRound?: number | undefined;
  /**
   * A place for each seat, 0 to 24. The lowest takes the head table's first chair, and so on down
   * the tables. Equals sit in the order of `players`, as all do by default.
   */
  readonly startingPlaces?: number | readonly number[] | undefined;
  /** The wins of all, or of each seat, in the earlier rounds. Without any, those are not counted. */
  readonly startingWins?: number | readonly number[] | undefined;
  /** The buncos of all, or of each seat, in the earlier rounds. The default is 0. */
  readonly startingBuncos?: number | readonly number[] | undefined;
  /** The 5-point triples of all, or of each seat, in the earlier rounds. The default is 0. */
  readonly startingTriples?: number | readonly number[] | undefined;
  /** The points of all, or of each seat, in the earlier rounds. Wins without them end that count. */
  readonly startingPoints?: number | readonly number[] | undefined;
  /** Who holds the travelling die as an evening is picked up. By default nobody does. */
  readonly travellingDie?: Seat | null | undefined;
}

/**
 * The options of Bunco but `players`, with defaults filled in. Those that only pick up an evening
 * are left out at their default.
 *
 * @group Bunco
 */
export type BuncoRules = {
  readonly [
    Name in Exclude<keyof BuncoOptions, 'players' | `starting${string}` | 'travellingDie'>
  ]-?: Exclude<BuncoOptions[Name], undefined>;
} & {
  readonly [Name in Extract<keyof BuncoOptions, `starting${string}` | 'travellingDie'>]?: Exclude<
    BuncoOptions[Name],
    undefined
  >;
};

/** How many ghosts a party needs to fill its last table. */
export function ghostsNeeded(people: number): number {
  return (CHAIRS - (people % CHAIRS)) % CHAIRS;
}

/** Checks the options, and fills in their defaults. */
export function parseSetup(value: unknown): { players: readonly string[]; rules: BuncoRules } {
  checkFullTables(parseFields('options', value).players);
  const { players, rules } = parseOptions(value, SETUP);
  const most = players.length - 1;
  if (rules.ghosts.length > most) {
    refuseBounds('bad-options', 'length', 'ghosts', rules.ghosts, 0, most, 'bunco.ghosts');
  }
  const { sets, startingSet = 1, travellingDie } = rules;
  if (startingSet > sets) {
    refuseBounds('bad-options', 'range', 'startingSet', startingSet, 1, sets, 'bunco.picking-up');
  }
  if (rules.ghosts.some((ghost) => ghost === travellingDie)) {
    const expected = 'the seat of a player who is no ghost';
    refuseValue('bad-options', 'travellingDie', travellingDie, expected, undefined, 'bunco.prizes');
  }
  return { players, rules };
}

function checkFullTables(players: unknown): void {
  const count = isList(players) ? players.length : players;
  if (!isInteger(count, 1, BUNCO_PLAYERS.max)) return;
  const needed = ghostsNeeded(count);
  if (needed === 0) return;
  refuse(
    'bad-options',
    { reason: 'range', ...BUNCO_PLAYERS, field: 'players', found: String(count) },
    `players must fill tables of four, not be ${count}. Add ${needed} ${needed === 1 ? 'ghost' : 'ghosts'} to players, and list every ghost's seat in ghosts.`,
    'bunco.tables',
  );
}
