import { countOf, FACES } from '../../../core/faces.js';
import { MAX_ROLLS } from '../options.js';
import { HAND_SIZE } from '../hands/hand.js';
import { combinations } from '../../../core/combinations.js';
import {
  dieOf,
  hasAce,
  highestOf,
  SET_BOUND,
  diceSetOf,
  sizeOf,
  type DiceSet,
} from './dice-set.js';

/** The ways that five dice can fall if order does not count, numbered as `combinations` lists them. */
export const HANDS = 252;

/**
 * Every way that a turn can go, as numbered nodes. A node throws one die, chooses between two
 * others, or stands. Standing on hand `h` with `left` rolls unused is node `left * HANDS + h`.
 *
 * The lists are by rolls left, and a node is listed after all those it leads to. They are flat
 * because a table of eight is solved by walking them tens of thousands of times.
 */
export interface TurnTree {
  /** How many nodes are stands. They come first. */
  readonly stands: number;
  /** In sevens: a node, then where each face leads. */
  readonly throws: readonly Uint16Array[];
  /** In threes: a node, then its two options. If they are equal, the first is played. */
  readonly choices: readonly Uint16Array[];
  /** For each hand, the node where a first roll lands if it gives that hand. */
  readonly openings: readonly Uint16Array[];
  /** For each hand, its faces. */
  readonly hands: readonly (readonly number[])[];
  /** For each hand, its chance in one roll. */
  readonly chances: readonly number[];
  /** The node for standing on five dice. */
  readonly standing: (left: number, dice: DiceSet) => number;
  /**
   * The node for keeping some dice, and spending one of the rolls left on the others. Dice that may
   * not be kept, for want of an ace, give the node for throwing all five.
   */
  readonly rolling: (left: number, kept: DiceSet) => number;
  /** Working space, by node: the player's chance from there. */
  readonly worth: Float64Array;
  /** Working space, by node: the chance from there that a tie voids the round. */
  readonly voids: Float64Array;
  /** Working space, by node: the throw or stand that best play comes to from there. */
  readonly pick: Uint16Array;
  /** Working space, by node: the chance that best play gets there. */
  readonly reach: Float64Array;
}

/** Gives the node for a point in a turn, where `held` dice are settled and `free` ones are not. */
type NodeOf = (left: number, held: DiceSet, free: DiceSet) => number;

/** The rules that say which dice may be set aside. */
export interface KeepRules {
  readonly lockKept?: boolean | undefined;
  readonly needsAce?: boolean | undefined;
}

const trees: (TurnTree | undefined)[] = [];

/** The tree for a player with `left` rolls after this one. `lockKept` binds only a second choice. */
export function treeFor({ lockKept = false, needsAce = false }: KeepRules, left: number): TurnTree {
  const locks = lockKept && left > 1;
  return (trees[(locks ? 1 : 0) + (needsAce ? 2 : 0)] ??= buildTree(locks, needsAce));
}

/** With `locks`, dice that are kept once must be kept again. */
function buildTree(locks: boolean, needsAce: boolean): TurnTree {
  const hands = combinations(HAND_SIZE);
  const numbers = new Map(hands.map((faces, hand) => [diceSetOf(faces), hand]));
  const throws: number[][] = [[], [], [], []];
  const choices: number[][] = [[], [], []];
  const stands = MAX_ROLLS * HANDS;
  let size = stands;
  const add = (list: number[], ...next: number[]): number => {
    list.push(size, ...next);
    return size++;
  };

  const standing = (left: number, dice: DiceSet): number => left * HANDS + (numbers.get(dice) ?? 0);

  const rolling = (left: number, wanted: DiceSet): number => {
    const kept = needsAce && !hasAce(wanted) ? 0 : wanted;
    return locks && left > 1 ? throwing(left, kept, 0) : throwing(left, 0, kept);
  };

  // The dice fall one by one. Once there are five, the player stands or chooses what to keep.
  const throwing: NodeOf = shared((left, held, free) => {
    if (sizeOf(held + free) < HAND_SIZE) {
      const next = FACES.map((face) => throwing(left, held, free + dieOf(face)));
      return add(throws[left], ...next);
    }
    const stand = standing(left - 1, held + free);
    return left > 1 ? add(choices[left - 1], stand, choosing(left - 1, held, free)) : stand;
  });

  // Face by face from the highest: throw at least one die of that face again, or hold them all.
  // That meets the keeps in the order of their sets, as `legalMoves` does if the dice lie sorted.
  const choosing: NodeOf = shared((left, held, free) => {
    if (free === 0) return rolling(left, held);
    const die = highestOf(free);
    const lower = free % die;
    const fewer = choosing(left, held, free - die);
    const all = held + free - lower;
    return sizeOf(all) < HAND_SIZE ? add(choices[left], fewer, choosing(left, all, lower)) : fewer;
  });

  rolling(MAX_ROLLS, 0);
  return {
    stands,
    openings: choices.map((_, left) =>
      Uint16Array.from(numbers.keys(), (dice) => throwing(left + 1, 0, dice)),
    ),
    throws: throws.map((list) => Uint16Array.from(list)),
    choices: choices.map((list) => Uint16Array.from(list)),
    hands,
    chances: hands.map(chanceOf),
    standing,
    rolling,
    worth: new Float64Array(size),
    voids: new Float64Array(size),
    pick: new Uint16Array(size).map((_, node) => node),
    reach: new Float64Array(size),
  };
}

/** Makes each node once, however many ways lead to it. */
function shared(build: NodeOf): NodeOf {
  const nodes = new Map<number, number>();
  return (left, held, free) => {
    const key = (held * SET_BOUND + free) * (MAX_ROLLS + 1) + left;
    let node = nodes.get(key);
    if (node === undefined) nodes.set(key, (node = build(left, held, free)));
    return node;
  };
}

/** Five dice can lie in 120 orders, less those that only swap equal dice, out of 7,776. */
function chanceOf(faces: readonly number[]): number {
  return faces.reduce((orders, face, die) => orders / countOf(faces.slice(die), face), 120) / 7776;
}
