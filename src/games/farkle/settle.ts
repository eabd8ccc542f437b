import { sentences, spaced, unmarked } from '../../kits/phrases.js';
import type { RefereeWording } from '../../referee/types.js';
import { parseBuiltInWording } from '../../referee/wording.js';
import { enScore } from './en.js';
import { nbScore } from './nb.js';
import { parseRules, type FarkleOptions } from './options.js';
import { FARKLE_PRESETS } from './presets.js';
import { scoreFarkle, type FarkleScore } from './score-farkle.js';
import { SCORING_OPTIONS } from './scoring.js';

const PRESETS = ['flat', 'doubling', 'adding', 'basic', 'zilch'] as const;

/**
 * What a throw is worth, and why.
 *
 * @group Farkle
 */
export interface FarkleSettlement extends FarkleScore {
  /** All of this, in words. */
  readonly text: string;
  /** What the throw is worth under each preset but the one whose scoring table is in force. */
  readonly otherwise: readonly { readonly preset: string; readonly points: number }[];
}

/**
 * Settles a dispute over what a throw of one to six dice is worth.
 *
 * @throws {@link RuleError} `bad-faces`, or `bad-options` for wrong rules or a wrong wording.
 * @group Farkle
 */
export function settleFarkle(
  faces: readonly number[],
  rules?: Partial<FarkleOptions>,
  wording?: RefereeWording,
): FarkleSettlement {
  const score = scoreFarkle(faces, rules);
  const words = parseBuiltInWording(wording).language === 'nb' ? nbScore : enScore;
  const table = parseRules(rules);
  const otherwise = PRESETS.filter((preset) =>
    SCORING_OPTIONS.some((option) => FARKLE_PRESETS[preset][option] !== table[option]),
  ).map((preset) => ({ preset, points: scoreFarkle(faces, FARKLE_PRESETS[preset]).points }));

  const { points, parts, keep } = score;
  const idle = unmarked(faces, keep);
  const text = sentences(
    points > 0 ? words.worth(spaced(faces), points, parts) : words.farkle(spaced(faces)),
    points > 0 && idle.length > 0 && words.idle(spaced(idle)),
    words.otherwise(
      otherwise.map((other) => ({ ...other, label: words.presets[other.preset][0] })),
    ),
  );
  return { ...score, text, otherwise };
}
