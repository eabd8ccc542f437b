import { combinations } from '../../../core/combinations.js';
import { countOf, type Face } from '../../../core/faces.js';
import { total } from '../../../core/seating.js';
import { keepsOf } from '../keeps.js';
import { ALL_DICE, STEP, type FarkleRules } from '../options.js';
import { SCORING_OPTIONS } from '../scoring.js';
import { cellOf, treeOf, type ChoiceTree } from './choice-tree.js';
import { cached } from './cache.js';

/** The throws of some number of dice. */
export interface Throw {
  /** The chance that nothing scores. */
  readonly farkle: number;
  /** The chance that the only choice is to set every die aside. */
  readonly onlyHot: number;
  /**
   * The choices that can be best, by level. At level 0 nothing is known, and that is all of them.
   * From level 1 on, more points never hurt; and with fewer dice than the level, a player banks.
   */
  readonly levels: readonly ChoiceTree[];
}

/** All that a turn's odds need to know of the rules. */
export interface Throws {
  /** The throws of one to six dice. */
  readonly byDice: readonly Throw[];
  /** The most that one throw scores, in steps of 50. */
  readonly reach: number;
  /** Whether hot dice must be thrown. */
  readonly forced: boolean;
}

/** The steps of 50 that a keep scores, and the dice that are then thrown. */
interface Choice {
  readonly steps: number;
  readonly dice: number;
}

const known = /* @__PURE__ */ new Map<string, Throws>();

/** A text shared by all rules under which a turn offers the same choices. */
export function turnKey(rules: FarkleRules): string {
  return `${rules.hotDice} ${SCORING_OPTIONS.map((option) => rules[option]).join(' ')}`;
}

/** Every throw under some rules. */
export function throwsOf(rules: FarkleRules): Throws {
  return cached(known, turnKey(rules), () => {
    const forced = rules.hotDice === 'forced';
    const byDice = Array.from({ length: ALL_DICE }, (_, at) => throwOf(at + 1, rules, forced));
    const farthest = Math.max(...byDice[ALL_DICE - 1].levels[0].moves);
    return { byDice, reach: Math.floor(farthest / ALL_DICE), forced };
  });
}

function throwOf(count: number, rules: FarkleRules, forced: boolean): Throw {
  const all = combinations(count).map((faces) => ({
    chance: chanceOf(faces),
    choices: keepsOf(faces, rules).map(({ points, dice }) => ({
      steps: points / STEP,
      dice: count - dice || ALL_DICE,
    })),
  }));
  const share = (test: (choices: readonly Choice[]) => boolean): number =>
    total(all.filter(({ choices }) => test(choices)).map(({ chance }) => chance));
  const scoring = all.filter(({ choices }) => choices.length > 0);
  return {
    farkle: share((choices) => choices.length === 0),
    onlyHot: share((choices) => choices.length === 1 && choices[0].dice === ALL_DICE),
    levels: Array.from({ length: ALL_DICE + 1 }, (_, level) =>
      treeOf(
        scoring.map(({ chance, choices }) => ({ chance, moves: movesAt(level, choices, forced) })),
      ),
    ),
  };
}

/** Of some choices with the most points first, those that no earlier one beats, smallest first. */
function movesAt(level: number, choices: readonly Choice[], forced: boolean): number[] {
  const beats = (richer: Choice, choice: Choice): boolean =>
    richer.dice === choice.dice
      ? level > 0 || richer.steps === choice.steps
      : choice.dice < level && !(forced && richer.dice === ALL_DICE);
  return choices
    .filter((choice, at) => !choices.slice(0, at).some((richer) => beats(richer, choice)))
    .map(({ steps, dice }) => cellOf(steps, dice))
    .reverse();
}

/** The chance of some faces in any order. */
function chanceOf(faces: readonly Face[]): number {
  return faces.reduce<number>(
    (chance, face, die) => (chance * (die + 1)) / (6 * countOf(faces.slice(0, die + 1), face)),
    1,
  );
}
