import { combinations } from '../../../core/combinations.js';
import { countOf, type Face } from '../../../core/faces.js';
import type { FarkleRules } from '../agreement.js';
import { keepsOf } from '../keeps.js';
import { ALL_DICE, STEP } from '../options.js';
import { remember } from './remember.js';

/**
 * The choices that some number of dice can offer. Throws mostly share their smaller keeps, so these
 * form a tree: a node is one choice, and a throw offers those on the path from a root to its node.
 */
export interface ChoiceTree {
  /** By node, how far the choice moves in a turn's table. See {@link cellOf}. */
  readonly moves: Int32Array;
  /** By node, its parent, which comes earlier. A root is its own. */
  readonly parents: Int32Array;
  /** By node, the chance of a throw that offers just the path to it. */
  readonly chances: Float64Array;
  /** The chance that nothing scores. */
  readonly farkle: number;
  /** The chance that the only choice is to set every die aside. */
  readonly onlyHot: number;
}

/** All that a turn's odds need to know of the rules. */
export interface Throws {
  /** The trees for one to six dice. */
  readonly trees: readonly ChoiceTree[];
  /** The most that one throw scores, in steps of 50. */
  readonly reach: number;
  /** Whether hot dice must be thrown. */
  readonly forced: boolean;
}

/** Which keeps count: all, or for each number of dice the best, where more points never hurt. */
export type Keeps = 'all' | 'best';

const known = /* @__PURE__ */ new Map<string, Throws>();

/** Where a turn's table has the position with some steps of 50 set aside and some dice to throw. */
export function cellOf(steps: number, dice: number): number {
  return steps * ALL_DICE + dice - 1;
}

/** A text shared by all rules under which a turn offers the same choices. */
export function turnKey(rules: FarkleRules): string {
  const { hotDice, threeOnes, moreAlike, straight, threePairs, fourAndPair, twoTriples } = rules;
  return `${hotDice} ${threeOnes} ${moreAlike} ${straight} ${threePairs} ${fourAndPair} ${twoTriples} ${rules.nothing}`;
}

/** Every throw under some rules. */
export function throwsOf(rules: FarkleRules, keeps: Keeps): Throws {
  return remember(known, `${keeps} ${turnKey(rules)}`, () => {
    const trees = Array.from({ length: ALL_DICE }, (_, at) => treeOf(at + 1, rules, keeps));
    const farthest = Math.max(...trees[ALL_DICE - 1].moves);
    return { trees, reach: Math.floor(farthest / ALL_DICE), forced: rules.hotDice === 'forced' };
  });
}

function treeOf(dice: number, rules: FarkleRules, keeps: Keeps): ChoiceTree {
  const nodes: { move: number; parent: number; chance: number }[] = [];
  let farkle = 0;
  let onlyHot = 0;
  const nodeByPath = new Map<string, number>();
  for (const faces of combinations(dice)) {
    const chance = chanceOf(faces);
    const moves = movesOf(faces, rules, keeps);
    let last: number | undefined;
    for (const move of moves) {
      const path = `${last ?? ''} ${move}`;
      last =
        nodeByPath.get(path) ?? nodes.push({ move, parent: last ?? nodes.length, chance: 0 }) - 1;
      nodeByPath.set(path, last);
    }
    if (last === undefined) farkle += chance;
    else nodes[last].chance += chance;
    if (moves.length === 1 && moves[0] % ALL_DICE === ALL_DICE - 1) onlyHot += chance;
  }
  return {
    moves: Int32Array.from(nodes, ({ move }) => move),
    parents: Int32Array.from(nodes, ({ parent }) => parent),
    chances: Float64Array.from(nodes, ({ chance }) => chance),
    farkle,
    onlyHot,
  };
}

/** The different choices in a throw, the smallest first. */
function movesOf(faces: readonly Face[], rules: FarkleRules, keeps: Keeps): number[] {
  const moves = keepsOf(faces, rules)
    .filter(
      (keep, _, all) => keeps === 'all' || keep === all.find(({ dice }) => dice === keep.dice),
    )
    .map(({ points, dice }) => cellOf(points / STEP, faces.length - dice || ALL_DICE));
  return [...new Set(moves)].reverse();
}

/** The chance of some faces in any order. */
function chanceOf(faces: readonly Face[]): number {
  return faces.reduce<number>(
    (chance, face, die) => (chance * (die + 1)) / (6 * countOf(faces.slice(0, die + 1), face)),
    1,
  );
}
