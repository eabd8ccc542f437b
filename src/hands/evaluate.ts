import { choiceOf, fieldsOf, isList } from '../core/checks.js';
import { isFace, refuseFace, refuseFaceList } from '../core/faces.js';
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
  let index = 0;
  for (let die = 0; die < HAND_SIZE; die++) {
    const face = faces[die];
    index += isFace(face) ? WEIGHTS[face] : refuseFace(face);
  }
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

function tableFor(rules: unknown): readonly Hand[] {
  const given = fieldsOf('rules', rules);
  const aces = choiceOf('aces', given.aces, ACE_RANKS);
  const kickers = choiceOf('kickers', given.kickers, KICKERS);
  const slot = (aces === 'low' ? 0 : aces === 'high' ? 2 : 4) + (kickers ? 0 : 1);
  return (tables[slot] ??= buildTable(aces, kickers));
}
