import { FACES, type Face } from '../../core/faces.js';
import { MAX_DICE, type FarkleRules } from './options.js';
import type { FarklePart, FarkleRuleId } from './types.js';

/** How many dice show each face, packed in three bits for each, so that scoring makes no lists. */
export type FaceCounts = number;

/** Five or six dice that score as a whole, by the name of the option that says how much. */
export type Combination = Exclude<FarklePart['kind'], 'singles' | 'alike'>;

/** The faces that score on their own. */
const SINGLES = [1, 5] as const;

/** The options that fix the score of four, five and six alike. */
const FIXED = ['fourAlike', 'fiveAlike', 'sixAlike'] as const;

/** Counts all the dice, or those that `keep` marks. */
export function countFaces(faces: readonly Face[], keep?: readonly boolean[]): FaceCounts {
  let counts = 0;
  for (let die = 0; die < faces.length; die++) counts += +(keep?.[die] ?? true) << (3 * faces[die]);
  return counts;
}

/** How many of some dice show a face. */
export function countIn(counts: FaceCounts, face: number): number {
  return (counts >> (3 * face)) & 7;
}

/** What some dice are worth when read the best way, or 0 unless every one of them scores. */
export function pointsOf(counts: FaceCounts, rules: FarkleRules): number {
  let points = 0;
  let dice = 0;
  for (let face = 1; face <= 6; face++) {
    const count = countIn(counts, face);
    if (count > 0) points += facePoints(face, count, rules);
    dice += count;
  }
  if (dice < 5) return Math.max(points, 0);
  return Math.max(
    points,
    combinationPoints(counts, rules),
    pointsBeside(counts, 1, rules),
    pointsBeside(counts, 5, rules),
  );
}

/** Whether anything in a throw scores. Every combination of five dice holds a 1, a 5 or a triple. */
export function canScore(faces: readonly Face[], rules: FarkleRules): boolean {
  const counts = countFaces(faces);
  return hasScorer(counts) || (faces.length === MAX_DICE && combinationPoints(counts, rules) > 0);
}

/** Whether a face is there as a 1, a 5 or three alike, which score at every table. */
export function isScorer(counts: FaceCounts, face: Face): boolean {
  return countIn(counts, face) >= (face === 1 || face === 5 ? 1 : 3);
}

/** Whether the table scores any combination of five dice. */
export function scoresFiveDice({ lowStraight, highStraight, fullHouse }: FarkleRules): boolean {
  return lowStraight + highStraight + fullHouse > 0;
}

/** How some dice that all score come to their points. Of equal readings, a combination wins. */
export function partsOf(counts: FaceCounts, rules: FarkleRules): FarklePart[] {
  const points = pointsOf(counts, rules);
  const kind = scoredCombination(counts, rules);
  if (kind && rules[kind] === points) {
    return [{ kind, faces: FACES.flatMap((face) => alike(face, countIn(counts, face))), points }];
  }
  const single = SINGLES.find((face) => points > 0 && pointsBeside(counts, face, rules) === points);
  if (single)
    return [...partsOf(withoutOne(counts, single), rules), ...faceParts(single, 1, rules)];
  return FACES.flatMap((face) => faceParts(face, countIn(counts, face), rules));
}

/** The rule that gives the largest of some parts its points. With no parts, it is a farkle. */
export function ruleForParts(parts: readonly FarklePart[], rules: FarkleRules): FarkleRuleId {
  if (parts.length === 0) return 'farkle.farkle';
  const { kind, faces } = parts.reduce((a, b) => (b.faces.length > a.faces.length ? b : a));
  if (faces.length <= 3) return 'farkle.scoring';
  if (kind === 'fullHouse') return 'farkle.full-house';
  if (kind === 'lowStraight' || kind === 'highStraight') return 'farkle.short-straights';
  const fixed = kind === 'sixOnes' || (kind === 'alike' && fixedPoints(faces.length, rules) > 0);
  return fixed ? 'farkle.fixed-scores' : 'farkle.table';
}

