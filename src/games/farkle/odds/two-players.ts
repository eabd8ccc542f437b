import { STEP, type FarkleRules } from '../options.js';
import { chanceToPass, lastTurnChancesOf, type LastTurnChances } from './last-turn.js';
import { throwsOf, type Throws } from './throws.js';
import { NO_BANK, type Stakes } from './turn.js';

/** A game for two, in steps of 50. */
export interface TwoPlayerGame {
  /** The target in steps, and so the number of scores that a player can have below it. */
  readonly size: number;
  /** 2 under equal turns, where the starter's chances differ from the other's, and else 1. */
  readonly roles: number;
  /** What the first bank needs. */
  readonly opening: number;
  /** What later banks need. */
  readonly minimum: number;
  /** The chances of a last turn. It is empty if there is none. */
  readonly lastTurn: LastTurnChances;
  readonly throws: Throws;
}

/** The start of a turn. The role is 1 for the second player, where that matters, and else 0. */
export interface Position {
  readonly role: number;
  readonly mine: number;
  readonly theirs: number;
}

/** The game for two under some rules. */
export function twoPlayerGameOf(rules: FarkleRules): TwoPlayerGame {
  return {
    size: rules.target / STEP,
    roles: rules.ending === 'equal-turns' ? 2 : 1,
    opening: Math.max(rules.opening, rules.minimum) / STEP,
    minimum: rules.minimum / STEP,
    lastTurn: rules.ending === 'at-once' ? [] : lastTurnChancesOf(rules),
    throws: throwsOf(rules),
  };
}

/** How many positions a game has. */
export function positionCount({ size, roles }: TwoPlayerGame): number {
  return roles * size * size;
}

/** Where a table of chances has a position. */
export function indexOf({ size }: TwoPlayerGame, { role, mine, theirs }: Position): number {
  return (role * size + mine) * size + theirs;
}

/** The other player's position after a farkle. */
export function opposite({ roles }: TwoPlayerGame, { role, mine, theirs }: Position): Position {
  return { role: (role + 1) % roles, mine: theirs, theirs: mine };
}

/** What a bank and a farkle are worth at a position, as chances to win. `chanceAt` looks up others. */
export function stakesAt(
  game: TwoPlayerGame,
  position: Position,
  chanceAt: (index: number) => number,
): Stakes {
  const { size } = game;
  const { mine, theirs } = position;
  const needed = neededWith(game, mine);
  const theyNeed = neededWith(game, theirs);
  const lastTurn = position.role === 0 ? game.lastTurn : [];
  const next = indexOf(game, opposite(game, position));
  return {
    farkle: 1 - chanceAt(next),
    bank(steps) {
      if (steps < needed) return NO_BANK;
      if (mine + steps < size) return 1 - chanceAt(next + steps);
      return 1 - chanceToPass(lastTurn, mine + steps - theirs, theyNeed);
    },
    top: Math.max(needed, size - mine, theirs + lastTurn.length - mine),
    ceiling: 1,
  };
}

function neededWith({ opening, minimum }: TwoPlayerGame, score: number): number {
  return score === 0 ? opening : minimum;
}
