// What two databases do to the JSON that they are given.

const isObject = (value: unknown) => typeof value === 'object' && value !== null;

/**
 * A value as Firebase Realtime Database gives it back. It stores a tree of leaves, so `null` goes,
 * and then any list or object with nothing left in it. Keys come back sorted, and a list comes back
 * as one only if over half of its places are filled.
 */
export function throughFirebase(value: unknown) {
  if (value === undefined) throw new Error('Firebase refuses undefined.');
  if (!isObject(value)) return value;
  const children = Object.keys(value)
    .sort()
    .map((key) => {
      if (/^$|[.#$/[\]]/.test(key)) throw new Error(`Firebase refuses the key "${key}".`);
      return [key, throughFirebase(value[key])];
    })
    .filter(([, child]) => child !== null);
  if (children.length === 0) return null;
  const node = Object.fromEntries(children);
  const keys = Object.keys(node);
  const isList = keys.every((key) => /^(0|[1-9]\d*)$/.test(key) && +key < 2 * keys.length);
  return isList ? Object.assign([], node) : node;
}

class ObjectId {
  readonly buffer = new Uint8Array(12);
}

/** Notes in `lists` which fields hold a list, for the object at each path. That is the schema. */
function findLists(value: unknown, path: string, lists: Map<string, Set<string>>) {
  if (Array.isArray(value)) return value.forEach((entry) => findLists(entry, path, lists));
  if (!isObject(value)) return;
  for (const [key, field] of Object.entries(value)) {
    if (Array.isArray(field)) lists.set(path, (lists.get(path) ?? new Set()).add(key));
    findLists(field, `${path}.${key}`, lists);
  }
}

/**
 * Stores and loads as Mongoose does, under a schema that fits the `samples`. Every object gets an
 * `_id` and the document a `__v`, and a list that is missing becomes an empty one.
 */
export function mongooseFor(samples: readonly object[]) {
  const lists = new Map<string, Set<string>>();
  findLists(samples, '', lists);

  function load(value: unknown, path: string) {
    if (Array.isArray(value)) return value.map((entry) => load(entry, path));
    if (!isObject(value)) return value;
    return Object.fromEntries([
      ...Array.from(lists.get(path) ?? [], (key) => [key, []]),
      ...Object.entries(value).map(([key, field]) => [key, load(field, `${path}.${key}`)]),
      ['_id', new ObjectId()],
    ]);
  }
  return (document: object) => ({ ...load(document, ''), __v: 0 });
}
