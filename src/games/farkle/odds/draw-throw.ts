// Throws as a simulation needs them: no faces, but only the choices that can be best for points.
import { combinations } from '../../../core/combinations.js';
import type { Face } from '../../../core/faces.js';
import { power } from '../../../core/power.js';
import type { FarkleRules } from '../options.js';
import { cached } from './cache.js';
import { chanceOf, choicesIn, turnKey, type Choice } from './throws.js';

/** What a throw offers. A farkle has no `rolls`. */
export interface Offered {
  /** The richest keep for each number of dice that can be thrown next. */
  readonly rolls: readonly Choice[];
  /** The richest keep with which hot dice allow a bank. */
  readonly bank: Choice | undefined;
}

/** The throws of some number of dice. */
export interface Draws {
  /** Each different offer, with its chance. */
  readonly offers: readonly { readonly offered: Offered; readonly chance: number }[];
  /** For each way that the dice can fall, its place in `offers`. */
  readonly places: Uint16Array;
}

const known = /* @__PURE__ */ new Map<string, Draws[]>();

/** What some faces offer. */
export function offeredBy(faces: readonly Face[], rules: FarkleRules): Offered {
  const rolls = choicesIn(faces, rules).filter(
    (choice, at, all) => all.findIndex(({ dice }) => dice === choice.dice) === at,
  );
  return { rolls, bank: rolls.find(({ dice }) => dice < rules.dice || rules.hotDice !== 'forced') };
}

/** The throws of one die, of two, and so on to a full throw. */
export function drawsOf(rules: FarkleRules): readonly Draws[] {
  return cached(known, turnKey(rules), () =>
    Array.from({ length: rules.dice }, (_, at) => drawsOfDice(at + 1, rules)),
  );
}

function drawsOfDice(count: number, rules: FarkleRules): Draws {
  const alike = new Map<string, { offered: Offered; chance: number }>();
  for (const faces of combinations(count)) {
    const offered = offeredBy(faces, rules);
    const key = JSON.stringify(offered);
    alike.set(key, { offered, chance: (alike.get(key)?.chance ?? 0) + chanceOf(faces) });
  }
  const offers = [...alike.values()];
  const places = new Uint16Array(power(6, count));
  let filled = 0;
  offers.forEach(({ chance }, place) => {
    places.fill(place, filled, (filled += Math.round(chance * places.length)));
  });
  return { offers, places };
}
