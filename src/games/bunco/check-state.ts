import { total, type Seat } from '../../core/seating.js';
import { ensure } from '../../core/stored.js';
import { playsOn } from './bell.js';
import { ROUNDS, roundsPlayed } from './rounds.js';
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
import type { BuncoState, BuncoTable } from './types.js';

/** Checks that the well-formed fields of a stored state fit together. */
export function checkState(state: BuncoState, opening: BuncoState): void {
  const { tables, wins, buncos, rules } = state;
  const played = roundsPlayed(state);
  ensure('tables', played > 0 || seatingOf(state) === seatingOf(opening));
  ensure(
    'tables',
    tables.every((_, at) => fitsBell(state, at)),
  );
  ensure('lastThrow', lastThrowFits(state));
  ensure(
    'tables',
    tables.every((table) => fitsFaces(state, table)),
  );
  ensure('turn', state.turn !== null || played === rules.sets * ROUNDS);
  ensure('wins', Math.max(...wins) <= played && total(wins) === (played * wins.length) / 2);
  ensure('actionCount', Math.max(total(buncos), played) <= state.actionCount);
}

function seatingOf({ tables }: BuncoState): string {
  return String(tables.map(({ seats }) => seats));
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
  return turn === null ? !playsOn(table, state) && !isLevel(table) : playsOn(table, state);
}

function lastThrowFits(state: BuncoState): boolean {
  const { tables, lastThrow } = state;
  // A throw that ended a round has left no trace on the new tables.
  if (!lastThrow || isUntouched(tables)) return roundsPlayed(state) > 0;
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
