import { refuseBounds } from '../../core/bad-input.js';
import { isFields, isInteger, isList } from '../../core/checks.js';
import type { CheckedMove } from '../../core/define-game.js';
import { countOf } from '../../core/faces.js';
import {
  checkTurn,
  parseGameMove,
  parseKeep,
  parseMarks,
  refuseMove,
  type RefuseMove,
} from '../../core/moves.js';
import type { Seat } from '../../core/seating.js';
import { countKept, idleDice, keepsOf, type Keep } from './keeps.js';
import { MAX_DICE, STEP } from './options.js';
import { countFaces, countIn, pointsOf } from './scoring.js';
import type { FarkleBank, FarkleIllegalMove, FarkleMove, FarkleState } from './types.js';

const MOVE_TYPES = ['roll', 'bank', 'piggyback', 'total'] as const;

/** The most that a total can be: the highest target. */
const MAX_TOTAL = 100_000;

const forbid: RefuseMove<FarkleIllegalMove> = refuseMove;

/** Checks the shape of a move, and copies it. */
export function parseMove(value: unknown): FarkleMove {
  const move = parseGameMove(value, MOVE_TYPES);
  const { type, seat } = move;
  if (type === 'total') return { ...move, numbers: [parseTotal(value)] };
  const keep = type === 'piggyback' ? undefined : parseKeep(value, 1, MAX_DICE);
  if (!keep) return move;
  return seat === undefined ? { type, keep } : { type, seat, keep };
}

function parseTotal(move: unknown): number {
  const numbers = isFields(move) && move.numbers;
  if (!isList(numbers) || numbers.length !== 1) {
    refuseBounds('bad-action', 'length', 'numbers', numbers, 1, 1);
  }
  const [points] = numbers;
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (isInteger(points, 0, MAX_TOTAL)) return points + 0;
  refuseBounds('bad-action', 'range', 'numbers', points, 0, MAX_TOTAL);
}

/** The points that a seat must have in a turn to bank them. */
export function neededToBank({ rules, opened }: FarkleState, seat: Seat): number {
  return opened[seat] ? rules.minimum : Math.max(rules.opening, rules.minimum);
}

/** How many dice are thrown after some of the last throw are set aside. */
export function diceAfter({ faces, rules }: FarkleState, kept: number): number {
  return faces.length - kept || rules.dice;
}

/** Whether the player on turn may bank with a legal keep. */
export function mayBank(state: FarkleState, seat: Seat, { dice, points }: Keep): boolean {
  return !mustThrow(state, dice) && state.turnPoints + points >= neededToBank(state, seat);
}

/** The bank that the player on turn may piggyback on, if there is one. */
export function piggybackOffer(state: FarkleState, seat: Seat): FarkleBank | null {
  return state.rules.piggyback && state.opened[seat] ? state.lastBank : null;
}

/** How many dice a piggyback on a bank throws: all of them after hot dice. */
export function diceLeftBy({ aside, left }: FarkleBank): number {
  return left.length || aside.length;
}

/** The ways to open a turn; or every keep with a bank where allowed, then every keep with a roll. */
export function legalMoves(state: FarkleState): FarkleMove[] {
  const { turn, faces, rules } = state;
  if (turn === null) return [];
  if (faces.length === 0) {
    const roll = { type: 'roll' } as const;
    return piggybackOffer(state, turn) ? [roll, { type: 'piggyback' }] : [roll];
  }
  const keeps = keepsOf(faces, rules);
  const banks = keeps.filter((keep) => mayBank(state, turn, keep));
  return [
    ...banks.map(({ keep }): FarkleMove => ({ type: 'bank', keep })),
    ...keeps.map(({ keep }): FarkleMove => ({ type: 'roll', keep })),
  ];
}

/** What a move sets aside. A bank that does not say takes the most that hot dice allow. */
export function keepOf(state: FarkleState, { type, keep }: FarkleMove): readonly boolean[] {
  if (keep) return keep;
  if (type === 'roll') return state.faces.map(() => false);
  const keeps = keepsOf(state.faces, state.rules);
  return (keeps.find(({ dice }) => !mustThrow(state, dice)) ?? keeps[0]).keep;
}

