// What two databases do to the JSON that they are given.
import { isObject, verify } from './verify.js';

/**
 * A value as Firebase Realtime Database gives it back. It stores a tree of leaves, so `null` goes,
 * and then any list or object with nothing left in it. Keys come back sorted, and a list comes back
 * as one only if over half of its places are filled.
 */
export function throughFirebase(value: unknown): unknown {
  verify(value !== undefined, 'Firebase refuses undefined.');
  if (!isObject(value)) return value;
  const children = Object.keys(value)
    .sort()
    .map((key): [string, unknown] => {
      verify(!/^$|[.#$/[\]]/.test(key), `Firebase refuses the key "${key}".`);
      return [key, throughFirebase(value[key])];
    })
    .filter(([, child]) => child !== null);
  if (children.length === 0) return null;
  const node = Object.fromEntries(children);
  const isList = children.every(
    ([key]) => /^(0|[1-9]\d*)$/.test(key) && +key < 2 * children.length,
  );
  return isList ? Object.assign([], node) : node;
}

class ObjectId {
  readonly buffer = new Uint8Array(12);
}

/** Adds to `lists`, by the path of each object, the names of its fields that hold a list. */
function findLists(value: unknown, path: string, lists: Map<string, Set<string>>): void {
  if (!isObject(value)) return;
  for (const [key, field] of Object.entries(value)) {
    if (Array.isArray(value)) findLists(field, path, lists);
    else {
      if (Array.isArray(field)) lists.set(path, (lists.get(path) ?? new Set<string>()).add(key));
      findLists(field, `${path}.${key}`, lists);
    }
  }
}

/**
 * Stores and loads as Mongoose does, under a schema that fits the `samples`. Every object gets an
 * `_id` and the document a `__v`, and a list that is missing becomes an empty one.
 */
export function mongooseFor(samples: readonly object[]): (document: object) => object {
  const lists = new Map<string, Set<string>>();
  findLists(samples, '', lists);

  function loadObject(value: object, path: string): object {
    return Object.fromEntries<unknown>([
      ...Array.from(lists.get(path) ?? [], (key) => [key, []] as const),
      ...Object.entries(value).map(([key, field]) => [key, load(field, `${path}.${key}`)] as const),
      ['_id', new ObjectId()],
    ]);
  }
  function load(value: unknown, path: string): unknown {
    if (Array.isArray(value)) return value.map((entry) => load(entry, path));
    return isObject(value) ? loadObject(value, path) : value;
  }
  return (document) => ({ ...loadObject(document, ''), __v: 0 });
}
