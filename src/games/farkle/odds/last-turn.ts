import { type FarkleRules } from '../options.js';
import { cached } from './cache.js';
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
      turn.weigh({ farkle: 0, bank: (steps) => (steps < top ? NO_BANK : 1), top, ceiling: 1 });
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
