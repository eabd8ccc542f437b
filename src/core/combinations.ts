import { FACES, type Face } from './faces.js';

/** Every way that `count` dice can fall if order does not count, each in ascending order. */
export function combinations(count: number): Face[][] {
  if (count === 0) return [[]];
  return combinations(count - 1).flatMap((rest) =>
    FACES.filter((face) => rest.every((other) => other <= face)).map((face) => [...rest, face]),
  );
}
