import {
  isList,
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
import { resultOfEvening, ROUNDS } from './rounds.js';
import { DICE } from './scoring.js';
import { start } from './start.js';
import { isUntouched, nextThrower, tableOf } from './table.js';
import type { BuncoMarks, BuncoState, BuncoTable } from './types.js';

/** Opens a stored state: either the opening one, or one whose tables and score fit together. */
export function parseState(value: unknown): BuncoState {
  return parseStoredState('bunco', value, start, (opening, stored) => {
    if (stored.actionCount === 0) {
      const { triples, totalPoints } = opening;
      return {
        ...opening,
        triples: isMissing(stored.triples) ? [] : triples,
        totalPoints: isMissing(stored.totalPoints) ? [] : totalPoints,
      };
    }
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
  // The turn can be worked out only if everyone has a chair.
  ensure('tables', new Set(tables.flatMap(({ seats }) => seats)).size === size);
  const lastThrow = isMissing(stored.lastThrow) ? null : parseThrow(stored.lastThrow, size);
  const lastTable = lastThrow && !isUntouched(tables) ? tableOf(tables, lastThrow.seat) : count - 1;
  return {
    ...opening,
    actionCount: parseInteger('actionCount', stored.actionCount, 1, MAX_COUNT),
    turn: nextThrower(tables, lastTable),
    set: parseInteger('set', stored.set, 1, opening.rules.sets),
    round: parseInteger('round', stored.round, 1, ROUNDS),
    tables,
    wins: parseCounts('wins', stored.wins, size, 0, MAX_COUNT),
    ...parseMarks(stored, size),
    totalPoints: parseIfKnown('totalPoints', stored.totalPoints, size),
    roundStart: isMissing(stored.roundStart)
      ? null
      : parseMarks(parseFields('roundStart', stored.roundStart), size),
    lastThrow,
  };
}

/** Some databases drop `null` and empty lists, and some fill in an empty list for a missing one. */
function isMissing(value: unknown): boolean {
  return value === undefined || value === null || (isList(value) && value.length === 0);
}

function parseIfKnown(field: string, counts: unknown, size: number): number[] {
  return isMissing(counts) ? [] : parseCounts(field, counts, size, 0, MAX_COUNT);
}

function parseMarks({ buncos, triples, travellingDie: holder }: Fields, size: number): BuncoMarks {
  return {
    buncos: parseCounts('buncos', buncos, size, 0, MAX_COUNT),
    triples: parseIfKnown('triples', triples, size),
    travellingDie: isMissing(holder) ? null : parseInteger('travellingDie', holder, 0, size - 1),
  };
}

function parseThrow(value: unknown, size: number): BuncoState['lastThrow'] {
  const { seat, faces } = parseFields('lastThrow', value);
  return {
    seat: parseInteger('lastThrow.seat', seat, 0, size - 1),
    faces: parseFaces(faces, DICE),
  };
}

function parseTable(value: unknown, size: number): BuncoTable {
  const table = parseFields('tables', value);
  const seats = parseCounts('tables.seats', table.seats, CHAIRS, 0, size - 1);
  const faces = parseList('tables.faces', table.faces ?? [], 0, DICE);
  return {
    seats,
    points: parseCounts('tables.points', table.points, 2, 0, MAX_COUNT),
    turn: isMissing(table.turn) ? null : parseChoice('tables.turn', table.turn, seats),
    faces: faces.length === 0 ? [] : parseFaces(faces, DICE),
    extraTurns: parseInteger('tables.extraTurns', table.extraTurns, 0, CHAIRS),
    reported: isMissing(table.reported)
      ? null
      : parseChoice('tables.reported', table.reported, [0, 1]),
  };
}
