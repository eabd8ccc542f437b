import type { FARKLE_PRESETS } from './presets.js';
import type { FarklePart } from './types.js';

/** What one language needs to say what a throw is worth. */
export interface ScoreWords {
  /** For each preset, the words for it. The first is its label. */
  readonly presets: Readonly<Record<keyof typeof FARKLE_PRESETS, readonly string[]>>;
  /** A throw that scores, with its reasons. */
  worth(faces: string, points: number, parts: readonly FarklePart[]): string;
  /** A throw that does not. */
  farkle(faces: string): string;
  /** The dice that add nothing. */
  idle(faces: string): string;
  /** What the throw is worth under other presets, by their labels. */
  otherwise(others: readonly { readonly label: string; readonly points: number }[]): string;
}
