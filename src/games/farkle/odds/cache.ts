/** Enough for the tables of several games at once, and little enough never to fill a server. */
const MAX_ENTRIES = 32;

/** The value under `key`, which is made if it is missing. A full cache drops its oldest entry. */
export function cached<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  const known = cache.get(key);
  if (known) return known;
  const value = make();
  const [oldest] = cache.keys();
  if (cache.size === MAX_ENTRIES) cache.delete(oldest);
  cache.set(key, value);
  return value;
}