/** The combination that some dice make with none to spare, whether or not the table scores it. */
export function combinationOf(counts: FaceCounts): Combination | null {
  let dice = 0;
  let kinds = 0;
  let most = 0;
  for (let face = 1; face <= 6; face++) {
    const count = countIn(counts, face);
    dice += count;
    kinds += Math.sign(count);
    most = Math.max(most, count);
  }
  if (dice === 5) {
    if (most > 1) return kinds === 2 && most === 3 ? 'fullHouse' : null;
    if (countIn(counts, 6) === 0) return 'lowStraight';
    return countIn(counts, 1) === 0 ? 'highStraight' : null;
  }
  if (dice < 5) return null;
  if (most === 1) return 'straight';
  if (most === 2) return kinds === 3 ? 'threePairs' : null;
  if (most === 3) return kinds === 2 ? 'twoTriples' : null;
  if (most === 4) return kinds === 2 ? 'fourAndPair' : null;
  return countIn(counts, 1) === 6 ? 'sixOnes' : null;
}

/** The combination that some dice make, if it has a score at this table. */
function scoredCombination(counts: FaceCounts, rules: FarkleRules): Combination | null {
  const kind = combinationOf(counts);
  if (kind && rules[kind] > 0) return kind;
  return rules.nothing > 0 && !hasScorer(counts) && sizeOf(counts) === MAX_DICE ? 'nothing' : null;
}

function combinationPoints(counts: FaceCounts, rules: FarkleRules): number {
  const kind = scoredCombination(counts, rules);
  return kind ? rules[kind] : 0;
}

/** What some dice score as a combination of five with a single 1 or 5 beside it, or else 0. */
function pointsBeside(counts: FaceCounts, single: Face, rules: FarkleRules): number {
  if (!scoresFiveDice(rules) || countIn(counts, single) === 0) return 0;
  const five = combinationPoints(withoutOne(counts, single), rules);
  return five > 0 ? five + groupPoints(single, 1, rules) : 0;
}

function withoutOne(counts: FaceCounts, face: Face): FaceCounts {
  return counts - (1 << (3 * face));
}

function sizeOf(counts: FaceCounts): number {
  return FACES.reduce((dice, face) => dice + countIn(counts, face), 0);
}

function hasScorer(counts: FaceCounts): boolean {
  return FACES.some((face) => isScorer(counts, face));
}

function alike(face: Face, count: number): Face[] {
  return new Array<Face>(count).fill(face);
}

function faceParts(face: Face, count: number, rules: FarkleRules): FarklePart[] {
  if (count === 0) return [];
  const points = groupPoints(face, count, rules);
  if (points < facePoints(face, count, rules)) {
    const size = groupSize(face, count, rules);
    return [...faceParts(face, size, rules), ...faceParts(face, count - size, rules)];
  }
  return [{ kind: count < 3 ? 'singles' : 'alike', faces: alike(face, count), points }];
}

/** The most that all the dice of one face score, in one group or several; else `-Infinity`. */
function facePoints(face: number, count: number, rules: FarkleRules): number {
  if (count === 0) return 0;
  if (count <= 3) return groupPoints(face, count, rules);
  return splitPoints(face, count, groupSize(face, count, rules), rules);
}

/** The size of the largest group in the best reading of some dice of one face. */
function groupSize(face: number, count: number, rules: FarkleRules): number {
  let best = count;
  for (let size = count - 1; size >= 3; size--) {
    if (splitPoints(face, count, size, rules) > splitPoints(face, count, best, rules)) best = size;
  }
  return best;
}

function splitPoints(face: number, count: number, size: number, rules: FarkleRules): number {
  return groupPoints(face, size, rules) + facePoints(face, count - size, rules);
}

/** What dice of one face score as one group, or `-Infinity` if they are none. */
function groupPoints(face: number, count: number, rules: FarkleRules): number {
  if (count < 3) return face === 1 ? 100 * count : face === 5 ? 50 * count : -Infinity;
  const triple = face === 1 ? rules.threeOnes : 100 * face;
  const more = count - 3;
  if (more === 0) return triple;
  const fixed = fixedPoints(count, rules);
  if (fixed > 0) return fixed;
  switch (rules.moreAlike) {
    case 'flat':
      return 1000 * more;
    case 'double':
      return triple << more;
    case 'add':
      return triple * (more + 1);
    case 'none':
      return -Infinity;
  }
}

function fixedPoints(count: number, rules: FarkleRules): number {
  return rules[FIXED[count - 4]];
}
