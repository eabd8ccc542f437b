/**
 * Up to five dice in their places, as an octal number with the first die lowest and 0 for an empty
 * place. Places alone are written as if each held a 1.
 */
export type Layout = number;

/** Every layout is below this. */
export const LAYOUT_BOUND = 0o100000;

/** The five places. */
export const ALL_PLACES = 0o11111;

/** The layout of the faces that `keep` marks. */
export function layoutOf(faces: readonly number[], keep: readonly boolean[] = []): Layout {
  return faces.reduceRight((dice, face, die) => dice * 8 + (keep[die] ? face : 0), 0);
}

/** The faces in a layout, last first. */
export function facesOf(dice: Layout): number[] {
  return Array.from(dice.toString(8), Number).filter(Boolean);
}

/** The places that hold no die. */
export function emptyPlaces(dice: Layout): Layout {
  return ~(dice | (dice >> 1) | (dice >> 2)) & ALL_PLACES;
}

const throws: (readonly Layout[] | undefined)[] = [];

/** Every way that dice can fall in some places. */
export function throwsAt(places: Layout): readonly Layout[] {
  if (places === 0) return [0];
  const first = places & -places;
  return (throws[places] ??= throwsAt(places - first).flatMap((rest) =>
    [1, 2, 3, 4, 5, 6].map((face) => rest + face * first),
  ));
}
