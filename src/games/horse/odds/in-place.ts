import { MAX_ROLLS } from '../table.js';
import { HAND_SIZE } from '../hands/hand.js';
import { beats, clearStands, spread } from './best-play.js';
import { setOf, sizeOf } from './dice-set.js';
import { ALL_PLACES, emptyPlaces, facesOf, LAYOUT_BOUND, throwsAt, type Layout } from './layout.js';
import type { Solution, Spot } from './solution.js';
import { HANDS, type TurnTree } from './turn-tree.js';

// Of two keeps with equal chances, the first in `legalMoves` is played. Which that is depends on
// where the dice lie, so where it matters all 7,776 throws are followed, and not just 252 hands.

/** The point in a turn at which `left` rolls are left. The lists are by layout. */
interface Stage {
  readonly tree: TurnTree;
  readonly left: number;
  /** The node for keeping those dice, or 0 if it has not been looked up. */
  readonly nodes: Uint16Array;
  /** Working space: the chance that best play keeps those dice. */
  readonly chances: Float64Array;
}

const stages: (Stage | undefined)[] = [];

/**
 * Whether keeps that are equal for the player on turn can differ for another. Under `'no-horse'` a
 * tie is worth nothing to the last player, but it costs a lone holder the horse.
 */
export function placesMatter({ ties }: Solution['rules'], { size, holders }: Spot): boolean {
  return ties === 'no-horse' && size === 2 && holders === 1;
}

/** Follows best play from keeping some dice and spending one of `left` rolls, once weighed. */
export function followInPlace(tree: TurnTree, left: number, kept: Layout): void {
  clearStands(tree);
  stageFor(tree, left).chances[kept] = 1;
  let keeps = [kept];
  for (let rolls = left; rolls > 0; rolls--) keeps = playKeeps(stageFor(tree, rolls), keeps);
  spread(tree, 1);
}

/** Passes on the chance of each keep, and lists the keeps that follow. */
function playKeeps(stage: Stage, keeps: readonly Layout[]): Layout[] {
  const { tree, left, chances } = stage;
  const next = stageFor(tree, left - 1);
  const following: Layout[] = [];
  for (const kept of keeps) {
    const node = nodeOf(stage, kept);
    // No choice follows a stand or the last roll, so the tree can take over.
    if (left === 1 || node < MAX_ROLLS * HANDS) tree.reach[node] += chances[kept];
    else {
      const empty = emptyPlaces(kept);
      const throws = throwsAt(empty);
      const each = chances[kept] / throws.length;
      for (let at = 0; at < throws.length; at++) {
        const pick = bestKeep(next, kept + throws[at], tree.locks ? empty : ALL_PLACES);
        if (next.chances[pick] === 0) following.push(pick);
        next.chances[pick] += each;
      }
    }
    chances[kept] = 0;
  }
  return following;
}

/** The first move that none beats, in the order of `legalMoves`. To keep all five is to stand. */
function bestKeep(stage: Stage, dice: Layout, free: Layout): Layout {
  const { worth, openings } = stage.tree;
  const stand = nodeOf(stage, dice);
  const unbeatable = worth[openings[stage.left][stand % HANDS]];
  let best = dice;
  let most = worth[stand];
  // Counting down the free places to throw counts up the keeps.
  for (let thrown = free; thrown > 0 && beats(unbeatable, most); thrown = (thrown - 1) & free) {
    const kept = dice & ~(7 * thrown);
    const chance = worth[nodeOf(stage, kept)];
    if (beats(chance, most)) {
      best = kept;
      most = chance;
    }
  }
  return best;
}

function nodeOf(stage: Stage, kept: Layout): number {
  return stage.nodes[kept] || (stage.nodes[kept] = findNode(stage, kept));
}

function findNode({ tree, left }: Stage, kept: Layout): number {
  const dice = setOf(facesOf(kept));
  return sizeOf(dice) < HAND_SIZE ? tree.rolling(left, dice) : tree.standing(left, dice);
}

function stageFor(tree: TurnTree, left: number): Stage {
  return (stages[2 * left + Number(tree.locks)] ??= {
    tree,
    left,
    nodes: new Uint16Array(LAYOUT_BOUND),
    chances: new Float64Array(LAYOUT_BOUND),
  });
}
