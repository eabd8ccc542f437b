/**
 * Up to five dice in no order, as an octal number with a digit to count each face, the 1s lowest.
 * So sets are joined with `+` and parted with `-`, and 0 is the empty set.
 */
export type DiceSet = number;

/** Every set is below this. */
export const SET_BOUND = 0o1000000;

/** The set of one die. */
export function dieOf(face: number): DiceSet {
  return 1 << (3 * (face - 1));
}

/** The set of some faces, or of those among them that `keep` marks. */
export function diceSetOf(faces: readonly number[], keep?: readonly boolean[]): DiceSet {
  let dice = 0;
  for (let die = 0; die < faces.length; die++) if (!keep || keep[die]) dice += dieOf(faces[die]);
  return dice;
}

/** How many dice a set holds. An octal number and the sum of its digits are equal modulo 7. */
export function sizeOf(dice: DiceSet): number {
  return dice % 7;
}

/** Whether a set holds a 1. */
export function hasAce(dice: DiceSet): boolean {
  return dice % 8 > 0;
}

/** The set of just one of the highest dice in a set that is not empty. */
export function highestOf(dice: DiceSet): DiceSet {
  return dice < 8 ? 1 : 8 * highestOf(dice >> 3);
}
