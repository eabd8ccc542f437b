import { combinations } from '../../../core/combinations.js';
import { countOf, type Face } from '../../../core/faces.js';
import { CATEGORIES, HAND_SIZE, type AceRank, type Hand } from './hand.js';

/**
 * The pairs of equal dice in each category, in the order of `CATEGORIES`: three of a kind holds 3,
 * a full house 3 + 1. The better the category, the more it holds.
 */
const PAIRS = [0, 1, 2, 3, 4, 6, 10];

/**
 * What a face adds to the index of its hand. The index counts each face in one digit of a base-6
 * number, so it is the same for the same dice in any order.
 */
export const WEIGHTS = [0, 1, 6, 36, 216, 1296, 7776];

/** Ranks the 252 hands under one set of rules, and lists each at its index. */
export function buildTable(aces: AceRank, kickers: boolean): readonly Hand[] {
  const heightOf = (face: Face): number => (face === 1 && aces === 'high' ? 7 : face);
  const byGroup = (faces: readonly Face[]): Face[] =>
    [...faces].sort((a, b) => countOf(faces, b) - countOf(faces, a) || heightOf(b) - heightOf(a));

  const hands = combinations(HAND_SIZE).map((thrown) => {
    // Wild aces do most good in the largest group, or the highest of the largest. Alone they are 6s.
    const [wild = 6] = byGroup(thrown.filter((face) => face !== 1));
    const faces = byGroup(thrown.map((face) => (face === 1 && aces === 'wild' ? wild : face)));
    const pairs = faces.reduce((sum, face) => sum + countOf(faces, face) - 1, 0) / 2;
    // The category, then each die that counts, as the digits of one number.
    const score = faces.reduce(
      (sum, face) => sum * 8 + (kickers || countOf(faces, face) > 1 ? heightOf(face) : 0),
      pairs,
    );
    const index = thrown.reduce((sum, face) => sum + WEIGHTS[face], 0);
    return { index, score, pairs, faces };
  });

  const scores = [...new Set(hands.map(({ score }) => score))].sort((a, b) => a - b);
  const table = new Array<Hand>(HAND_SIZE * WEIGHTS[6] + 1);
  for (const { index, score, pairs, faces } of hands) {
    table[index] = Object.freeze({
      category: CATEGORIES[PAIRS.indexOf(pairs)],
      rank: scores.indexOf(score),
      faces: Object.freeze(faces),
    });
  }
  return table;
}
