import { FACES, type Face } from '../../core/faces.js';
import { ALL_DICE, type FarkleRules } from './options.js';
import type { FarklePart } from './types.js';

/** How many dice show each face, in three bits for each, so that scoring makes no lists. */
export type Tally = number;

/** The combinations of six dice, by the names of their options. */
export const COMBINATIONS = [
  'straight',
  'threePairs',
  'fourAndPair',
  'twoTriples',
  'nothing',
] as const;

/** The options that make up a scoring table. */
export const SCORING_OPTIONS = [
  'threeOnes',
  'moreAlike',
  'straight',
  'threePairs',
  'fourAndPair',
  'twoTriples',
  'nothing',
] as const;

type Combination = (typeof COMBINATIONS)[number];

/** The tally of all the dice, or of those that `keep` marks. */
export function tallyOf(faces: readonly Face[], keep?: readonly boolean[]): Tally {
  let tally = 0;
  for (let die = 0; die < faces.length; die++) tally += +(keep?.[die] ?? true) << (3 * faces[die]);
  return tally;
}

/** How many dice of a tally show a face. */
export function countIn(tally: Tally, face: number): number {
  return (tally >> (3 * face)) & 7;
}

/** What some dice are worth when read the best way, or 0 unless every one of them scores. */
export function pointsOf(tally: Tally, rules: FarkleRules): number {
  let points = 0;
  let dice = 0;
  for (let face = 1; face <= 6; face++) {
    const count = countIn(tally, face);
    if (count > 0) points += facePoints(face, count, rules);
    dice += count;
  }
  const combination = dice === ALL_DICE && combinationOf(tally, rules);
  return Math.max(points, combination ? rules[combination] : 0);
}

/** Whether anything in a throw scores. */
export function canScore(faces: readonly Face[], rules: FarkleRules): boolean {
  const tally = tallyOf(faces);
  return hasScorer(tally) || (faces.length === ALL_DICE && combinationOf(tally, rules) !== null);
}

/** Whether a face is there as a 1, a 5 or three alike, which score at every table. */
export function isScorer(tally: Tally, face: Face): boolean {
  return countIn(tally, face) >= (face === 1 || face === 5 ? 1 : 3);
}

/** Of some dice that cannot all score, how many of a face are left over. */
export function idleIn(tally: Tally, face: Face, rules: FarkleRules): number {
  const count = countIn(tally, face);
  return facePoints(face, count, rules) < 0 ? count % 3 : 0;
}

/** How some dice that all score come to their points. */
export function partsOf(tally: Tally, rules: FarkleRules): FarklePart[] {
  const faces = FACES.flatMap((face) => alike(face, countIn(tally, face)));
  const points = pointsOf(tally, rules);
  const kind = faces.length === ALL_DICE && combinationOf(tally, rules);
  if (kind && rules[kind] === points) return [{ kind, faces, points }];
  return FACES.flatMap((face) => faceParts(face, countIn(tally, face), rules));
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

function hasScorer(tally: Tally): boolean {
  return FACES.some((face) => isScorer(tally, face));
}

/** The combination that six dice make, if it has a score at this table. */
function combinationOf(tally: Tally, rules: FarkleRules): Combination | null {
  const shape = shapeOf(tally);
  if (shape && rules[shape] > 0) return shape;
  return rules.nothing > 0 && !hasScorer(tally) ? 'nothing' : null;
}

function shapeOf(tally: Tally): Combination | null {
  let kinds = 0;
  let most = 0;
  for (let face = 1; face <= 6; face++) {
    kinds += Math.sign(countIn(tally, face));
    most = Math.max(most, countIn(tally, face));
  }
  if (most === 1) return 'straight';
  if (kinds === 3 && most === 2) return 'threePairs';
  if (kinds !== 2 || most === 5) return null;
  return most === 4 ? 'fourAndPair' : 'twoTriples';
}
