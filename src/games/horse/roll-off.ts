import type { Face } from '../../core/faces.js';
import type { Seat } from '../../core/seating.js';
import { openPhase, startRound } from './rounds.js';
import { bestSeats } from './best-seats.js';
import type { Draft } from './draft.js';
import type { HorseEvent } from './types.js';

/**
 * A state remembers this many passes of the roll-off. After that, a pass in which all tied is
 * forgotten, so that dice which always tie cannot make the state grow without end.
 */
const PASSES_KEPT = 1000;

/** The most passes that a state can hold: those kept, and one for each player put out. */
export const MAX_PASSES = 1100;

/** Each throws one die, and the highest leads. Those tied for highest throw again. */
export function rollOff(draft: Draft, seat: Seat, face: Face, events?: HorseEvent[]): void {
  const { contenders } = draft;
  const passes = draft.rollOff.slice();
  const opens = seat === contenders[0];
  if (opens && passes.length > PASSES_KEPT && passes.at(-1)?.length === contenders.length) {
    passes.pop();
  }
  const pass = [...(opens ? [] : (passes.pop() ?? [])), { seat, face }];
  passes.push(pass);
  draft.rollOff = passes;
  events?.push({ type: 'rolled-off', rule: 'horse.roll-off', seat, face, thrown: [face] });

  if (pass.length < contenders.length) {
    draft.turn = contenders[pass.length];
    return;
  }
  const seats = bestSeats(pass, (die) => die.face);
  if (seats.length === 1) {
    startRound(draft, seats[0], events);
  } else {
    events?.push({ type: 'tied', rule: 'horse.roll-off', seats, then: 'roll-off' });
    openPhase(draft, 'roll-off', seats);
  }
}
