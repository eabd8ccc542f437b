import type { CheckedMove } from '../../core/define-game.js';
import type { Face } from '../../core/faces.js';
import { checkTurn } from '../../core/moves.js';
import { refuse } from '../../core/rule-error.js';
import type { Seat } from '../../core/seating.js';
import { playsOn, ringBell, stopOrBreakTie } from './bell.js';
import { CHAIRS, parseSetup } from './options.js';
import { endRound } from './rounds.js';
import { DICE, scoreOf } from './scoring.js';
import { bellHasRung, HEAD, nextThrower, openTable, ringsBell, tableOf, throwAt } from './table.js';
import type { BuncoEvent, BuncoMove, BuncoRuleId, BuncoState, BuncoTable } from './types.js';

/** Checks the options, and seats the players in fours from the head table down. */
export function start(options: unknown): BuncoState {
  const { players, rules } = parseSetup(options);
  const seats = [...players.keys()];
  const tables = seats
    .filter((seat) => seat % CHAIRS === 0)
    .map((first) => openTable(seats.slice(first, first + CHAIRS)));
  return {
    game: 'bunco',
    format: 1,
    players,
    rules,
    actionCount: 0,
    turn: tables[HEAD].turn,
    result: null,
    set: 1,
    round: 1,
    tables,
    wins: seats.map(() => 0),
    buncos: seats.map(() => 0),
    lastThrow: null,
  };
}

/** Whoever is on turn at any table may throw. */
export function checkMove(state: BuncoState, move: BuncoMove): CheckedMove {
  const next = checkTurn(state, { type: move.type }, 'bunco.turn', 'bunco.win');
  const { seat = next } = move;
  const at = tableOf(state.tables, seat);
  const turn = at < 0 ? next : state.tables[at].turn;
  if (turn === null) {
    const message = `Seat ${seat} must wait for the next round: table ${at} is done.`;
    refuse(
      'out-of-turn',
      { seat, turn: next },
      message,
      at === HEAD ? 'bunco.bell' : 'bunco.finish',
    );
  }
  if (turn !== seat) checkTurn({ ...state, turn }, move, 'bunco.turn', 'bunco.win');
  return { seat, dice: DICE, rule: 'bunco.scoring' };
}

/** Scores a throw at its table. That may ring the bell, stop the table, and end the round. */
export function apply(
  state: BuncoState,
  seat: Seat,
  _move: BuncoMove,
  faces: readonly Face[],
  events?: BuncoEvent[],
): BuncoState {
  const at = tableOf(state.tables, seat);
  const rule = ruleForThrow(state.tables, at);
  const score = scoreOf(faces, state.round, state.rules);
  events?.push({ type: 'rolled', rule, seat, faces });
  const table = throwAt(state.tables[at], seat, faces, score, events);

  let tables = state.tables.slice();
  tables[at] = table;
  if (at === HEAD && ringsBell(table)) {
    tables = ringBell(tables, state, events);
  } else if (bellHasRung(tables) && !playsOn(table, state)) {
    tables[at] = stopOrBreakTie(table, at, rule, events);
  }

  // A literal, because spreading the old state is several times slower.
  const next: BuncoState = {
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
    buncos: score.kind === 'bunco' ? withOneMore(state.buncos, seat) : state.buncos,
    lastThrow: { seat, faces },
  };
  return next.turn === null ? endRound(next, events) : next;
}

/** The rule by which a table is still throwing. */
function ruleForThrow(tables: readonly BuncoTable[], at: number): BuncoRuleId {
  if (tables[at].extraTurns > 0) return 'bunco.ties';
  return bellHasRung(tables) ? 'bunco.finish' : 'bunco.turn';
}

function withOneMore(marks: readonly number[], thrower: Seat): number[] {
  return marks.map((count, seat) => (seat === thrower ? count + 1 : count));
}
