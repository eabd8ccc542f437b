import type { Face } from '../../core/faces.js';
import type { Seat } from '../../core/seating.js';
import { begin, startRound } from './rounds.js';
import { bestSeats, type Table } from './table.js';
import type { HorseEvent } from './types.js';

/**
 * Past this many passes, one in which all tied again gives way to the next. Only loaded dice get
 * that far, and without it each of their throws would cost more than the one before.
 */
const PASSES_KEPT = 1000;

/** The most passes that a state can hold: those kept, and one for each player put out. */
export const MAX_PASSES = 1100;

/** Each throws one die, and the highest leads. Those tied for highest throw again. */
export function rollOff(table: Table, seat: Seat, face: Face, events?: HorseEvent[]): void {
  const { contenders } = table;
  const passes = table.rollOff.slice();
  const opens = seat === contenders[0];
  if (opens && passes.length > PASSES_KEPT && passes.at(-1)?.length === contenders.length) {
    passes.pop();
  }
  const pass = [...(opens ? [] : (passes.pop() ?? [])), { seat, face }];
  passes.push(pass);
  table.rollOff = passes;
  events?.push({ type: 'rolled-off', rule: 'horse.roll-off', seat, face });

  if (pass.length < contenders.length) {
    table.turn = contenders[pass.length];
    return;
  }
  const seats = bestSeats(pass, (die) => die.face);
  if (seats.length === 1) {
    startRound(table, seats[0], events);
  } else {
    events?.push({ type: 'tied', rule: 'horse.roll-off', seats, then: 'roll-off' });
    begin(table, 'roll-off', seats);
  }
}
