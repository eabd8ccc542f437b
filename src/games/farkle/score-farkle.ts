import { refuseBounds } from '../../core/bad-input.js';
import { isInteger, isList } from '../../core/checks.js';
import { parseFaces } from '../../core/faces.js';
import { keepsOf } from './keeps.js';
import { MAX_DICE, parseRules, type FarkleOptions } from './options.js';
import { countFaces, partsOf } from './scoring.js';
import type { FarklePart } from './types.js';

/**
 * The most that a throw is worth.
 *
 * @group Farkle
 */
export interface FarkleScore {
  /** The points, which are 0 for a farkle. */
  readonly points: number;
  /** For each die, whether it is set aside to get them. */
  readonly keep: readonly boolean[];
  /** What scores among those dice. */
  readonly parts: readonly FarklePart[];
}

/**
 * Scores a throw of one to six dice. A state's `rules` and a preset both fit as `rules`.
 *
 * @throws {@link RuleError} `bad-faces`, or `bad-options` for wrong rules.
 * @group Farkle
 */
export function scoreFarkle(faces: readonly number[], rules?: Partial<FarkleOptions>): FarkleScore {
  const table = parseRules(rules);
  if (!isList(faces) || !isInteger(faces.length, 1, table.dice)) {
    const rule = table.dice < MAX_DICE ? 'farkle.five-dice' : undefined;
    refuseBounds('bad-faces', 'length', 'faces', faces, 1, table.dice, rule);
  }
  const thrown = parseFaces(faces, faces.length);
  const { points, keep } = keepsOf(thrown, table).at(0) ?? {
    points: 0,
    keep: thrown.map(() => false),
  };
  return { points, keep, parts: partsOf(countFaces(thrown, keep), table) };
}
