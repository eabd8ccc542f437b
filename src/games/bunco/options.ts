import { refuseBounds } from '../../core/bad-input.js';
import { isInteger, isList, parseFields } from '../../core/checks.js';
import type { Setup } from '../../core/option-spec.js';
import { parseOptions } from '../../core/options.js';
import { refuse } from '../../core/rule-error.js';
import type { Seat } from '../../core/seating.js';

/** The chairs at a table. */
export const CHAIRS = 4;

/** How many can play Bunco. */
export const BUNCO_PLAYERS = { min: 4, max: 24, step: 4 };

/** The options of Bunco. */
export const BUNCO_OPTIONS = {
  ghosts: { kind: 'seats', default: [] },
  sets: { kind: 'integer', default: 1, min: 1, max: 4 },
  movement: { kind: 'choice', default: 'bottom', choices: ['bottom', 'ladder'] },
  winner: { kind: 'choice', default: 'wins', choices: ['wins', 'buncos'] },
  tripleEndsTurn: { kind: 'choice', default: false, choices: [false, true] },
  wipeOut: { kind: 'choice', default: false, choices: [false, true] },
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
}

/**
 * The options of Bunco but `players`, with defaults filled in.
 *
 * @group Bunco
 */
export type BuncoRules = {
  readonly [Name in Exclude<keyof BuncoOptions, 'players'>]-?: Exclude<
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
