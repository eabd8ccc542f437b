import { refuseBounds } from '../../core/bad-input.js';
import { isFields, isInteger, isList, MAX_COUNT, parseChoice } from '../../core/checks.js';
import type { CheckedMove } from '../../core/define-game.js';
import { checkTurn, parseGameMove, refuseMove, type RefuseMove } from '../../core/moves.js';
import { refuse } from '../../core/rule-error.js';
import type { Seat } from '../../core/seating.js';
import { DICE } from './scoring.js';
import { HEAD, tableOf } from './table.js';
import type { BuncoIllegalMove, BuncoMove, BuncoResultMove, BuncoState } from './types.js';

const MOVE_TYPES = ['roll', 'result'] as const;

/** More than any table has in one round. */
const MAX_BUNCOS = 50;
const MAX_POINTS = 2000;

const forbid: RefuseMove<BuncoIllegalMove> = refuseMove;

/** Checks the shape of a move, and copies it. */
export function parseMove(value: unknown): BuncoMove {
  const { type, seat } = parseGameMove(value, MOVE_TYPES);
  if (type === 'roll') return seat === undefined ? { type } : { type, seat };
  const given = isFields(value) ? value : {};
  const buncos = parseNumbers('buncos', given.buncos, 1, MAX_BUNCOS, MAX_COUNT);
  const points = parseNumbers('points', given.points, 2, 2, MAX_POINTS);
  return {
    type,
    ...(seat !== undefined && { seat }),
    table: parseNumber('table', given.table, MAX_COUNT),
    winners: parseChoice('winners', given.winners, [0, 1], 'bad-action'),
    ...(buncos && { buncos }),
    ...(points && { points }),
  };
}

function parseNumber(field: string, value: unknown, max: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (isInteger(value, 0, max)) return value + 0;
  refuseBounds('bad-action', 'range', field, value, 0, max);
}

/** An empty list counts as none, as some databases make one of a list that is missing. */
function parseNumbers(
  field: string,
  value: unknown,
  fewest: number,
  most: number,
  max: number,
): number[] | undefined {
  if (value === undefined || (isList(value) && value.length === 0)) return undefined;
  if (!isList(value) || !isInteger(value.length, fewest, most)) {
    refuseBounds('bad-action', 'length', field, value, fewest, most);
  }
  return Array.from(value, (each) => parseNumber(field, each, max));
}

/** Whoever is on turn at any table may throw, and anyone may report a result. */
export function checkMove(state: BuncoState, move: BuncoMove): CheckedMove {
  const next = checkTurn(state, { type: move.type }, 'bunco.turn', 'bunco.win');
  const { seat = next } = move;
  const at = tableOf(state.tables, seat);
  if (at >= 0 && move.type === 'result') return checkResult(state, seat, move);
  const turn = at < 0 ? next : state.tables[at].turn;
  if (turn === null) {
    const message = `Seat ${seat} must wait for the next round: table ${at} is done.`;
    refuse('out-of-turn', { seat, turn: next }, message, ruleThatStopped(state, at));
  }
  if (turn !== seat) checkTurn({ ...state, turn }, move, 'bunco.turn', 'bunco.win');
  return { seat, dice: DICE, rule: 'bunco.scoring' };
}

function ruleThatStopped({ tables }: BuncoState, at: number): string {
  if (tables[at].reported !== null) return 'bunco.totals';
  return at === HEAD ? 'bunco.bell' : 'bunco.finish';
}

/** A result is taken on trust, unless it contradicts itself or the seating. */
function checkResult(state: BuncoState, seat: Seat, result: BuncoResultMove): CheckedMove {
  const rule = 'bunco.totals';
  const { table: at, winners, buncos = [], points } = result;
  const facts = { table: at };
  const table = state.tables.at(at);
  if (!state.rules.totals) {
    forbid(rule, seat, 'A result needs the option totals.', { reason: 'no-totals' });
  }
  if (!table) {
    const message = `There is no table ${at}: they count from 0 to ${state.tables.length - 1}.`;
    forbid(rule, seat, message, { reason: 'no-table', facts });
  }
  if (table.turn === null) {
    const message = `Table ${at} is done with this round, and must wait for the others.`;
    forbid(rule, seat, message, { reason: 'table-done', facts });
  }
  const thrower = buncos.find((each) => !table.seats.includes(each));
  if (thrower !== undefined) {
    const message = `Seat ${thrower} does not sit at table ${at}, so it had no bunco there.`;
    forbid(rule, seat, message, { reason: 'other-table', facts: { table: at, thrower } });
  }
  if (points && points[winners] <= points[1 - winners]) {
    const message = 'The winners must have more points. Those of chair 0 and its partner go first.';
    forbid(rule, seat, message, { reason: 'not-ahead', facts });
  }
  return { seat, dice: 0, rule };
}
