import type { CheckedMove } from '../../core/define-game.js';
import { countOf, FACES } from '../../core/faces.js';
import {
  checkTurn,
  parseGameMove,
  parseKeep,
  parseMarks,
  refuseMove,
  type RefuseMove,
} from '../../core/moves.js';
import type { Seat } from '../../core/seating.js';
import { countKept, keepsOf, type Keep } from './keeps.js';
import { ALL_DICE } from './options.js';
import { countIn, idleIn, pointsOf, tallyOf, type Tally } from './scoring.js';
import type { FarkleIllegalMove, FarkleMove, FarkleState } from './types.js';

const MOVE_TYPES = ['roll', 'bank'] as const;

const forbid: RefuseMove<FarkleIllegalMove> = refuseMove;

/** Checks the shape of a move, and copies it. */
export function parseMove(value: unknown): FarkleMove {
  const move = parseGameMove(value, MOVE_TYPES);
  const keep = parseKeep(value, 1, ALL_DICE);
  if (!keep) return move;
  const { type, seat } = move;
  return seat === undefined ? { type, keep } : { type, seat, keep };
}

/** The points that a seat must have in a turn to bank them. */
export function neededToBank({ rules, opened }: FarkleState, seat: Seat): number {
  return opened[seat] ? rules.minimum : Math.max(rules.opening, rules.minimum);
}

/** How many dice are thrown after some of the last throw are set aside. */
export function diceAfter({ faces }: FarkleState, kept: number): number {
  return faces.length - kept || ALL_DICE;
}

/** Whether the player on turn may bank with a legal keep. */
export function mayBank(state: FarkleState, seat: Seat, { dice, points }: Keep): boolean {
  return !mustThrow(state, dice) && state.turnPoints + points >= neededToBank(state, seat);
}

/** Every keep with a bank where that is allowed, and then every keep with a roll. */
export function legalMoves(state: FarkleState): FarkleMove[] {
  const { turn, faces, rules } = state;
  if (turn === null) return [];
  if (faces.length === 0) return [{ type: 'roll' }];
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
  const { faces, rules } = state;
  if (faces.length === 0) {
    if (move.type === 'bank' || move.keep?.includes(true)) {
      forbid('farkle.throw', seat, 'Nothing is thrown yet. Open the turn with all six dice.', {
        reason: 'not-rolled',
      });
    }
    return { seat, dice: ALL_DICE, rule: 'farkle.throw' };
  }

  const keep = keepOf(state, move);
  if (keep.length !== faces.length) parseMarks('keep', keep, faces.length);
  const tally = tallyOf(faces, keep);
  const points = pointsOf(tally, rules);
  if (points === 0) refuseKeep(state, seat, tally);

  const kept = countKept(keep);
  if (move.type === 'roll') {
    const dice = diceAfter(state, kept);
    return { seat, dice, rule: dice === ALL_DICE ? 'farkle.hot-dice' : 'farkle.bank' };
  }
  checkBank(state, seat, kept, state.turnPoints + points);
  return { seat, dice: 0, rule: 'farkle.bank' };
}

function mustThrow({ rules, faces }: FarkleState, kept: number): boolean {
  return kept === faces.length && rules.hotDice === 'forced';
}

function checkBank(state: FarkleState, seat: Seat, kept: number, points: number): void {
  if (mustThrow(state, kept)) {
    forbid('farkle.hot-dice', seat, 'With every die set aside, all six must be thrown again.', {
      reason: 'hot-dice',
    });
  }
  const needed = neededToBank(state, seat);
  const missing = needed - points;
  if (missing <= 0) return;
  const message = `A bank needs ${needed} points, so ${missing} are missing. Throw on.`;
  forbid('farkle.minimum', seat, message, {
    reason: 'too-few-points',
    facts: { points, needed, missing },
  });
}

function refuseKeep({ rules, aside }: FarkleState, seat: Seat, tally: Tally): never {
  const face = FACES.find((each) => idleIn(tally, each, rules) > 0);
  if (!face)
    forbid('farkle.keep', seat, 'Set aside at least one die that scores.', {
      reason: 'keeps-none',
    });
  const facts = { face, count: countIn(tally, face), idle: idleIn(tally, face, rules) };
  if (countOf(aside, face) > 0) {
    const message = `A ${face} cannot be added to those of an earlier throw. Leave it out of keep.`;
    forbid('farkle.one-throw', seat, message, { reason: 'earlier-throw', facts });
  }
  forbid('farkle.keep', seat, `A ${face} that is set aside does not score. Leave it out of keep.`, {
    reason: 'no-score',
    facts,
  });
}
