import type { Face } from '../../core/faces.js';
import type { Seat } from '../../core/seating.js';
import { playsOn, ringBell, stopOrBreakTie } from './bell.js';
import { writeResult } from './result.js';
import { endRound, marksAtRoundStart } from './rounds.js';
import { scoreOf } from './scoring.js';
import { bellHasRung, HEAD, nextThrower, ringsBell, tableOf, throwAt } from './table.js';
import type { BuncoEvent, BuncoMove, BuncoRuleId, BuncoState, BuncoTable } from './types.js';

/** Plays a legal move, and ends the round if every table is then done. */
export function apply(
  state: BuncoState,
  seat: Seat,
  move: BuncoMove,
  faces: readonly Face[],
  events?: BuncoEvent[],
): BuncoState {
  const next =
    move.type === 'result' ? writeResult(state, move, events) : roll(state, seat, faces, events);
  return next.turn === null ? endRound(next, events) : next;
}

/** Scores a throw at its table. That may ring the bell, and stop the table. */
function roll(
  state: BuncoState,
  seat: Seat,
  faces: readonly Face[],
  events?: BuncoEvent[],
): BuncoState {
  const at = tableOf(state.tables, seat);
  const rule = ruleForThrow(state.tables, at);
  const score = scoreOf(faces, state.round, state.rules);
  events?.push({ type: 'rolled', rule, seat, faces, thrown: faces });
  const table = throwAt(state.tables[at], seat, faces, score, events);

  let tables = state.tables.slice();
  tables[at] = table;
  if (at === HEAD && ringsBell(table)) {
    tables = ringBell(tables, state, events);
  } else if (bellHasRung(tables) && !playsOn(table, state)) {
    tables[at] = stopOrBreakTie(table, at, rule, events);
  }

  const isBunco = score.kind === 'bunco';
  const isTriple = score.kind === 'triple';
  // A literal, because spreading the old state is several times slower.
  return {
    game: 'bunco',
    format: 1,
    players: state.players,
    rules: state.rules,
    actionCount: state.actionCount + 1,
    turn: nextThrower(tables, at),
    result: null,
    set: state.set,
    round: state.round,
    tables,
    wins: state.wins,
    buncos: isBunco ? withOneMore(state.buncos, seat) : state.buncos,
    triples: isTriple ? withOneMore(state.triples, seat) : state.triples,
    totalPoints: state.totalPoints,
    travellingDie: isBunco && !state.rules.ghosts.includes(seat) ? seat : state.travellingDie,
    roundStart: isBunco || isTriple ? marksAtRoundStart(state) : state.roundStart,
    lastThrow: { seat, faces },
  };
}

/** The rule by which a table is still throwing. */
function ruleForThrow(tables: readonly BuncoTable[], at: number): BuncoRuleId {
  if (tables[at].extraTurns > 0) return 'bunco.ties';
  return bellHasRung(tables) ? 'bunco.finish' : 'bunco.turn';
}

function withOneMore(marks: readonly number[], thrower: Seat): number[] {
  return marks.map((count, seat) => (seat === thrower ? count + 1 : count));
}
