/** A position, and the chance of getting there. */
export interface Branch<Position> {
  readonly position: Position;
  readonly chance: number;
}

interface Node<Position> {
  readonly position: Position;
  /** The chance that has arrived here and has yet to be passed on. */
  chance: number;
  /** Where it goes. This is worked out when it is first needed. */
  links?: readonly { readonly to: Node<Position>; readonly chance: number }[];
}

/** Left behind at each of 100,000 positions, this would still add up to less than 1e-12. */
const NEGLIGIBLE = 1e-17;

/**
 * Where an absorbing Markov chain ends, and after how many steps on average. Chance is passed from
 * each position to its branches, over and over, until all of it lies in positions that have none.
 *
 * @param keyOf - A number that is the same for positions with the same future, and only for those.
 */
export function followChain<Position>(
  start: Position,
  keyOf: (position: Position) => number,
  branchesOf: (position: Position) => readonly Branch<Position>[],
): { ends: Branch<Position>[]; steps: number } {
  const nodes = new Map<number, Node<Position>>();
  function nodeOf(position: Position): Node<Position> {
    const key = keyOf(position);
    let node = nodes.get(key);
    if (!node) nodes.set(key, (node = { position, chance: 0 }));
    return node;
  }

  nodeOf(start).chance = 1;
  let steps = 0;
  for (let moving = true; moving;) {
    moving = false;
    for (const node of nodes.values()) {
      const { chance } = node;
      if (chance < NEGLIGIBLE) continue;
      node.links ??= branchesOf(node.position).map((branch) => ({
        to: nodeOf(branch.position),
        chance: branch.chance,
      }));
      if (node.links.length === 0) continue;
      node.chance = 0;
      for (const link of node.links) link.to.chance += chance * link.chance;
      steps += chance;
      moving = true;
    }
  }
  return { ends: [...nodes.values()].filter(({ links }) => links?.length === 0), steps };
}
