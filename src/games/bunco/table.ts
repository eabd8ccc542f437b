import type { Face } from '../../core/faces.js';
import { leftOf, type Seat } from '../../core/seating.js';
import { CHAIRS } from './options.js';
import { BUNCO, type Score } from './scoring.js';
import type { BuncoEvent, BuncoTable } from './types.js';

/** The number of the head table. */
export const HEAD = 0;

/** A table at the start of a round. */
export function openTable(seats: readonly Seat[]): BuncoTable {
  return { seats, points: [0, 0], turn: seats[0], faces: [], extraTurns: 0, reported: null };
}

/** The number of the table at which a seat sits, or -1 if there is no such seat. */
export function tableOf(tables: readonly BuncoTable[], seat: Seat): number {
  return tables.findIndex(({ seats }) => seats.includes(seat));
}

/** Which of its table's teams a seat is on: 0 or 1. */
export function teamOf({ seats }: BuncoTable, seat: Seat): number {
  return seats.indexOf(seat) % 2;
}

/** Who sits some `chairs` to the left of a seat. Two chairs away is the partner. */
export function neighbourOf({ seats }: BuncoTable, seat: Seat, chairs: number): Seat {
  return seats[(seats.indexOf(seat) + chairs) % CHAIRS];
}

/** Whether the teams have the same points. */
export function isLevel({ points }: BuncoTable): boolean {
  return points[0] === points[1];
}

/** Whether a team has enough to ring the bell, were this the head table. */
export function ringsBell({ points }: BuncoTable): boolean {
  return points.some((team) => team >= BUNCO);
}

/** Whether the bell has rung in this round. */
export function bellHasRung(tables: readonly BuncoTable[]): boolean {
  return tables[HEAD].turn === null;
}

/** Whether this round has had no throw and no result. */
export function isUntouched(tables: readonly BuncoTable[]): boolean {
  return tables.every(({ faces, reported }) => faces.length === 0 && reported === null);
}

/** The two seats of a team, in the order of their chairs. */
export function pairOf({ seats }: BuncoTable, team: number): Seat[] {
  return [seats[team], seats[team + 2]];
}

/** Who has won and lost at a table that is done. */
export function pairsOf(table: BuncoTable): { winners: Seat[]; losers: Seat[] } {
  const ahead = table.reported ?? table.points.indexOf(Math.max(...table.points));
  return { winners: pairOf(table, ahead), losers: pairOf(table, 1 - ahead) };
}

/** The thrower at the first table still playing after table `last`, or `null` if all are done. */
export function nextThrower(tables: readonly BuncoTable[], last: number): Seat | null {
  let at = last;
  do at = leftOf(at, tables.length);
  while (tables[at].turn === null && at !== last);
  return tables[at].turn;
}

/** A table after a throw: the team has its points, and the dice pass unless the throw keeps them. */
export function throwAt(
  table: BuncoTable,
  seat: Seat,
  faces: readonly Face[],
  { kind, points, again }: Score,
  events?: BuncoEvent[],
): BuncoTable {
  const team = teamOf(table, seat);
  const after = table.points.slice();
  if (kind === 'wipe-out') {
    after[team] = 0;
    events?.push({ type: 'wiped-out', rule: 'bunco.scoring', seat });
  } else if (kind !== 'miss') {
    after[team] += points;
    const teamPoints = after[team];
    events?.push({ type: 'scored', rule: 'bunco.scoring', seat, kind, points, teamPoints });
  }
  return {
    seats: table.seats,
    points: after,
    turn: again ? seat : neighbourOf(table, seat, 1),
    faces,
    extraTurns: again ? table.extraTurns : Math.max(table.extraTurns - 1, 0),
    reported: null,
  };
}
