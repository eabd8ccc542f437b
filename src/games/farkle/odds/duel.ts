import type { FarkleRules } from '../agreement.js';
import { STEP } from '../options.js';
import { chanceToPass, chaseOf, type Chase } from './chase.js';
import { throwsOf, type Throws } from './throws.js';
import { NO_BANK, type Stakes } from './turn.js';

/** A game for two, in steps of 50. */
export interface Duel {
  /** The target, which is also how many scores lie below it. */
  readonly size: number;
  /** 2 if it matters who started the game, and else 1. */
  readonly roles: number;
  /** What the first bank needs. */
  readonly opening: number;
  /** What later banks need. */
  readonly minimum: number;
  /** The chances of a last turn. It is empty if there is none. */
  readonly chase: Chase;
  readonly throws: Throws;
}

/** The start of a turn. The role is 1 for the second player, where that matters, and else 0. */
export interface Spot {
  readonly role: number;
  readonly mine: number;
  readonly theirs: number;
}

/** The game for two under some rules. */
export function duelOf(rules: FarkleRules): Duel {
  return {
    size: rules.target / STEP,
    roles: rules.ending === 'equal-turns' ? 2 : 1,
    opening: Math.max(rules.opening, rules.minimum) / STEP,
    minimum: rules.minimum / STEP,
    chase: rules.ending === 'at-once' ? [] : chaseOf(rules),
    throws: throwsOf(rules),
  };
}

/** How many spots a game has. */
export function spotCount({ size, roles }: Duel): number {
  return roles * size * size;
}

/** Where a table of chances has a spot. */
export function indexOf({ size }: Duel, { role, mine, theirs }: Spot): number {
  return (role * size + mine) * size + theirs;
}

/** The other player's spot after a farkle. */
export function opposite({ roles }: Duel, { role, mine, theirs }: Spot): Spot {
  return { role: (role + 1) % roles, mine: theirs, theirs: mine };
}

/** A turn's stakes as chances to win, given by index the chance of the player on turn at each spot. */
export function stakesAt(duel: Duel, spot: Spot, chanceAt: (index: number) => number): Stakes {
  const { size } = duel;
  const { mine, theirs } = spot;
  const needed = neededWith(duel, mine);
  const theyNeed = neededWith(duel, theirs);
  const chase = spot.role === 0 ? duel.chase : [];
  const next = indexOf(duel, opposite(duel, spot));
  return {
    farkle: 1 - chanceAt(next),
    bank(steps) {
      if (steps < needed) return NO_BANK;
      if (mine + steps < size) return 1 - chanceAt(next + steps);
      return 1 - chanceToPass(chase, mine + steps - theirs, theyNeed);
    },
    top: Math.max(needed, size - mine, theirs + chase.length - mine),
    ceiling: 1,
  };
}

function neededWith({ opening, minimum }: Duel, score: number): number {
  return score === 0 ? opening : minimum;
}
