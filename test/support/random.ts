/** Seeded chance for the tests. It shares no code with the library's dice. */
export function randomOf(seed: number) {
  let counter = seed;
  const below = (limit: number) => {
    counter = (counter + 0x61c88647) | 0;
    let word = Math.imul(counter ^ (counter >>> 16), 0x7feb352d);
    word = Math.imul(word ^ (word >>> 15), 0x846ca68b);
    return Math.floor((((word ^ (word >>> 16)) >>> 0) / 2 ** 32) * limit);
  };
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)];
  return { below, pick };
}

export type Random = ReturnType<typeof randomOf>;
