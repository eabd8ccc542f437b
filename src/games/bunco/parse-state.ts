import {
  MAX_COUNT,
  parseChoice,
  parseCounts,
  parseFields,
  parseInteger,
  parseList,
  type Fields,
} from '../../core/checks.js';
import { parseFaces } from '../../core/faces.js';
import { total, type Seat } from '../../core/seating.js';
import { ensure, parseStoredState } from '../../core/stored.js';
import { playsOn } from './bell.js';
import { CHAIRS } from './options.js';
import { start } from './reducer.js';
import { resultOfEvening, ROUNDS, roundsPlayed } from './rounds.js';
import { BUNCO, DICE, scoreOf } from './scoring.js';
import {
  bellHasRung,
  HEAD,
  isLevel,
  isUntouched,
  neighbourOf,
  nextThrower,
  ringsBell,
  tableOf,
  teamOf,
} from './table.js';
import type { BuncoState, BuncoTable } from './types.js';

/** Opens a stored state: either the opening one, or one whose tables and score fit together. */
export function parseState(value: unknown): BuncoState {
  return parseStoredState('bunco', value, start, (opening, stored) => {
    if ((stored.lastThrow ?? null) === null) return opening;
    const state = parseEvening(opening, stored);
    checkTables(state, opening);
    checkScore(state);
    return state.turn === null ? { ...state, result: resultOfEvening(state) } : state;
  });
}

function parseEvening(opening: BuncoState, stored: Fields): BuncoState {
  const size = opening.players.length;
  const count = opening.tables.length;
  const tables = parseList('tables', stored.tables, count, count).map((table) =>
    parseTable(table, size),
  );
  ensure('tables', new Set(tables.flatMap(({ seats }) => seats)).size === size);
  const lastThrow = parseFields('lastThrow', stored.lastThrow);
  const seat = parseInteger('lastThrow.seat', lastThrow.seat, 0, size - 1);
  const at = tableOf(tables, seat);
  const faces = parseFaces(lastThrow.faces, DICE);
  const state: BuncoState = {
    ...opening,
    actionCount: parseInteger('actionCount', stored.actionCount, 1, MAX_COUNT),
    turn: isUntouched(tables) ? tables[HEAD].turn : nextThrower(tables, at),
    set: parseInteger('set', stored.set, 1, opening.rules.sets),
    round: parseInteger('round', stored.round, 1, ROUNDS),
    tables,
    wins: parseCounts('wins', stored.wins, size, 0, MAX_COUNT),
    buncos: parseCounts('buncos', stored.buncos, size, 0, MAX_COUNT),
    lastThrow: { seat, faces },
  };
  // A throw that ended a round has left no trace on the new tables.
  if (isUntouched(tables)) ensure('lastThrow', roundsPlayed(state) > 0);
  else
    ensure(
      'lastThrow',
      String(faces) === String(tables[at].faces) && threwLast(tables[at], seat, state),
    );
  return state;
}

function parseTable(value: unknown, size: number): BuncoTable {
  const table = parseFields('tables', value);
  const seats = parseCounts('tables.seats', table.seats, CHAIRS, 0, size - 1);
  const faces = parseList('tables.faces', table.faces ?? [], 0, DICE);
  return {
    seats,
    points: parseCounts('tables.points', table.points, 2, 0, MAX_COUNT),
    turn: (table.turn ?? null) === null ? null : parseChoice('tables.turn', table.turn, seats),
    faces: faces.length === 0 ? [] : parseFaces(faces, DICE),
    extraTurns: parseInteger('tables.extraTurns', table.extraTurns, 0, CHAIRS),
  };
}

function checkTables(state: BuncoState, opening: BuncoState): void {
  const { tables } = state;
  const head = tables[HEAD];
  const rung = bellHasRung(tables);
  // Play at the head table stops with the throw that takes one team to 21.
  ensure('tables', rung === ringsBell(head));
  ensure('tables', Math.min(...head.points) < BUNCO && Math.max(...head.points) < 2 * BUNCO);

  const hasMoved = state.set > 1 || state.round > 1;
  tables.forEach((table, at) => {
    const { seats, points, turn, faces, extraTurns } = table;
    ensure('tables', hasMoved || String(seats) === String(opening.tables[at].seats));
    if (turn === null) ensure('tables', rung && extraTurns === 0 && !isLevel(table));
    else ensure('tables', rung ? playsOn(table, state) : extraTurns === 0);
    if (faces.length === 0) ensure('tables', total(points) === 0 && turn === seats[0]);
    else
      ensure(
        'tables',
        seats.some((seat) => threwLast(table, seat, state)),
      );
  });
}

/** Whether a table's points and turn fit a seat having made its latest throw. */
function threwLast(table: BuncoTable, seat: Seat, { round, rules, buncos }: BuncoState): boolean {
  const { kind, points, again } = scoreOf(table.faces, round, rules);
  const teamPoints = table.points[teamOf(table, seat)];
  return (
    (table.turn === null || table.turn === (again ? seat : neighbourOf(table, seat, 1))) &&
    (kind === 'wipe-out' ? teamPoints === 0 : teamPoints >= points) &&
    (kind !== 'bunco' || buncos[seat] > 0)
  );
}

function checkScore(state: BuncoState): void {
  const { wins, buncos, rules, turn } = state;
  const played = roundsPlayed(state);
  ensure('turn', turn !== null || played === rules.sets * ROUNDS);
  ensure('wins', Math.max(...wins) <= played && total(wins) === (played * wins.length) / 2);
  ensure('actionCount', Math.max(total(buncos), played) <= state.actionCount);
}
