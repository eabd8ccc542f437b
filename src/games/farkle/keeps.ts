import type { Face } from '../../core/faces.js';
import type { FarkleRules } from './options.js';
import { isScorer, pointsOf, tallyOf } from './scoring.js';

/** One legal way to set dice aside from a throw. */
export interface Keep {
  readonly keep: readonly boolean[];
  /** How many dice it sets aside. */
  readonly dice: number;
  readonly points: number;
}

/** Every legal keep: the most points first, and of equal points the most dice. */
export function keepsOf(faces: readonly Face[], rules: FarkleRules): Keep[] {
  const thrown = tallyOf(faces);
  // Any other die can score only in a combination of them all.
  let scorers = 0;
  faces.forEach((face, die) => (scorers |= +isScorer(thrown, face) << die));
  const all = (1 << faces.length) - 1;

  const keeps: Keep[] = [];
  for (let subset = 1; subset <= all; subset++) {
    if ((subset & scorers) !== subset && subset !== all) continue;
    const keep = faces.map((_, die) => ((subset >> die) & 1) === 1);
    const points = pointsOf(tallyOf(faces, keep), rules);
    if (points > 0) keeps.push({ keep, dice: countKept(keep), points });
  }
  return keeps.sort((a, b) => b.points - a.points || b.dice - a.dice);
}

/** How many dice a keep sets aside. */
export function countKept(keep: readonly boolean[]): number {
  let kept = 0;
  for (let die = 0; die < keep.length; die++) kept += +keep[die];
  return kept;
}
