import { combinations } from '../../../core/combinations.js';
import { countOf, type Face } from '../../../core/faces.js';
import { CATEGORIES, HAND_SIZE, type AceRank, type Hand, type HandRules } from './hand.js';

/**
 * The pairs of equal dice in each category, in the order of `CATEGORIES`: three of a kind holds 3,
 * a full house 3 + 1. The better the category, the more it holds.
 */
const PAIRS = [0, 1, 2, 3, 4, 6, 10];

/**
 * What each face adds to the index of its hand. These are the first numbers for which no two hands
 * have the same sum, so the index tells which dice were thrown, but not their order.
 */
export const WEIGHTS = [0, 1, 2, 7, 32, 109, 367];

/** Every hand under one set of hand rules, by its index. */
type Ranking = readonly Hand[];

/** A ranking for each set of hand rules that has been used. */
const rankings: (Ranking | undefined)[] = [];

/** What five dice are worth. The faces and the rules are trusted. */
export function handOf(faces: readonly number[], rules: HandRules): Hand {
  return rankingFor(rules)[indexOf(faces)];
}

/** The ranking under some trusted rules. It is built on first use. */
export function rankingFor({ aces = 'low', kickers = true }: HandRules): Ranking {
  const key = (aces === 'low' ? 0 : aces === 'high' ? 1 : 2) + (kickers ? 0 : 4);
  return (rankings[key] ??= rankHands(aces, kickers));
}

function indexOf(faces: readonly number[]): number {
  let index = 0;
  for (let die = 0; die < HAND_SIZE; die++) index += WEIGHTS[faces[die]];
  return index;
}

function rankHands(aces: AceRank, kickers: boolean): Ranking {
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
    return { index: indexOf(thrown), score, pairs, faces };
  });

  const scores = [...new Set(hands.map(({ score }) => score))].sort((a, b) => a - b);
  const ranking = new Array<Hand>(HAND_SIZE * WEIGHTS[6] + 1);
  for (const { index, score, pairs, faces } of hands) {
    ranking[index] = Object.freeze({
      category: CATEGORIES[PAIRS.indexOf(pairs)],
      rank: scores.indexOf(score),
      faces: Object.freeze(faces),
    });
  }
  return ranking;
}
