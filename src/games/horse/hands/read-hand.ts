import { countOf, type Face } from '../../../core/faces.js';
import type { AceRank, Category, HandRules } from './hand.js';

/** A hand as a player would call it. */
interface HandReading {
  readonly category: Category;
  /** All five dice, as `Hand` has them. */
  readonly faces: readonly Face[];
  /** The heights of the dice that decide within the category, in the order that they are compared. */
  readonly heights: readonly number[];
}

/** The category by how many pairs of equal dice it holds: three of a kind has 3, a full house 3 + 1. */
const BY_PAIRS: Readonly<Record<number, Category>> = {
  0: 'nothing',
  1: 'one-pair',
  2: 'two-pair',
  3: 'three-of-a-kind',
  4: 'full-house',
  6: 'four-of-a-kind',
  10: 'five-of-a-kind',
};

// prettier-ignore
const STRAIGHTS: Readonly<Record<AceRank, readonly (readonly Face[])[]>> = {
  low: [[6, 5, 4, 3, 2], [5, 4, 3, 2, 1]],
  high: [[1, 6, 5, 4, 3], [6, 5, 4, 3, 2]],
  wild: [[6, 5, 4, 3, 2]],
};

/** Applies the hand rules to five dice. It is slow, so a ranking keeps the results. */
export function readHand(thrown: readonly Face[], rules: HandRules): HandReading {
  const { aces = 'low' } = rules;
  const heightOf = (face: Face): number => (face === 1 && aces === 'high' ? 7 : face);
  const byGroup = (faces: readonly Face[]): Face[] =>
    [...faces].sort((a, b) => countOf(faces, b) - countOf(faces, a) || heightOf(b) - heightOf(a));

  // Wild aces do most good in the largest group, or the highest of the largest. Alone they are 6s.
  const natural = thrown.filter((face) => face !== 1 || aces !== 'wild');
  const [wild = 6] = byGroup(natural);
  const faces = byGroup(thrown.map((face) => (natural.includes(face) ? face : wild)));
  if (rules.needsAce && !thrown.includes(1)) return { category: 'nothing', faces, heights: [] };

  const straight = rules.straights && straightFrom(natural, aces);
  if (straight) return { category: 'straight', faces: straight, heights: [heightOf(straight[0])] };

  const counting = diceThatCount(faces, rules);
  const pairs = counting.reduce((sum, face) => sum + countOf(counting, face) - 1, 0) / 2;
  return { category: BY_PAIRS[pairs], faces, heights: counting.map(heightOf) };
}

/** The straight that the dice make with any wild aces. Three of those make four of a kind instead. */
function straightFrom(natural: readonly Face[], aces: AceRank): readonly Face[] | undefined {
  if (natural.length < 3 || new Set(natural).size < natural.length) return undefined;
  return STRAIGHTS[aces].find((straight) => natural.every((face) => straight.includes(face)));
}

function diceThatCount(faces: Face[], { largestGroup, kickers = true }: HandRules): Face[] {
  const grouped = faces.filter((face) => countOf(faces, face) > 1);
  if (largestGroup) return grouped.filter((face) => face === faces[0]);
  return kickers ? faces : grouped;
}
