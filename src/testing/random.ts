/** Seeded chance. */
export interface Random {
  /** A whole number from 0 up to, but not including, `limit`. */
  below(this: void, limit: number): number;
  /** One of some items. */
  pick<Item>(this: void, items: readonly Item[]): Item;
}

/** The chance that follows from a seed. It shares no code with the library's dice. */
export function randomOf(seed: number): Random {
  let counter = seed;
  function below(limit: number): number {
    counter = (counter + 0x61c88647) | 0;
    let word = Math.imul(counter ^ (counter >>> 16), 0x7feb352d);
    word = Math.imul(word ^ (word >>> 15), 0x846ca68b);
    return Math.floor((((word ^ (word >>> 16)) >>> 0) / 2 ** 32) * limit);
  }
  return { below, pick: (items) => items[below(items.length)] };
}
