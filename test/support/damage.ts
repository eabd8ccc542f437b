import type { Random } from './random.js';
import { throughJson } from './values.js';

const JUNK = [
  ...[undefined, null, true, false, 0, -0, 1, 2, 3, 6, 7, -1, 1.5, NaN, Infinity, 2 ** 53, 1n],
  ...['', '1', 'roll', 'stand', 'round', 'playoff', 'roll-off', 'over', 'buyer', '__proto__'],
  ...[[], [0], [[]], [null], new Array(5), {}, { length: 5 }, Symbol('junk'), () => 1],
];

/** Every field and list entry in a JSON value, as the object that holds it and its key. */
function placesIn(holder, places = []) {
  for (const key of Object.keys(holder)) {
    places.push([holder, key]);
    if (typeof holder[key] === 'object' && holder[key] !== null) placesIn(holder[key], places);
  }
  return places;
}

/** A copy of a JSON value with one part replaced, nudged, dropped, doubled or turned round. */
export function damage(value: unknown, random: Random): unknown {
  const root = { value: throughJson(value) };
  const places = placesIn(root);
  const [holder, key] = random.pick(places);
  const part = holder[key];
  const kind = random.below(4);
  if (kind === 0) {
    holder[key] = random.pick(JUNK);
  } else if (kind === 1) {
    if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else Reflect.deleteProperty(holder, key);
  } else if (typeof part === 'number') {
    holder[key] += random.pick([-1, 1]);
  } else if (typeof part === 'boolean') {
    holder[key] = !part;
  } else if (Array.isArray(part)) {
    holder[key] = kind === 2 ? [...part, part.at(-1)] : [...part].reverse();
  } else {
    const [other, otherKey] = random.pick(places);
    holder[key] = throughJson(other[otherKey]);
  }
  return root.value;
}
