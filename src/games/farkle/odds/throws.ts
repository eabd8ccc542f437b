import { combinations } from '../../../core/combinations.js';
import { countOf, type Face } from '../../../core/faces.js';
import { total } from '../../../core/seating.js';
import { keepsOf } from '../keeps.js';
import { EXTRA_SCORES, MAX_DICE, STEP, USUAL_SCORES, type FarkleRules } from '../options.js';
import { cellOf, treeOf, type ChoiceTree } from './choice-tree.js';
import { cached } from './cache.js';

/** The throws of some number of dice. */
export interface Throw {
  /** The chance that nothing scores. */
  readonly farkle: number;
  /** The chance that the only choice is to set every die aside. */
  readonly onlyHot: number;
  /**
   * The choices that can be best. The more that is known of a turn, the fewer need weighing. Level 0
   * assumes nothing, and has them all. Level 1 assumes that more points never hurt. Each level above
   * that also assumes that a player with fewer dice than the level would bank.
   */
  readonly levels: readonly ChoiceTree[];
}

/** All that a turn's odds need to know of the rules. */
export interface Throws {
  /** The dice in a full throw. */
  readonly allDice: number;
  /** The throws of one die, of two, and so on to a full throw. */
  readonly byDice: readonly Throw[];
  /** The most that one throw scores, in steps of 50. */
  readonly reach: number;
  /** Whether hot dice must be thrown. */
  readonly forced: boolean;
}

/** The steps of 50 that a keep scores, and the dice that are then thrown. */
export interface Choice {
  readonly steps: number;
  readonly dice: number;
}

const known = /* @__PURE__ */ new Map<string, Throws>();

/**
 * A text shared by all rules under which a turn offers the same choices. Stored solutions hold it,
 * so it names the rarer options only where they are in use.
 */
export function turnKey(rules: FarkleRules): string {
  return [
    rules.hotDice,
    ...USUAL_SCORES.map((option) => rules[option]),
    ...EXTRA_SCORES.filter((option) => rules[option] > 0).map((name) => `${name}=${rules[name]}`),
    ...(rules.dice < MAX_DICE ? [`dice=${rules.dice}`] : []),
  ].join(' ');
}

/** Every throw under some rules. */
export function throwsOf(rules: FarkleRules): Throws {
  return cached(known, turnKey(rules), () => {
    const allDice = rules.dice;
    const byDice = Array.from({ length: allDice }, (_, at) => throwOf(at + 1, rules));
    const reach = Math.floor(Math.max(...byDice[allDice - 1].levels[0].moves) / MAX_DICE);
    return { allDice, byDice, reach, forced: rules.hotDice === 'forced' };
  });
}

/** The keeps of a throw, richest first. */
export function choicesIn(faces: readonly Face[], rules: FarkleRules): Choice[] {
  return keepsOf(faces, rules).map(({ points, dice }) => ({
    steps: points / STEP,
    dice: faces.length - dice || rules.dice,
  }));
}

function throwOf(count: number, rules: FarkleRules): Throw {
  const all = combinations(count).map((faces) => ({
    chance: chanceOf(faces),
    choices: choicesIn(faces, rules),
  }));
  const share = (test: (choices: readonly Choice[]) => boolean): number =>
    total(all.filter(({ choices }) => test(choices)).map(({ chance }) => chance));
  const scoring = all.filter(({ choices }) => choices.length > 0);
  return {
    farkle: share((choices) => choices.length === 0),
    onlyHot: share((choices) => choices.length === 1 && choices[0].dice === rules.dice),
    levels: Array.from({ length: rules.dice + 1 }, (_, level) =>
      treeOf(
        scoring.map(({ chance, choices }) => ({ chance, moves: movesAt(level, choices, rules) })),
      ),
    ),
  };
}

/** Of `choices`, richest first, those that no richer one beats at a level; poorest first. */
function movesAt(level: number, choices: readonly Choice[], rules: FarkleRules): number[] {
  const beats = (richer: Choice, choice: Choice): boolean =>
    richer.dice === choice.dice
      ? level > 0 || richer.steps === choice.steps
      : choice.dice < level && !(rules.hotDice === 'forced' && richer.dice === rules.dice);
  return choices
    .filter((choice, at) => !choices.slice(0, at).some((richer) => beats(richer, choice)))
    .map(({ steps, dice }) => cellOf(steps, dice))
    .reverse();
}

/** The chance of some faces in any order. */
export function chanceOf(faces: readonly Face[]): number {
  return faces.reduce<number>(
    (chance, face, die) => (chance * (die + 1)) / (6 * countOf(faces.slice(0, die + 1), face)),
    1,
  );
}
