import type { Face } from '../../core/faces.js';
import type { FarkleRules } from './options.js';
import { countFaces, isScorer, pointsOf, scoresFiveDice } from './scoring.js';

/** One legal way to set dice aside from a throw. */
export interface Keep {
  readonly keep: readonly boolean[];
  /** How many dice it sets aside. */
  readonly dice: number;
  readonly points: number;
}

/** Every legal keep: the most points first, and of equal points the most dice. */
export function keepsOf(faces: readonly Face[], rules: FarkleRules): Keep[] {
  // Sets of dice are bit masks here, with one bit for each die.
  const all = (1 << faces.length) - 1;
  const thrown = countFaces(faces);
  let scorers = 0;
  faces.forEach((face, die) => (scorers |= +isScorer(thrown, face) << die));
  // Any other die scores only in a combination, which takes all the dice unless it is of five.
  const candidates = faces.length >= 5 && scoresFiveDice(rules) ? all : scorers;

  const keeps: Keep[] = [];
  for (let subset = 1; subset <= all; subset++) {
    if ((subset & candidates) !== subset && subset !== all) continue;
    const keep = faces.map((_, die) => ((subset >> die) & 1) === 1);
    const points = pointsOf(countFaces(faces, keep), rules);
    if (points > 0) keeps.push({ keep, dice: countKept(keep), points });
  }
  return keeps.sort((a, b) => b.points - a.points || b.dice - a.dice);
}

/** Marks the dice of a `keep` that do not score: as few as can be, and of like dice the last. */
export function idleDice(
  faces: readonly Face[],
  keep: readonly boolean[],
  rules: FarkleRules,
): boolean[] {
  const largest = keepsOf(faces, rules)
    .filter((legal) => legal.keep.every((kept, die) => !kept || keep[die]))
    .sort((a, b) => b.dice - a.dice)
    .at(0);
  return keep.map((kept, die) => kept && !largest?.keep[die]);
}

/** How many dice a keep sets aside. */
export function countKept(keep: readonly boolean[]): number {
  let kept = 0;
  for (let die = 0; die < keep.length; die++) kept += +keep[die];
  return kept;
}
