import type { Face } from './faces.js';
import { power } from './power.js';

/** One throw that stands for all those with as many of each face that matters. */
export interface Tally {
  readonly faces: readonly Face[];
  /** The chance of any throw that it stands for. */
  readonly chance: number;
}

/**
 * Every way that `count` dice can fall when only the `marked` faces matter. A die that shows any
 * other is given as `blank`.
 *
 * @param sides - The faces that these dice can still show.
 */
export function tallies(count: number, marked: readonly Face[], blank: Face, sides = 6): Tally[] {
  if (marked.length === 0) return [{ faces: new Array<Face>(count).fill(blank), chance: 1 }];
  const [face, ...others] = marked;
  const all: Tally[] = [];
  // `ways` is the binomial coefficient: the ways to choose `hits` of the dice.
  for (let hits = 0, ways = 1; hits <= count; ways = (ways * (count - hits)) / ++hits) {
    const chance = (ways * power(sides - 1, count - hits)) / power(sides, count);
    const showing = new Array<Face>(hits).fill(face);
    for (const rest of tallies(count - hits, others, blank, sides - 1)) {
      all.push({ faces: [...showing, ...rest.faces], chance: chance * rest.chance });
    }
  }
  return all;
}
