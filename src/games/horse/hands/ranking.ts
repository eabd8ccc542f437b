import { refuseChoice } from '../../../core/bad-input.js';
import { combinations } from '../../../core/combinations.js';
import { refuseClash } from './clash.js';
import { ACE_RANKS, CATEGORIES, HAND_SIZE, type Hand, type HandRules } from './hand.js';
import { readHand } from './read-hand.js';

/**
 * What each face adds to the index of its hand. These are the first numbers for which no two hands
 * have the same sum, so the index tells which dice were thrown, but not their order.
 */
export const WEIGHTS = [0, 1, 2, 7, 32, 109, 367];

/** Every hand under one set of hand rules, by its index. */
type Ranking = readonly Hand[];

/** A ranking for each set of hand rules that has been used. */
const rankings: (Ranking | undefined)[] = [];

/** What five dice are worth. The faces, and the names of the rules, are trusted. */
export function handOf(faces: readonly number[], rules: HandRules): Hand {
  return rankingFor(rules)[indexOf(faces)];
}

/** The ranking under some rules, built on first use. It refuses wrong values, but not wrong names. */
export function rankingFor(rules: HandRules): Ranking {
  return (rankings[rankingKey(rules)] ??= rankHands(rules));
}

/** The ranking under the default rules. */
export function usualRanking(): Ranking {
  return rankings[0] ?? rankingFor({});
}

/**
 * A small number that differs for each set of hand rules. It refuses a wrong value on the way, since
 * reading the rules twice would double the time of `evaluateHand`.
 */
export function rankingKey(rules: HandRules): number {
  return (
    aceKey(rules.aces) +
    4 * flagKey('kickers', rules.kickers, true) +
    8 * flagKey('needsAce', rules.needsAce, false) +
    16 * flagKey('largestGroup', rules.largestGroup, false) +
    32 * flagKey('straights', rules.straights, false)
  );
}

function aceKey(aces: unknown): number {
  if (aces === undefined || aces === 'low') return 0;
  return aces === 'high'
    ? 1
    : aces === 'wild'
      ? 2
      : refuseChoice('bad-options', 'aces', aces, ACE_RANKS);
}

function flagKey(name: string, value: unknown, usual: boolean): number {
  if (value === undefined || value === usual) return 0;
  return value === !usual ? 1 : refuseFlag(name, value, usual);
}

function refuseFlag(name: string, value: unknown, usual: boolean): never {
  refuseChoice('bad-options', name, value, [usual, !usual]);
}

function indexOf(faces: readonly number[]): number {
  let index = 0;
  for (let die = 0; die < HAND_SIZE; die++) index += WEIGHTS[faces[die]];
  return index;
}

function rankHands(rules: HandRules): Ranking {
  refuseClash(rules);
  const hands = combinations(HAND_SIZE).map((thrown) => {
    const { category, faces, heights } = readHand(thrown, rules);
    // Each part is one digit, so the better hand's text sorts later.
    const order = [CATEGORIES.indexOf(category), ...heights].join('');
    return { index: indexOf(thrown), category, faces, order };
  });
  const worstFirst = [...new Set(hands.map(({ order }) => order))].sort();
  const ranking = new Array<Hand>(HAND_SIZE * WEIGHTS[6] + 1);
  for (const { index, category, faces, order } of hands) {
    const rank = worstFirst.indexOf(order);
    ranking[index] = Object.freeze({ category, rank, faces: Object.freeze([...faces]) });
  }
  return ranking;
}
