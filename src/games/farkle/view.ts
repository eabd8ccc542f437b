import { parseMarks } from '../../core/moves.js';
import type { View } from '../../kits/parts.js';
import { leaderOf } from './ending.js';
import { countFaces, pointsOf } from './scoring.js';
import type { FarkleState } from './types.js';

/** The dice and the scores, with the runs of farkles where they can cost points. */
export function view(state: FarkleState): Partial<View> {
  const { faces, aside, scores, farkles, turnPoints, rules, lastFarkle, lastBank } = state;
  const leader =
    state.finisher === null || state.turn === null ? null : leaderOf(scores, state.finisher);
  return {
    faces,
    aside,
    lastTurn: lastBank
      ? { seat: lastBank.seat, faces: [...lastBank.aside, ...lastBank.left] }
      : lastFarkle,
    toBeat: leader === null ? null : { seat: leader, score: scores[leader] },
    counts: rules.threeFarkles > 0 ? { scores, farkles } : { scores },
    totals: { turnPoints },
  };
}

/** The points of the marked dice, or `null` if one of them does not score. */
export function scoreKeep({ faces, rules }: FarkleState, keep: readonly boolean[]): number | null {
  const marks = parseMarks('keep', keep, faces.length);
  return marks.includes(true) ? pointsOf(countFaces(faces, marks), rules) || null : 0;
}
