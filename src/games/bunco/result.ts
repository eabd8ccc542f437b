import { countOf } from '../../core/faces.js';
import type { Seat } from '../../core/seating.js';
import { marksAtRoundStart, peopleOf } from './rounds.js';
import { nextThrower, pairOf } from './table.js';
import type { BuncoEvent, BuncoResultMove, BuncoState } from './types.js';

/** Ends a table's round with a result, which replaces the points and buncos thrown there in it. */
export function writeResult(
  state: BuncoState,
  result: BuncoResultMove,
  events?: BuncoEvent[],
): BuncoState {
  const { table: at, winners, buncos: throwers = [], points } = result;
  const { seats } = state.tables[at];
  const tables = state.tables.slice();
  tables[at] = {
    seats,
    points: points ?? [0, 0],
    turn: null,
    faces: [],
    extraTurns: 0,
    reported: winners,
  };
  events?.push({
    type: 'reported',
    rule: 'bunco.totals',
    table: at,
    winners: pairOf(tables[at], winners),
    buncos: throwers,
    points: points ? [points[winners], points[1 - winners]] : [],
  });

  const roundStart = marksAtRoundStart(state);
  const buncos = state.buncos.map((count, seat) =>
    seats.includes(seat) ? roundStart.buncos[seat] + countOf(throwers, seat) : count,
  );
  const next = { ...state, tables, buncos, roundStart };
  return {
    ...next,
    actionCount: state.actionCount + 1,
    turn: nextThrower(tables, tables.length - 1),
    travellingDie: holderAfter(next, throwers),
    lastThrow: null,
  };
}

/** The die goes with the last bunco that is written down, and leaves one that is struck out. */
function holderAfter(state: BuncoState, throwers: readonly Seat[]): Seat | null {
  const before = marksAtRoundStart(state);
  const inThisRound = peopleOf(state).filter((seat) => state.buncos[seat] > before.buncos[seat]);
  const holder = [state.travellingDie, ...throwers]
    .reverse()
    .find((seat) => seat !== null && inThisRound.includes(seat));
  return holder ?? inThisRound.at(-1) ?? before.travellingDie;
}
