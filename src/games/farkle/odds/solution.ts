import { refuseValue } from '../../../core/bad-input.js';
import { isFields, isInteger, isList } from '../../../core/checks.js';
import { refuse } from '../../../core/rule-error.js';
import type { FarkleRules } from '../options.js';
import { neededToBank } from '../moves.js';
import type { FarkleState } from '../types.js';
import { turnKey } from './throws.js';

/** A certainty, as a solution holds it. Whole numbers make shorter JSON. */
export const CERTAIN = 1_000_000_000;

const MAX_TARGET = 10_000;

/**
 * Farkle for two, solved under one set of rules. It is JSON of less than 1 MB, to store as it is.
 *
 * @group Farkle
 */
export interface FarkleSolution {
  /** Always `'farkle'`. */
  readonly game: 'farkle';
  /** The version of the stored format. */
  readonly format: 1;
  /** The rules that it is for, as a text. */
  readonly key: string;
  /** For each pair of scores, the chance of the player whose turn begins, in billionths. */
  readonly chances: readonly number[];
}

/** Something that the solver does not cover. */
export interface Obstacle {
  readonly feature: string;
  readonly message: string;
}

/** A text shared by all rules that have the same solution. */
export function solutionKey(rules: FarkleRules): string {
  const { target, opening, minimum, ending } = rules;
  return `${target} ${Math.max(opening, minimum)} ${minimum} ${ending} ${turnKey(rules)}`;
}

/** Why some rules cannot be solved, or `null` if they can. */
export function obstacleInRules({ threeFarkles, piggyback, target }: FarkleRules): Obstacle | null {
  if (piggyback)
    return { feature: 'piggyback', message: 'Farkle is solved only without piggyback.' };
  if (threeFarkles > 0) {
    return { feature: 'threeFarkles', message: 'Farkle is solved only without threeFarkles.' };
  }
  if (target <= MAX_TARGET) return null;
  return { feature: 'target', message: `Farkle is solved only for a target up to ${MAX_TARGET}.` };
}

/** Why no solution serves a state, or `null` if one does. */
export function obstacleIn(state: FarkleState): Obstacle | null {
  const { scores, rules } = state;
  if (scores.length > 2) return { feature: 'players', message: 'Farkle is solved only for two.' };
  // A solution takes a score of 0 to mean that the player has yet to open.
  const fromBelow = scores.some(
    (score, seat) => score < 0 || (score === 0 && neededToBank(state, seat) < rules.opening),
  );
  const message = 'Farkle is solved only while everyone who has opened has a score above 0.';
  return obstacleInRules(rules) ?? (fromBelow ? { feature: 'startingScores', message } : null);
}

/** Refuses an obstacle, if there is one. */
export function checkSolvable(obstacle: Obstacle | null): void {
  if (obstacle) refuse('unsupported', { feature: obstacle.feature }, obstacle.message);
}

/** Checks that a value is a solution for some rules with so many positions, and gives its chances. */
export function parseSolution(
  value: unknown,
  rules: FarkleRules,
  positions: number,
): readonly number[] {
  if (!isFields(value) || value.game !== 'farkle' || value.format !== 1) {
    refuseValue('bad-options', 'solution', value, 'what solveFarkle gives');
  }
  const { key, chances } = value;
  if (key !== solutionKey(rules)) {
    refuseValue('bad-options', 'solution', key, 'solved for the rules of this game');
  }
  if (isList(chances) && chances.length === positions && areChances(chances)) return chances;
  refuseDamage(chances);
}

/** Refuses a solution whose chances are not as they were solved. */
export function refuseDamage(chances: unknown): never {
  refuseValue('bad-options', 'solution.chances', chances, 'as solveFarkle gave them');
}

function areChances(list: readonly unknown[]): list is readonly number[] {
  for (let at = 0; at < list.length; at++) if (!isInteger(list[at], 0, CERTAIN)) return false;
  return true;
}
