import { countOf, type Face } from '../core/faces.js';
import { CATEGORIES, HAND_SIZE, type AceRank, type Hand } from './hand.js';

/** A hand before it has its rank. Of two scores the higher wins. */
interface Scored {
  readonly category: number;
  readonly score: number;
  readonly faces: readonly Face[];
}

/**
 * The pairs of equal dice in each category, in the order of `CATEGORIES`: three of a kind holds 3,
 * a full house 3 + 1. No two categories hold the same number.
 */
const PAIRS = [0, 1, 2, 3, 4, 6, 10];

/**
 * What a face adds to the index of its hand. The index counts each of the faces 2 to 6 in one digit
 * of a base-6 number, so it is the same for the same dice in any order.
 */
export const WEIGHTS = [0, 0, 1, 6, 36, 216, 1296];

/** Every way that `count` dice can fall if order does not count, each in ascending order. */
export function combinations(count: number): Face[][] {
  if (count === 0) return [[]];
  return combinations(count - 1).flatMap((rest) =>
    ([1, 2, 3, 4, 5, 6] as const)
      .filter((face) => rest.every((other) => other <= face))
      .map((face) => [...rest, face]),
  );
}

/** The index of some dice: the sum of their `WEIGHTS`. */
export function indexOf(faces: readonly number[]): number {
  return faces.reduce((index, face) => index + WEIGHTS[face], 0);
}

/** Ranks the 252 hands under one set of rules, and lists each at its index. */
export function buildTable(aces: AceRank, kickers: boolean): readonly Hand[] {
  const throws = combinations(HAND_SIZE);
  const hands = throws.map((faces) =>
    scored(aces === 'wild' ? tamed(faces) : faces, aces, kickers),
  );
  const scores = [...new Set(hands.map((hand) => hand.score))].sort((a, b) => a - b);
  const table = new Array<Hand>(HAND_SIZE * WEIGHTS[6] + 1);
  hands.forEach(({ category, score, faces }, at) => {
    table[indexOf(throws[at])] = Object.freeze({
      category: CATEGORIES[category],
      rank: scores.indexOf(score),
      faces: Object.freeze(faces),
    });
  });
  return table;
}

/** Wild aces do most good in the largest group, or the highest of the largest. Alone they are 6s. */
function tamed(faces: readonly Face[]): Face[] {
  const [best = 6] = byGroup(
    faces.filter((face) => face !== 1),
    'low',
  );
  return faces.map((face) => (face === 1 ? best : face));
}

function scored(thrown: readonly Face[], aces: AceRank, kickers: boolean): Scored {
  const faces = byGroup(thrown, aces);
  const pairs = faces.reduce((sum, face) => sum + countOf(faces, face) - 1, 0) / 2;
  const category = PAIRS.indexOf(pairs);
  const counts = (face: Face): boolean => kickers || countOf(faces, face) > 1;
  // The category, then each die in turn, as the digits of one number.
  const score = faces.reduce(
    (sum, face) => sum * 8 + (counts(face) ? heightOf(face, aces) : 0),
    category,
  );
  return { category, score, faces };
}

function byGroup(faces: readonly Face[], aces: AceRank): Face[] {
  return [...faces].sort(
    (a, b) => countOf(faces, b) - countOf(faces, a) || heightOf(b, aces) - heightOf(a, aces),
  );
}

function heightOf(face: Face, aces: AceRank): number {
  return face === 1 && aces === 'high' ? 7 : face;
}
