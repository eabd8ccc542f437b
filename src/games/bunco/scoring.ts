import { countOf, type Face } from '../../core/faces.js';
import type { BuncoRules } from './options.js';

/** The dice in a throw. */
export const DICE = 3;

/** What a bunco scores, and what a team at the head table needs to ring the bell. */
export const BUNCO = 21;

const TRIPLE = 5;

/** What a throw comes to. */
export interface Score {
  readonly kind: 'miss' | 'targets' | 'triple' | 'bunco' | 'wipe-out';
  readonly points: number;
  /** Whether the same player throws again. */
  readonly again: boolean;
}

/** Scores a throw in the round of a `target`. No faces at all are a miss. */
export function scoreOf(faces: readonly Face[], target: number, rules: BuncoRules): Score {
  const hits = countOf(faces, target);
  if (hits === DICE) return { kind: 'bunco', points: BUNCO, again: true };
  if (hits > 0) return { kind: 'targets', points: hits, again: true };
  if (countOf(faces, faces[0]) < DICE) return { kind: 'miss', points: 0, again: false };
  if (rules.wipeOut && faces[0] === 1) return { kind: 'wipe-out', points: 0, again: false };
  return { kind: 'triple', points: TRIPLE, again: !rules.tripleEndsTurn };
}
