import type { Seat } from '../../../core/seating.js';
import { neededToBank } from '../moves.js';
import { STEP } from '../options.js';
import type { FarkleMove, FarkleState } from '../types.js';
import { rankMoves, seatOnTurn, type Plan, type Ranked } from './rank.js';
import { cached } from './cache.js';
import { throwsOf, turnKey } from './throws.js';
import { NO_BANK, Turn } from './turn.js';

/** One plan serves this many points of a turn. Hardly any turn needs a second. */
const PLAN_POINTS = 10_000;

/** A plan looks this many of the best throws further. What lies beyond adds no digit. */
const THROWS_AHEAD = 16;

const plans = /* @__PURE__ */ new Map<string, Plan>();

/**
 * A legal move, and what it is worth for this turn.
 *
 * @group Farkle
 */
export interface FarkleAdvice {
  /** The move. */
  readonly move: FarkleMove;
  /** The points that the turn banks on average, with best play after the move. */
  readonly points: number;
}

/**
 * Every legal move with the points that the turn can expect, best first. It heeds what a bank
 * needs, but neither the other players' scores nor the penalty for three farkles.
 *
 * @group Farkle
 */
export function farkleAdvice(state: FarkleState): readonly FarkleAdvice[] {
  const seat = seatOnTurn(state);
  if (seat === null) return [];
  return rankByPoints(state, seat).map(({ move, worth }) => ({ move, points: worth }));
}

/** Every legal move, by the points that the turn can expect. */
export function rankByPoints(state: FarkleState, seat: Seat): Ranked[] {
  const { rules, turnPoints } = state;
  const needed = neededToBank(state, seat);
  const base = turnPoints - (turnPoints % PLAN_POINTS);
  const plan = cached(plans, `${base} ${needed} ${turnKey(rules)}`, () => {
    const throws = throwsOf(rules);
    const top = PLAN_POINTS / STEP + THROWS_AHEAD * throws.reach;
    const bank = (steps: number): number => {
      const points = base + steps * STEP;
      return points < needed ? NO_BANK : points;
    };
    return {
      turn: new Turn(throws).weigh({ farkle: 0, bank, top, ceiling: Infinity }),
      bank,
      base,
    };
  });
  return rankMoves(state, seat, plan);
}
