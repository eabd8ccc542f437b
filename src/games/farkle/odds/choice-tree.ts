import { MAX_DICE } from '../options.js';

/** A throw's chance, and the choices in it as moves in a turn's table. See {@link cellOf}. */
export interface ScoringThrow {
  readonly chance: number;
  readonly moves: readonly number[];
}

/**
 * The choices that some number of dice can offer. Throws mostly share their smaller keeps, so these
 * form a tree: a node is one choice, and a throw offers those on the path from a root to its node.
 */
export interface ChoiceTree {
  /** By node, how far the choice moves in a turn's table. */
  readonly moves: Int32Array;
  /** By node, its parent, which comes earlier. A root is its own. */
  readonly parents: Int32Array;
  /** By node, the chance of a throw that offers just the path to it. */
  readonly chances: Float64Array;
}

/** Where a turn's table has the position with some steps of 50 set aside and some dice to throw. */
export function cellOf(steps: number, dice: number): number {
  return steps * MAX_DICE + dice - 1;
}

/** Merges the throws that score. Those whose choices begin alike share nodes. */
export function treeOf(throws: readonly ScoringThrow[]): ChoiceTree {
  const nodes: { move: number; parent: number; chance: number }[] = [];
  const nodeByPath = new Map<string, number>();
  for (const { chance, moves } of throws) {
    let last = -1;
    for (const move of moves) {
      const path = `${last} ${move}`;
      const parent = last < 0 ? nodes.length : last;
      last = nodeByPath.get(path) ?? nodes.push({ move, parent, chance: 0 }) - 1;
      nodeByPath.set(path, last);
    }
    nodes[last].chance += chance;
  }
  return {
    moves: Int32Array.from(nodes, ({ move }) => move),
    parents: Int32Array.from(nodes, ({ parent }) => parent),
    chances: Float64Array.from(nodes, ({ chance }) => chance),
  };
}
