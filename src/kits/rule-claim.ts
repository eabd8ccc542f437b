import type { Claim, ClaimCheck } from './notation.js';

/**
 * A claim about what a rule says, such as "you must cross them off in order". It is about no player or move.
 *
 * @param holds - Whether it is true at a table. Left out, no table plays that way.
 */
export function ruleClaim<State, Move, Event>(
  rule: string,
  holds: (state: State, claim: Claim) => boolean = () => false,
): ClaimCheck<State, Move, Event> {
  return { check: (claim, { state }) => ({ holds: holds(state, claim), rule, events: [] }) };
}
