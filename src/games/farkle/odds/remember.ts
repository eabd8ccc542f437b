/** Enough for the tables of several games at once, and little enough never to fill a server. */
const MOST_REMEMBERED = 32;

/** The value under `key`, which is made if it is missing. The oldest value makes room. */
export function remember<Value>(memory: Map<string, Value>, key: string, make: () => Value): Value {
  const known = memory.get(key);
  if (known) return known;
  const value = make();
  const [oldest] = memory.keys();
  if (memory.size === MOST_REMEMBERED) memory.delete(oldest);
  memory.set(key, value);
  return value;
}
