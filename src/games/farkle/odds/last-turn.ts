import type { Seat } from '../../../core/seating.js';
import { seatsToReply } from '../ending.js';
import { neededToBank } from '../moves.js';
import { STEP, type FarkleRules } from '../options.js';
import type { FarkleState } from '../types.js';
import { cached } from './cache.js';
import { rankMoves, type Ranked } from './rank.js';
import { throwsOf, turnKey } from './throws.js';
import { NO_BANK, Turn } from './turn.js';

/** A chance below this counts as none. */
const NEGLIGIBLE = 1e-9;

/** At index `n`, the chance of banking at least `n` steps of 50 in a turn that aims only for that. */
export type LastTurnChances = readonly number[];

const known = /* @__PURE__ */ new Map<string, LastTurnChances>();

/** The chances of a last turn that begins with some `dice`, for as far as they matter. */
export function lastTurnChancesOf(rules: FarkleRules, dice = rules.dice): LastTurnChances {
  return cached(known, `${dice} ${turnKey(rules)}`, () => {
    const throws = throwsOf(rules);
    const turn = new Turn(throws);
    for (let top = throws.reach; ; top *= 2) {
      weighGoal(turn, top);
      // Only the distance to the goal matters, so one table holds every goal.
      const chances = Array.from({ length: top }, (_, goal) => turn.worthOfThrow(top - goal, dice));
      const end = chances.findIndex((chance) => chance < NEGLIGIBLE);
      if (end >= 0) return chances.slice(0, end);
    }
  });
}

/** The chance that a last turn passes a `lead`, when a bank needs `needed`. Both are in steps. */
export function chanceToPass(lastTurn: LastTurnChances, lead: number, needed: number): number {
  const goal = Math.max(lead + 1, needed);
  return goal < lastTurn.length ? lastTurn[goal] : 0;
}

/** Whether this is the last of the last turns, so that a seat wins just if it passes the leader. */
export function isFinalTurn(state: FarkleState, seat: Seat): boolean {
  return state.finisher !== null && seatsToReply(state, state.finisher, seat).length === 0;
}

/** Every legal move of the final turn, by its exact chance to win. */
export function rankFinalTurn(state: FarkleState, seat: Seat): Ranked[] {
  const { scores, rules } = state;
  const throws = throwsOf(rules);
  const toWin = Math.max(Math.max(...scores) - scores[seat] + STEP, neededToBank(state, seat));
  return rankMoves(state, seat, (base) => {
    const goal = (toWin - base) / STEP;
    // Past the last of those chances there is no hope, however far off the goal is.
    const top = Math.max(1, Math.min(goal, lastTurnChancesOf(rules).length + throws.reach));
    const turn = weighGoal(new Turn(throws), top);
    return { turn, bank: (steps) => (steps < goal ? 0 : 1), base };
  });
}

/** Weighs a turn by its chance of banking `top` steps. */
function weighGoal(turn: Turn, top: number): Turn {
  return turn.weigh({ farkle: 0, bank: (steps) => (steps < top ? NO_BANK : 1), top, ceiling: 1 });
}
