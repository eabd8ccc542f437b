import { parseFaces, type Face } from '../../core/faces.js';
import { sentences, spaced, unmarked } from '../../kits/phrases.js';
import { parseWording, type Wording } from '../../referee/wording.js';
import { phrasebook, type Phrasebook } from '../../words/phrasebook.js';
import {
  EXTRA_SCORES,
  parseRules,
  USUAL_SCORES,
  type FarkleOptions,
  type FarkleRules,
} from './options.js';
import { FARKLE_PRESETS } from './presets.js';
import { scoreFarkle, type FarkleScore } from './score-farkle.js';
import { partsText } from './score-text.js';
import { combinationOf, countFaces, ruleForParts } from './scoring.js';
import type { FarkleRuleId } from './types.js';
import { MESSAGES, type FarkleKey } from './words/index.js';

const PRESETS = ['flat', 'doubling', 'adding', 'basic', 'zilch', 'danish', 'tavern'] as const;

/**
 * What a throw is worth, and why.
 *
 * @group Farkle
 */
export interface FarkleSettlement extends FarkleScore {
  /** The rule that gives the largest part its points, or `'farkle.farkle'` if nothing scores. */
  readonly rule: FarkleRuleId;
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
    [...USUAL_SCORES, ...EXTRA_SCORES].some(
      (option) => FARKLE_PRESETS[preset][option] !== table[option],
    ),
  ).map((preset) => ({ preset, points: scoreFarkle(faces, FARKLE_PRESETS[preset]).points }));

  const { points, parts, keep } = score;
  const rule = ruleForParts(parts, table);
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
    ...nearMisses(parseFaces(faces, faces.length), table, words),
    say('settle.otherwise', { scores: list(scores) }),
  );
  return { ...score, rule, text, otherwise };
}

/** Says what a player may have taken the throw for, but which it is not, or which has no score. */
function nearMisses(
  faces: readonly Face[],
  rules: FarkleRules,
  { say }: Phrasebook<FarkleKey>,
): string[] {
  const allButOne = faces.map((_, spare) => faces.filter((_, die) => die !== spare));
  const kind = [faces, ...allButOne].map((dice) => combinationOf(countFaces(dice))).find(Boolean);
  // Six 1s have a score at every table, as six alike.
  const unscored = kind && kind !== 'sixOnes' && rules[kind] === 0;
  return [
    ...(kind === 'fourAndPair' ? [say('settle.notThreePairs')] : []),
    ...(unscored ? [say('settle.unscored', { combination: say(`combinations.${kind}`) })] : []),
  ];
}
