// For a fast loop in a game where only three faces matter, and only how many dice show each.
import type { RandomBits } from './sample-odds.js';

/** The counts of three faces, a byte each. Which faces they are makes no difference. */
export type ThrowTally = number;

/** One random number throws this many dice. */
const DICE = 4;

/** The ways that they can fall. */
const WAYS = 1296;

/** For each count of dice up to `DICE`, the tally of each way. It is made on first use. */
let tallies: Int32Array | undefined;

/** Throws up to 255 dice. */
export function throwTally(random: RandomBits, count: number): ThrowTally {
  tallies ??= listTallies();
  let tally = 0;
  for (let left = count; left > 0; left -= DICE) {
    // 1,296 does not divide 2³⁰, which makes some ways likelier than others by about a millionth.
    tally += tallies[Math.min(left, DICE) * WAYS + ((random() >>> 2) % WAYS)];
  }
  return tally;
}

/** How many dice show the first, second or third face: 0, 1 or 2. */
export function countIn(tally: ThrowTally, face: 0 | 1 | 2): number {
  return (tally >> (8 * face)) & 255;
}

/** A way is a number in base 6, with a digit for each die. */
function listTallies(): Int32Array {
  const list = new Int32Array((DICE + 1) * WAYS);
  for (let count = 1; count <= DICE; count++) {
    for (let way = 0; way < WAYS; way++) {
      const rest = list[(count - 1) * WAYS + Math.floor(way / 6)];
      list[count * WAYS + way] = rest + (way % 6 < 3 ? 1 << (8 * (way % 6)) : 0);
    }
  }
  return list;
}
