import { refusalFromRules } from '../../core/bad-input.js';
import { checkGame } from '../../core/check-game.js';
import { parseMarks } from '../../core/moves.js';
import type { Refusal } from '../../core/refusal.js';
import { idleDice } from './keeps.js';
import { checkMove } from './moves.js';
import { countFaces, partsOf, pointsOf } from './scoring.js';
import type { FarkleMove, FarklePart, FarkleState } from './types.js';

/**
 * What the dice that a player has picked would come to.
 *
 * @group Farkle
 */
export interface FarklePreview {
  /** The points of those among them that score. */
  readonly points: number;
  /** The turn's points with those. */
  readonly turnPoints: number;
  /** What scores. */
  readonly parts: readonly FarklePart[];
  /** For each die of the throw, whether it is picked but does not score. */
  readonly idle: readonly boolean[];
  /** Why the player may not roll with this keep, or `null` if they may. The referee words it. */
  readonly roll: Refusal | null;
  /** Why the player may not bank with it, or `null` if they may. */
  readonly bank: Refusal | null;
}

/**
 * Tells a frontend what a `keep` is worth while the player is still picking dice.
 *
 * @throws {@link RuleError} `bad-action` unless `keep` has a boolean for each of the state's `faces`.
 * @group Farkle
 */
export function previewFarkle(state: FarkleState, keep: readonly boolean[]): FarklePreview {
  checkGame('farkle', state);
  const { faces, rules } = state;
  const picked = parseMarks('keep', keep, faces.length);
  const idle = idleDice(faces, picked, rules);
  const scorers = countFaces(
    faces,
    picked.map((kept, die) => kept && !idle[die]),
  );
  const points = pointsOf(scorers, rules);
  return {
    points,
    turnPoints: state.turnPoints + points,
    parts: partsOf(scorers, rules),
    idle,
    roll: objectionTo(state, { type: 'roll', keep: picked }),
    bank: objectionTo(state, { type: 'bank', keep: picked }),
  };
}

function objectionTo(state: FarkleState, move: FarkleMove): Refusal | null {
  try {
    checkMove(state, move);
    return null;
  } catch (error) {
    return refusalFromRules(error);
  }
}
