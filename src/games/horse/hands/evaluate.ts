import { refuseChoice, refuseValue } from '../../../core/bad-input.js';
import { parseFields, isList } from '../../../core/checks.js';
import { refuseFace, refuseFaceList } from '../../../core/faces.js';
import { ACE_RANKS, HAND_SIZE, KICKERS, type Hand, type HandRules, type Order } from './hand.js';
import { buildTable, WEIGHTS } from './table.js';

/** A table for each rank of the ace, by its place in `ACE_RANKS`, built on first use. */
const withKickers: (readonly Hand[] | undefined)[] = [];
const withoutKickers: (readonly Hand[] | undefined)[] = [];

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
    parseWeight(faces[0]) +
    parseWeight(faces[1]) +
    parseWeight(faces[2]) +
    parseWeight(faces[3]) +
    parseWeight(faces[4]);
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
function parseWeight(face: unknown): number {
  return (typeof face === 'number' && WEIGHTS[face]) || refuseFace(face);
}

function tableFor(rules: unknown): readonly Hand[] {
  const { aces = 'low', kickers = true, game } = parseFields('rules', rules);
  // A state would pass for rules that set nothing, and its wild aces would be lost.
  if (game !== undefined)
    refuseValue('bad-options', 'rules', rules, 'the rules of a state, as in state.rules');
  const rank =
    aces === 'low'
      ? 0
      : aces === 'high'
        ? 1
        : aces === 'wild'
          ? 2
          : refuseChoice('bad-options', 'aces', aces, ACE_RANKS);
  if (typeof kickers !== 'boolean') refuseChoice('bad-options', 'kickers', kickers, KICKERS);
  const tables = kickers ? withKickers : withoutKickers;
  return (tables[rank] ??= buildTable(ACE_RANKS[rank], kickers));
}
