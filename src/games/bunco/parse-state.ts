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
import { ensure, parseStoredState } from '../../core/stored.js';
import { checkState } from './check-state.js';
import { CHAIRS } from './options.js';
import { start } from './reducer.js';
import { resultOfEvening, ROUNDS } from './rounds.js';
import { DICE } from './scoring.js';
import { HEAD, isUntouched, nextThrower, tableOf } from './table.js';
import type { BuncoState, BuncoTable } from './types.js';

/** Opens a stored state: either the opening one, or one whose tables and score fit together. */
export function parseState(value: unknown): BuncoState {
  return parseStoredState('bunco', value, start, (opening, stored) => {
    if ((stored.lastThrow ?? null) === null) return opening;
    const state = parseEvening(opening, stored);
    checkState(state, opening);
    return state.turn === null ? { ...state, result: resultOfEvening(state) } : state;
  });
}

function parseEvening(opening: BuncoState, stored: Fields): BuncoState {
  const size = opening.players.length;
  const count = opening.tables.length;
  const tables = parseList('tables', stored.tables, count, count).map((table) =>
    parseTable(table, size),
  );
  const lastThrow = parseFields('lastThrow', stored.lastThrow);
  const seat = parseInteger('lastThrow.seat', lastThrow.seat, 0, size - 1);
  // The turn can be worked out only if everyone has a chair.
  ensure('tables', new Set(tables.flatMap(({ seats }) => seats)).size === size);
  return {
    ...opening,
    actionCount: parseInteger('actionCount', stored.actionCount, 1, MAX_COUNT),
    turn: isUntouched(tables) ? tables[HEAD].turn : nextThrower(tables, tableOf(tables, seat)),
    set: parseInteger('set', stored.set, 1, opening.rules.sets),
    round: parseInteger('round', stored.round, 1, ROUNDS),
    tables,
    wins: parseCounts('wins', stored.wins, size, 0, MAX_COUNT),
    buncos: parseCounts('buncos', stored.buncos, size, 0, MAX_COUNT),
    lastThrow: { seat, faces: parseFaces(lastThrow.faces, DICE) },
  };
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
