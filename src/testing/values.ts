// Plain values: copied, frozen, picked from and damaged.
import type { Random } from './random.js';
import { isObject } from './verify.js';

/** A value as it comes back from storage. */
export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** Freezes a value and all that it holds, so that any write to it throws. */
export function deepFreeze<Value>(value: Value): Value {
  if (isObject(value)) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** Every object and list in a value, the value itself first. */
export function partsOf(value: unknown): object[] {
  return isObject(value) ? [value, ...Object.values(value).flatMap(partsOf)] : [];
}

/** Whether two values hold the very same object or list. */
export function sharesParts(one: unknown, other: unknown): boolean {
  const parts = new Set(partsOf(one));
  return partsOf(other).some((part) => parts.has(part));
}

/** About `count` of some items, evenly spread. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const gap = Math.ceil(items.length / count);
  return items.filter((_, at) => at % gap === 0);
}

/** Values that belong nowhere, or nearly belong somewhere. */
// prettier-ignore
export const JUNK: readonly unknown[] = [
  undefined, null, true, false, 0, -0, 1, 2, 3, 6, 7, -1, 1.5, NaN, Infinity, 2 ** 53, 1n,
  '', '1', 'roll', 'stand', 'round', 'playoff', 'roll-off', 'over', 'buyer', '__proto__',
  [], [0], [[]], [null], new Array(5), {}, { length: 5 }, Symbol('junk'), () => 1,
];

/** A copy of a JSON value with one part replaced, nudged, dropped, doubled or turned round. */
export function damage(value: unknown, random: Random): unknown {
  const root = { value: throughJson(value) };
  const places = partsOf(root).flatMap((holder) =>
    Object.keys(holder).map((key) => ({ holder, key, part: Reflect.get(holder, key) as unknown })),
  );
  const { holder, key, part } = random.pick(places);
  const kind = random.below(4);

  function changed(): unknown {
    if (kind === 0) return random.pick(JUNK);
    if (typeof part === 'number') return part + random.pick([-1, 1]);
    if (typeof part === 'boolean') return !part;
    if (!Array.isArray(part)) return throughJson(random.pick(places).part);
    return kind === 2 ? part.concat(part.slice(-1)) : part.slice().reverse();
  }

  if (kind !== 1) Reflect.set(holder, key, changed());
  else if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else Reflect.deleteProperty(holder, key);
  return root.value;
}
