import type { GameMove } from '../core/game.js';
import type { Hint, KitMove, View } from './parts.js';

/** The hints, and then the legal moves that they leave out, with each choice once. */
export function distinctHints<Move extends GameMove>(
  ranked: readonly Hint<Move>[],
  legal: readonly Move[],
  view: View,
): Hint<Move>[] {
  const hints = new Map<string, Hint<Move>>();
  for (const hint of [...ranked, ...legal.map((move) => ({ move, worth: null }))]) {
    const key = choiceKey(hint.move, view);
    if (!hints.has(key)) hints.set(key, hint);
  }
  return [...hints.values()];
}

/** A text that two moves share if they are the same choice: it does not matter which of two 5s is kept. */
export function choiceKey(move: KitMove, { faces }: View): string {
  const { keep = [] } = move;
  // A game whose view shows no dice can only be known by the places that it keeps.
  const kept = keep.flatMap((isKept, die) => (isKept ? (faces.at(die) ?? -die) : []));
  const rest = Object.entries(move).filter(([field]) => field !== 'seat' && field !== 'keep');
  return JSON.stringify([kept.sort(), rest.sort()]);
}
