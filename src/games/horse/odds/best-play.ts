import { HANDS, type TurnTree } from './turn-tree.js';

// Best play in one turn, in two passes over its tree. The caller first fills `tree.worth` for the
// stands. To "weigh" is to work backwards from those, and find every node's worth and best move. To
// "follow" is to work forwards along the best moves, and leave each stand's chance in `tree.reach`.
// If a tie voids the round (`voiding`), the chance of that is weighed too, in `tree.voids`.

/**
 * Whether one chance is truly above another. Equal chances that were summed in another order differ
 * in their last digits. The margin is relative because a real chance can be smaller than any fixed one.
 */
export function beats(a: number, b: number): boolean {
  return a > b * 1.000000000001;
}

/** Whether a player would rather be at `node` than at `other`. Of equals, the likelier to void wins. */
export function prefers(
  worth: Float64Array,
  voids: Float64Array | null,
  node: number,
  other: number,
): boolean {
  if (beats(worth[node], worth[other])) return true;
  return voids !== null && !beats(worth[other], worth[node]) && beats(voids[node], voids[other]);
}

/** Finds the worth of every roll that a player with `left` rolls could make. */
export function weighRolls(tree: TurnTree, left: number, voiding = false): void {
  for (let rolls = 1; rolls <= left; rolls++) {
    choose(tree, tree.choices[rolls - 1], voiding);
    average(tree.worth, tree.throws[rolls]);
    if (voiding) average(tree.voids, tree.throws[rolls]);
  }
}

/** Follows best play from one move, once `weighRolls` has weighed it. */
export function followMove(tree: TurnTree, left: number, node: number): void {
  tree.reach.fill(0, 0, tree.stands);
  tree.reach[node] = 1;
  spread(tree, left);
}

/** Weighs and follows a whole turn, with `left` rolls after the first. */
export function followTurn(tree: TurnTree, left: number, voiding: boolean): void {
  const { chances, pick, reach } = tree;
  const opening = tree.openings[left];
  weighRolls(tree, left, voiding);
  choose(tree, tree.choices[left], voiding);
  reach.fill(0, 0, tree.stands);
  for (let hand = 0; hand < HANDS; hand++) reach[pick[opening[hand]]] += chances[hand];
  spread(tree, left);
}

function choose(tree: TurnTree, choices: Uint16Array, voiding: boolean): void {
  const { worth, pick } = tree;
  const voids = voiding ? tree.voids : null;
  for (let at = 0; at < choices.length; at += 3) {
    const node = choices[at];
    const first = choices[at + 1];
    const second = choices[at + 2];
    const better = prefers(worth, voids, second, first) ? second : first;
    worth[node] = worth[better];
    pick[node] = pick[better];
    if (voids) voids[node] = voids[better];
  }
}

// Here and in `spread` the six faces are written out, because a loop over them is slower.
function average(values: Float64Array, throws: Uint16Array): void {
  for (let at = 0; at < throws.length; at += 7) {
    const low = values[throws[at + 1]] + values[throws[at + 2]] + values[throws[at + 3]];
    const high = values[throws[at + 4]] + values[throws[at + 5]] + values[throws[at + 6]];
    values[throws[at]] = (low + high) / 6;
  }
}

/** Empties each throw's chance into what follows it, until only the stands hold any. */
function spread(tree: TurnTree, left: number): void {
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
