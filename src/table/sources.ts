// A table's dice sources. Seats may share one, so each is kept once, and named by its place.
import { isFields, parseFields, parseInteger } from '../core/checks.js';
import { checkSource, type DiceSource } from '../core/faces.js';
import { cryptoDice } from '../dice/crypto.js';
import { loadedDice, type LoadedDice } from '../dice/loaded.js';
import { seededDice, type SavedDice, type SeededDice } from '../dice/seeded.js';
import type { Player } from './sitting.js';

/** A source as JSON. One that cannot be saved is `'other'`. */
type SavedSource = 'other' | SavedDice | { weights: readonly number[]; fair: Player['dice'] };

/** Adds a source to `sources` if it is new, and gives its place. */
export function keepSource(sources: DiceSource[], source: unknown): Player['dice'] {
  if (source === 'real') return source;
  checkSource(source);
  if (isLoaded(source)) keepSource(sources, source.fair);
  if (!sources.includes(source)) sources.push(source);
  return sources.indexOf(source);
}

/** Where seeded dice stand, and how loaded dice are weighted. */
export function saveSources(sources: readonly DiceSource[]): SavedSource[] {
  return sources.map((source: DiceSource & Partial<SeededDice>) => {
    if (isLoaded(source)) return { weights: source.weights, fair: sources.indexOf(source.fair) };
    const saved = source.save?.();
    return isFields(saved) && 'words' in saved ? saved : 'other';
  });
}

/** Opens saved sources. For one that could not be saved, `given` may have the source itself. */
export function openSources(
  saved: readonly unknown[],
  given: (place: number) => DiceSource | undefined,
): DiceSource[] {
  const sources: DiceSource[] = [];
  for (const [place, source] of saved.entries()) {
    if (source === 'other') {
      sources.push(given(place) ?? cryptoDice());
      continue;
    }
    const { weights, fair } = parseFields('sources', source);
    // `seededDice` and `loadedDice` check what they are given.
    if (weights === undefined) sources.push(seededDice(source as SavedDice));
    else {
      const at = parseInteger('sources', fair, 0, place - 1);
      const own = saved[at] === 'other' ? given(place) : undefined;
      sources.push(own ?? loadedDice(weights as number[], sources[at]));
    }
  }
  return sources;
}

function isLoaded(source: DiceSource): source is LoadedDice {
  return 'weights' in source && 'fair' in source;
}
