import { total, type Seat } from '../../core/seating.js';
import { ensure } from '../../core/stored.js';
import { playsOn } from './bell.js';
import { marksAtRoundStart, ROUNDS, roundsPlayed } from './rounds.js';
import { BUNCO, scoreOf } from './scoring.js';
import {
  bellHasRung,
  HEAD,
  isLevel,
  isUntouched,
  neighbourOf,
  ringsBell,
  tableOf,
  teamOf,
} from './table.js';
import type { BuncoMarks, BuncoState, BuncoTable } from './types.js';

/** Checks that the well-formed fields of a stored state fit together. */
export function checkState(state: BuncoState, opening: BuncoState): void {
  const { tables, rules } = state;
  const rounds = roundsPlayed(state) - roundsPlayed(opening);
  ensure('round', rounds >= 0);
  ensure('tables', rounds > 0 || seatingOf(state) === seatingOf(opening));
  ensure(
    'tables',
    tables.every((table, at) =>
      table.reported === null ? fitsBell(state, at) : rules.totals && fitsResult(table),
    ),
  );
  ensure('lastThrow', lastThrowFits(state, rounds));
  ensure(
    'tables',
    tables.every((table) => table.reported !== null || fitsFaces(state, table)),
  );
  ensure('turn', state.turn !== null || roundsPlayed(state) === rules.sets * ROUNDS);
  checkCounts(state, opening, rounds);
  checkMarks(state, opening);
}

/** Checks what has been counted in the `rounds` since the opening state. */
function checkCounts(state: BuncoState, opening: BuncoState, rounds: number): void {
  const wins = gainsOf(state.wins, opening.wins);
  const inBounds = wins.every((count) => count >= 0 && count <= rounds);
  ensure('wins', inBounds && total(wins) === (rounds * wins.length) / 2);
  ensure('totalPoints', hasGrown(state.totalPoints, opening.totalPoints));
  // One result can bring several buncos.
  const buncos = state.rules.totals ? 0 : total(gainsOf(state.buncos, opening.buncos));
  ensure('actionCount', Math.max(buncos, rounds) <= state.actionCount);
}

/** Checks that marks have only been added, before this round and in it. */
function checkMarks(state: BuncoState, opening: BuncoState): void {
  const { roundStart, turn, tables, rules } = state;
  const before = marksAtRoundStart(state);
  ensure('roundStart', roundStart === null || (turn !== null && !isUntouched(tables)));
  const steps: [BuncoMarks, BuncoMarks][] = [
    [before, opening],
    [state, before],
  ];
  for (const [later, earlier] of steps) {
    const holder = later.travellingDie;
    const earned = holder !== null && later.buncos[holder] > earlier.buncos[holder];
    ensure('buncos', hasGrown(later.buncos, earlier.buncos));
    ensure('triples', hasGrown(later.triples, earlier.triples));
    ensure(
      'travellingDie',
      earned ? !rules.ghosts.includes(holder) : holder === earlier.travellingDie,
    );
  }
}

function gainsOf(later: readonly number[], earlier: readonly number[]): number[] {
  return later.map((count, seat) => count - earlier[seat]);
}

/** Whether no count has fallen. One that is not known is empty, and can never be known again. */
function hasGrown(later: readonly number[], earlier: readonly number[]): boolean {
  return later.length <= earlier.length && gainsOf(later, earlier).every((gain) => gain >= 0);
}

function seatingOf({ tables }: BuncoState): string {
  return String(tables.map(({ seats }) => seats));
}

/** Whether a table is as a result leaves it. */
function fitsResult({ points, turn, faces, extraTurns, reported }: BuncoTable): boolean {
  const ahead = points[0] !== points[1] && points.indexOf(Math.max(...points)) === reported;
  return turn === null && faces.length + extraTurns === 0 && (ahead || total(points) === 0);
}

/** Whether a table is playing or done as the bell says that it must be. */
function fitsBell(state: BuncoState, at: number): boolean {
  const table = state.tables[at];
  const { turn, points, extraTurns } = table;
  if (at === HEAD) {
    // Play here stops with the throw that takes one team to 21.
    const stoppedInTime = Math.min(...points) < BUNCO && Math.max(...points) < 2 * BUNCO;
    return (turn === null) === ringsBell(table) && stoppedInTime && extraTurns === 0;
  }
  if (!bellHasRung(state.tables)) return turn !== null && extraTurns === 0;
  if (turn === null) return !playsOn(table, state) && !isLevel(table);
  // A result from the head table stops no other, as each may have its own to report.
  return playsOn(table, state) || state.tables[HEAD].reported !== null;
}

function lastThrowFits(state: BuncoState, rounds: number): boolean {
  const { tables, lastThrow } = state;
  if (!lastThrow && !state.rules.totals) return false;
  // An action that ended a round has left no trace on the new tables.
  if (isUntouched(tables)) return rounds > 0;
  if (!lastThrow) return tables.some(({ reported }) => reported !== null);
  const table = tables[tableOf(tables, lastThrow.seat)];
  return String(lastThrow.faces) === String(table.faces) && threwLast(state, table, lastThrow.seat);
}

/** Whether a table is as its latest throw would have left it, or else as it opened. */
function fitsFaces(state: BuncoState, table: BuncoTable): boolean {
  const { seats, points, turn, faces } = table;
  if (faces.length === 0) return total(points) === 0 && turn === seats[0];
  return seats.some((seat) => threwLast(state, table, seat));
}

/** Whether a table's points and turn fit a seat having made its latest throw. */
function threwLast({ round, rules, buncos }: BuncoState, table: BuncoTable, seat: Seat): boolean {
  const { kind, points, again } = scoreOf(table.faces, round, rules);
  const teamPoints = table.points[teamOf(table, seat)];
  return (
    (table.turn === null || table.turn === (again ? seat : neighbourOf(table, seat, 1))) &&
    (kind === 'wipe-out' ? teamPoints === 0 : teamPoints >= points) &&
    (kind !== 'bunco' || buncos[seat] > 0)
  );
}
