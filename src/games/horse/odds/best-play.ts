import { MAX_ROLLS } from '../table.js';
import { HANDS, type TurnTree } from './turn-tree.js';

// Best play in one turn. The caller puts what each stand is worth in `tree.worth`. Weighing works
// backwards from there; following works forwards, and leaves each stand's chance in `tree.reach`.

/**
 * Whether one chance is truly above another. Equal chances that were summed in another order differ
 * in their last digits. The margin is relative because a real chance can be smaller than any fixed one.
 */
export function beats(a: number, b: number): boolean {
  return a > b * 1.000000000001;
}

/** Finds the worth of every roll that a player with `left` rolls could make. */
export function weighRolls(tree: TurnTree, left: number): void {
  for (let rolls = 1; rolls <= left; rolls++) {
    choose(tree, tree.choices[rolls - 1]);
    average(tree, tree.throws[rolls]);
  }
}

/** Follows best play from one move, once `weighRolls` has weighed it. */
export function followMove(tree: TurnTree, left: number, node: number): void {
  clearStands(tree);
  tree.reach[node] = 1;
  spread(tree, left);
}

/** Weighs and follows a whole turn, with `left` rolls after the first. */
export function followTurn(tree: TurnTree, left: number): void {
  const { chances, pick, reach } = tree;
  const opening = tree.openings[left];
  weighRolls(tree, left);
  choose(tree, tree.choices[left]);
  clearStands(tree);
  for (let hand = 0; hand < HANDS; hand++) reach[pick[opening[hand]]] += chances[hand];
  spread(tree, left);
}

/** Forgets the turn that was last followed. */
export function clearStands({ reach }: TurnTree): void {
  reach.fill(0, 0, MAX_ROLLS * HANDS);
}

function choose({ worth, pick }: TurnTree, choices: Uint16Array): void {
  for (let at = 0; at < choices.length; at += 3) {
    const first = choices[at + 1];
    const second = choices[at + 2];
    const better = beats(worth[second], worth[first]) ? second : first;
    worth[choices[at]] = worth[better];
    pick[choices[at]] = pick[better];
  }
}

// Here and in `spread` the six faces are written out, because a loop over them is slower.
function average({ worth }: TurnTree, throws: Uint16Array): void {
  for (let at = 0; at < throws.length; at += 7) {
    const low = worth[throws[at + 1]] + worth[throws[at + 2]] + worth[throws[at + 3]];
    const high = worth[throws[at + 4]] + worth[throws[at + 5]] + worth[throws[at + 6]];
    worth[throws[at]] = (low + high) / 6;
  }
}

/** Empties each throw's chance into what follows it, until only the stands hold any. */
export function spread(tree: TurnTree, left: number): void {
  const { pick, reach } = tree;
  for (let rolls = left; rolls > 0; rolls--) {
    const throws = tree.throws[rolls];
    for (let at = throws.length - 7; at >= 0; at -= 7) {
      const oneFace = reach[throws[at]] / 6;
      if (oneFace === 0) continue;
      reach[throws[at]] = 0;
      reach[pick[throws[at + 1]]] += oneFace;
      reach[pick[throws[at + 2]]] += oneFace;
      reach[pick[throws[at + 3]]] += oneFace;
      reach[pick[throws[at + 4]]] += oneFace;
      reach[pick[throws[at + 5]]] += oneFace;
      reach[pick[throws[at + 6]]] += oneFace;
    }
  }
}