/** Says what a move calls for, or refuses it. */
export function checkMove(state: FarkleState, move: FarkleMove): CheckedMove {
  const seat = checkTurn(state, move, 'farkle.bank', 'farkle.end');
  if (move.numbers) return checkTotal(state, seat, move.numbers[0]);
  if (move.type === 'piggyback') return checkPiggyback(state, seat);
  const { faces, rules } = state;
  if (faces.length === 0) {
    if (move.type === 'bank' || move.keep?.includes(true)) {
      forbid('farkle.throw', seat, 'Nothing is thrown yet. Open the turn with all the dice.', {
        reason: 'not-rolled',
      });
    }
    return { seat, dice: rules.dice, rule: 'farkle.throw' };
  }

  const keep = keepOf(state, move);
  if (keep.length !== faces.length) parseMarks('keep', keep, faces.length);
  const points = pointsOf(countFaces(faces, keep), rules);
  if (points === 0) refuseKeep(state, seat, keep);

  const kept = countKept(keep);
  if (move.type === 'roll') {
    const dice = diceAfter(state, kept);
    return { seat, dice, rule: dice === rules.dice ? 'farkle.hot-dice' : 'farkle.bank' };
  }
  if (mustThrow(state, kept)) {
    forbid('farkle.hot-dice', seat, 'With every die set aside, all must be thrown again.', {
      reason: 'hot-dice',
    });
  }
  checkEnough(state, seat, state.turnPoints + points);
  return { seat, dice: 0, rule: 'farkle.bank' };
}

function checkPiggyback(state: FarkleState, seat: Seat): CheckedMove {
  const rule = 'farkle.piggyback';
  const { rules, lastBank, opened } = state;
  if (!rules.piggyback) {
    forbid(rule, seat, 'This table does not play with piggyback.', { reason: 'no-piggyback' });
  }
  if (!lastBank) {
    const message = 'A piggyback must come straight after a bank with dice.';
    forbid(rule, seat, message, { reason: 'no-bank' });
  }
  if (!opened[seat]) {
    forbid(rule, seat, 'Only a player who has opened may piggyback.', { reason: 'not-opened' });
  }
  return { seat, dice: diceLeftBy(lastBank), rule };
}

function checkTotal(state: FarkleState, seat: Seat, points: number): CheckedMove {
  const rule = 'farkle.totals';
  if (!state.rules.totals) {
    forbid(rule, seat, 'A total needs the option totals.', { reason: 'no-totals' });
  }
  if (state.faces.length > 0) {
    const message = 'A total stands for a whole turn, but this one has begun with dice.';
    forbid(rule, seat, message, { reason: 'turn-begun' });
  }
  if (points % STEP !== 0) {
    const message = `No turn comes to ${points}: all points are multiples of ${STEP}.`;
    forbid(rule, seat, message, { reason: 'odd-total', facts: { points } });
  }
  if (points > 0) checkEnough(state, seat, points);
  return { seat, dice: 0, rule };
}

function mustThrow({ rules, faces }: FarkleState, kept: number): boolean {
  return kept === faces.length && rules.hotDice === 'forced';
}

function checkEnough(state: FarkleState, seat: Seat, points: number): void {
  const needed = neededToBank(state, seat);
  const missing = needed - points;
  if (missing <= 0) return;
  const message = `A bank needs ${needed} points, so ${missing} are missing. Throw on.`;
  forbid('farkle.minimum', seat, message, {
    reason: 'too-few-points',
    facts: { points, needed, missing },
  });
}

/** Refuses a keep that does not score, for the lowest face that is at fault. */
function refuseKeep(state: FarkleState, seat: Seat, keep: readonly boolean[]): never {
  const { faces, rules, aside } = state;
  const marks = idleDice(faces, keep, rules);
  const idle = faces.filter((_, die) => marks[die]).sort();
  const face = idle.at(0);
  if (!face) {
    forbid('farkle.keep', seat, 'Set aside at least one die that scores.', {
      reason: 'keeps-none',
    });
  }
  const facts = { face, count: countIn(countFaces(faces, keep), face), idle: countOf(idle, face) };
  if (countOf(aside, face) > 0) {
    const message = `A ${face} cannot be added to those of an earlier throw. Leave it out of keep.`;
    forbid('farkle.one-throw', seat, message, { reason: 'earlier-throw', facts });
  }
  forbid('farkle.keep', seat, `A ${face} that is set aside does not score. Leave it out of keep.`, {
    reason: 'no-score',
    facts,
  });
}
