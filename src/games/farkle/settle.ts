import { sentences, spaced, unmarked } from '../../kits/phrases.js';
import { parseWording, type Wording } from '../../referee/wording.js';
import { phrasebook } from '../../words/phrasebook.js';
import { parseRules, type FarkleOptions } from './options.js';
import { FARKLE_PRESETS } from './presets.js';
import { scoreFarkle, type FarkleScore } from './score-farkle.js';
import { partsText } from './score-text.js';
import { SCORING_OPTIONS } from './scoring.js';
import { MESSAGES } from './words/index.js';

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
  wording?: Wording,
): FarkleSettlement {
  const score = scoreFarkle(faces, rules);
  const words = phrasebook('games.farkle', MESSAGES, parseWording(wording).language);
  const { say, list } = words;
  const table = parseRules(rules);
  const otherwise = PRESETS.filter((preset) =>
    SCORING_OPTIONS.some((option) => FARKLE_PRESETS[preset][option] !== table[option]),
  ).map((preset) => ({ preset, points: scoreFarkle(faces, FARKLE_PRESETS[preset]).points }));

  const { points, parts, keep } = score;
  const idle = unmarked(faces, keep);
  const scores = otherwise.map((other) =>
    say('settle.under', { points: other.points, preset: say(`presets.${other.preset}`) }),
  );
  const text = sentences(
    say(points > 0 ? 'settle.worth' : 'settle.farkle', {
      faces: spaced(faces),
      points,
      parts: partsText(parts, words),
    }),
    points > 0 && idle.length > 0 && say('settle.idle', { faces: spaced(idle) }),
    say('settle.otherwise', { scores: list(scores) }),
  );
  return { ...score, text, otherwise };
}
