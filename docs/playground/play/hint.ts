import type { HorseState } from 'dicecup';
import { app } from '../store.js';
import type { Text } from '../text/en.js';
import type { Move } from './match.js';
import { percent } from './seat.js';

/** The best move, once a hint is asked for and the worker has answered. */
export function hintedMove(): Move | null {
  return app.hinted && !app.thinking ? (app.analysis?.move ?? null) : null;
}

/** The hint in words. */
export function hintText({ faces }: HorseState, t: Text): string {
  const move = hintedMove();
  if (!move) return t.play.thinking;
  const kept = faces.filter((_, at) => 'keep' in move && move.keep?.[at]);
  const advice = move.type === 'stand' ? t.hint.stand : t.hint.roll(kept);
  const chance = app.analysis?.moveChance ?? null;
  return `${advice} ${chance === null ? t.hint.estimate : t.hint.chance(percent(chance, t))}`;
}
