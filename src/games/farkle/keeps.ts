import type { Face } from '../../core/faces.js';
import type { FarkleRules } from './agreement.js';
import { pointsOf, tallyOf } from './scoring.js';

/** One legal way to set dice aside from a throw. */
export interface Keep {
  readonly keep: readonly boolean[];
  /** How many dice it sets aside. */
  readonly dice: number;
  readonly points: number;
}

/** Every legal keep: the most points first, and of equal points the most dice. */
export function keepsOf(faces: readonly Face[], rules: FarkleRules): Keep[] {
  const keeps: Keep[] = [];
  const keep = faces.map(() => false);
  for (let subset = 1; subset < 1 << faces.length; subset++) {
    let dice = 0;
    for (let die = 0; die < faces.length; die++) {
      keep[die] = ((subset >> die) & 1) === 1;
      dice += +keep[die];
    }
    const points = pointsOf(tallyOf(faces, keep), rules);
    if (points > 0) keeps.push({ keep: [...keep], dice, points });
  }
  return keeps.sort((a, b) => b.points - a.points || b.dice - a.dice);
}
