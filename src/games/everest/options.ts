import { refuseValue } from '../../core/bad-input.js';
import type { Setup } from '../../core/option-spec.js';
import { parseOptions } from '../../core/options.js';
import type { Seat } from '../../core/seating.js';
import { COPIES, newSheet, stillOpen, TOP, type EverestSheet } from './sheet.js';

/** How many can play Everest. */
export const EVEREST_PLAYERS = { min: 2, max: 8 };

/** The options of Everest. */
export const EVEREST_OPTIONS = {
  first: { kind: 'seat', default: 0 },
  crossing: { kind: 'choice', default: 'several', choices: ['several', 'one'] },
  startingSheets: {
    kind: 'sheets',
    default: null,
    field: 'left',
    length: TOP,
    min: 0,
    max: COPIES,
    resumes: true,
  },
} as const satisfies Setup['options'];

const SETUP = { players: EVEREST_PLAYERS, playersRule: 'everest.sheet', options: EVEREST_OPTIONS };

/**
 * How many numbers one throw may cross off in Everest.
 *
 * @group Everest
 */
export type EverestCrossing = 'several' | 'one';

/**
 * What a table agrees before a game of Everest.
 *
 * @group Everest
 */
export interface EverestOptions {
  /** A count or a list of names, 2 to 8. */
  readonly players: number | readonly string[];
  /** The seat that starts. The default is 0. */
  readonly first?: Seat | undefined;
  /** The default is `'several'`. */
  readonly crossing?: EverestCrossing | undefined;
  /** A sheet for each seat, none of them finished. By default all are new. */
  readonly startingSheets?: readonly EverestSheet[] | null | undefined;
}

/**
 * The options of Everest but `players`, with defaults filled in.
 *
 * @group Everest
 */
export interface EverestRules {
  /** The seat that started. */
  readonly first: Seat;
  /** How many numbers one throw may cross off. */
  readonly crossing: EverestCrossing;
  /** The sheets that the game began with. It is left out unless they were given. */
  readonly startingSheets?: readonly EverestSheet[] | null;
}

/** Checks the options, fills in their defaults, and hands out the sheets. */
export function handOut(value: unknown): {
  players: readonly string[];
  rules: EverestRules;
  sheets: readonly EverestSheet[];
} {
  const { players, rules } = parseOptions(value, SETUP);
  const sheets = rules.startingSheets ?? players.map(newSheet);
  if (sheets.every((sheet) => stillOpen(sheet) > 0)) return { players, rules, sheets };
  const max = TOP * COPIES;
  const expected = `sheets with 1 to ${max} numbers open on each`;
  const expectation = { reason: 'total', min: 1, max } as const;
  refuseValue('bad-options', 'startingSheets', 0, expected, expectation, 'everest.win');
}
