import { refuseValue } from '../../core/bad-input.js';
import { bySeat } from '../../core/options.js';
import { total } from '../../core/seating.js';
import { CHAIRS, parseSetup } from './options.js';
import { roundsPlayed } from './rounds.js';
import { HEAD, openTable } from './table.js';
import type { BuncoState } from './types.js';

/** Checks the options, and seats the players in fours from the head table down. */
export function start(options: unknown): BuncoState {
  const { players, rules } = parseSetup(options);
  const { startingWins, startingBuncos, startingTriples, startingPoints, startingPlaces } = rules;
  const counts = (given: number | readonly number[] = 0): number[] => bySeat(given, players.length);
  const places = counts(startingPlaces);
  const seats = [...players.keys()].sort((a, b) => places[a] - places[b]);
  const tables = Array.from({ length: seats.length / CHAIRS }, (_, at) =>
    openTable(seats.slice(at * CHAIRS, (at + 1) * CHAIRS)),
  );
  // Rounds that have been won had points too. Counting those from 0 would give a wrong prize.
  const hasPoints = startingWins === undefined || startingPoints !== undefined;
  const hasTriples = !rules.totals && (hasPoints || startingTriples !== undefined);
  const state: BuncoState = {
    game: 'bunco',
    format: 1,
    players,
    rules,
    actionCount: 0,
    turn: tables[HEAD].turn,
    result: null,
    set: rules.startingSet ?? 1,
    round: rules.startingRound ?? 1,
    tables,
    wins: counts(startingWins),
    buncos: counts(startingBuncos),
    triples: hasTriples ? counts(startingTriples) : [],
    totalPoints: hasPoints ? counts(startingPoints) : [],
    travellingDie: rules.travellingDie ?? null,
    roundStart: null,
    lastThrow: null,
  };
  checkWins(state);
  return state;
}

/** Half the players win each round. A score sheet may have fewer wins, as it leaves ghosts out. */
function checkWins(state: BuncoState): void {
  const { wins } = state;
  const played = roundsPlayed(state);
  const highest = Math.max(...wins);
  if (highest > played) {
    const range = { reason: 'range', min: 0, max: played } as const;
    const expected = `at most ${played}, the number of earlier rounds`;
    refuseValue('bad-options', 'startingWins', highest, expected, range, 'bunco.picking-up');
  }
  const max = (played * wins.length) / 2;
  if (total(wins) > max) {
    const range = { reason: 'total', min: 0, max } as const;
    const expected = `at most ${max} in all, as half the players win each round`;
    refuseValue('bad-options', 'startingWins', total(wins), expected, range, 'bunco.picking-up');
  }
}
