import { fieldsOf, isList, oneOf } from '../core/checks.js';
import { refuseFace, refuseFaceList } from '../core/faces.js';
import { ACE_RANKS, HAND_SIZE, KICKERS, type Hand, type HandRules, type Order } from './hand.js';
import { buildTable, WEIGHTS } from './table.js';

/** A table for each of the six sets of hand rules, built on first use. */
const tables: (readonly Hand[] | undefined)[] = [];

/**
 * What five dice are worth.
 *
 * @throws {@link RuleError} `bad-faces` unless there are five faces; `bad-options` for wrong rules.
 * @group Hands
 */
export function evaluateHand(faces: readonly number[], rules: HandRules = {}): Hand {
  if (!isList(faces) || faces.length !== HAND_SIZE) refuseFaceList(faces, HAND_SIZE);
  // Written out, because a loop is a third slower.
  const index =
    weightOf(faces[0]) +
    weightOf(faces[1]) +
    weightOf(faces[2]) +
    weightOf(faces[3]) +
    weightOf(faces[4]);
  return tableFor(rules)[index];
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
function weightOf(face: unknown): number {
  return (typeof face === 'number' && WEIGHTS[face]) || refuseFace(face);
}

/** Wrong rules get a slot past the six, which stays empty, so they always reach the checks. */
function tableFor(rules: unknown): readonly Hand[] {
  const { aces = 'low', kickers = true } = fieldsOf('rules', rules);
  const slot =
    (aces === 'low' ? 0 : aces === 'high' ? 2 : aces === 'wild' ? 4 : 6) +
    (kickers === true ? 0 : kickers === false ? 1 : 6);
  return (tables[slot] ??= buildTable(
    oneOf('aces', aces, ACE_RANKS),
    oneOf('kickers', kickers, KICKERS),
  ));
}
