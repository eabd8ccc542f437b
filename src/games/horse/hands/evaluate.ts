import { isList } from '../../../core/checks.js';
import { refuseFace, refuseFaceList } from '../../../core/faces.js';
import { checkRuleNames } from './rule-names.js';
import { HAND_SIZE, type Hand, type HandRules, type Order } from './hand.js';
import { rankingFor, usualRanking, WEIGHTS } from './ranking.js';

/**
 * What five dice are worth.
 *
 * @throws {@link RuleError} `bad-faces` unless there are five faces; `bad-options` for a rule that
 * is wrong or misspelt.
 * @group Hands
 */
export function evaluateHand(faces: readonly number[], rules?: HandRules): Hand {
  if (!isList(faces) || faces.length !== HAND_SIZE) refuseFaceList(faces, HAND_SIZE);
  // Written out, because a loop is a third slower.
  const index =
    parseWeight(faces[0]) +
    parseWeight(faces[1]) +
    parseWeight(faces[2]) +
    parseWeight(faces[3]) +
    parseWeight(faces[4]);
  if (rules === undefined) return usualRanking()[index];
  checkRuleNames(rules);
  return rankingFor(rules)[index];
}

/**
 * Compares two hands: 1 if `a` is better, -1 if `b` is, and 0 if they tie.
 *
 * @throws {@link RuleError} As {@link evaluateHand} does.
 * @group Hands
 */
export function compareHands(a: readonly number[], b: readonly number[], rules?: HandRules): Order {
  const lead = evaluateHand(a, rules).rank - evaluateHand(b, rules).rank;
  return lead > 0 ? 1 : lead < 0 ? -1 : 0;
}

/** Only a face has a weight, so the look-up is also the check. */
function parseWeight(face: unknown): number {
  return (typeof face === 'number' && WEIGHTS[face]) || refuseFace(face);
}
