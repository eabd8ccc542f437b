import type { Seat } from '../../../core/seating.js';
import { neededToBank } from '../moves.js';
import { STEP, type FarkleRules } from '../options.js';
import type { FarkleMove, FarkleState } from '../types.js';
import { rankMoves, seatOnTurn, type Plan, type Ranked } from './rank.js';
import { cached } from './cache.js';
import { throwsOf, turnKey } from './throws.js';
import { NO_BANK, Turn } from './turn.js';

/** A plan covers this many points of a turn. The rare turn that goes past them gets another. */
const PLAN_POINTS = 10_000;

/** How far a plan looks past those points, in throws of the highest score. More changes no digit. */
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
 * needs, but not the other players' scores, the penalty for three farkles, or what a bank leaves
 * for the next player to piggyback on.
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
  const needed = neededToBank(state, seat);
  return rankMoves(state, seat, (points) => planForPoints(state.rules, needed, points));
}

/** The plan that makes the most of a turn with some points, when a bank takes `needed`. */
export function planForPoints(rules: FarkleRules, needed: number, turnPoints: number): Plan {
  const base = turnPoints - (turnPoints % PLAN_POINTS);
  return cached(plans, `${base} ${needed} ${turnKey(rules)}`, () => {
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
}
