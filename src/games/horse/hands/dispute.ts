// Why one hand beats another, and what would change that.
import { countOf } from '../../../core/faces.js';
import { clashIn } from './clash.js';
import { compareHands } from './evaluate.js';
import { ACE_RANKS, type AceRank, type HandRules, type Order } from './hand.js';
import { handOf } from './ranking.js';

type Faces = readonly number[];

/** The names of the rules that can decide between two hands. */
export type DecidingRule =
  | 'ranking'
  | 'no-straights'
  | 'nothing'
  | 'higher-faces'
  | 'ace-rank'
  | 'kickers'
  | 'wild-best'
  | 'ties'
  | 'needs-ace'
  | 'largest-group'
  | 'straights';

/** A hand rule with a new value, as the key of its words. */
type Change = `aces.${AceRank}` | `${Exclude<keyof HandRules, 'aces'>}.${boolean}`;

/** The same two hands under hand rules that differ in one option. */
interface Alternative {
  readonly change: Change;
  readonly rules: HandRules;
  readonly order: Order;
}

/** The hand rules that are off unless a table asks for them. */
const VARIANTS = ['needsAce', 'largestGroup', 'straights'] as const;

/** Compares as a player would: the kind of hand, then its groups, then the leftover dice. */
export function decidingRule(a: Faces, b: Faces, rules: HandRules): DecidingRule {
  const order = compareHands(a, b, rules);
  const [winner, loser] = order < 0 ? [b, a] : [a, b];
  const better = handOf(winner, rules);
  const worse = handOf(loser, rules);
  if (rules.needsAce && !loser.includes(1)) return 'needs-ace';
  if (rules.largestGroup && order !== compareHands(a, b, { aces: rules.aces })) {
    return 'largest-group';
  }
  if (better.category !== worse.category) {
    if (better.category === 'straight' || worse.category === 'straight') return 'straights';
    return straightRule(loser, rules) ?? (worse.category === 'nothing' ? 'nothing' : 'ranking');
  }
  const at = better.faces.findIndex((face, die) => face !== worse.faces[die]);
  if (at < 0) return countOf(a, 1) === countOf(b, 1) ? 'ties' : 'wild-best';
  const isLeftover =
    better.category !== 'straight' && countOf(better.faces, better.faces[at]) === 1;
  if (isLeftover) return 'kickers';
  return better.faces[at] === 1 || worse.faces[at] === 1 ? 'ace-rank' : 'higher-faces';
}

/** Each change of a single hand rule that a table could play by, and that gives another answer. */
export function alternatives(a: Faces, b: Faces, rules: HandRules): Alternative[] {
  const { aces = 'low', kickers = true } = rules;
  const inForce: HandRules = {
    aces,
    kickers,
    ...Object.fromEntries(VARIANTS.filter((name) => rules[name]).map((name) => [name, true])),
  };
  const order = compareHands(a, b, inForce);
  const changed = (change: Change, rule: HandRules): Omit<Alternative, 'order'> => ({
    change,
    rules: { ...inForce, ...rule },
  });
  return [
    ...ACE_RANKS.map((rank) => changed(`aces.${rank}`, { aces: rank })),
    changed(`kickers.${!kickers}`, { kickers: !kickers }),
    ...VARIANTS.map((name) => changed(`${name}.${!rules[name]}`, { [name]: !rules[name] })),
  ]
    .filter((other) => clashIn(other.rules) === null)
    .map((other) => ({ ...other, order: compareHands(a, b, other.rules) }))
    .filter((other) => other.order !== order);
}

/** The rule about straights, if a player could take these faces for one. */
export function straightRule(faces: Faces, { straights }: HandRules): DecidingRule | undefined {
  const sorted = [...faces].sort().join('');
  const isInARow = sorted === '12345' || sorted === '23456';
  if (straights) return isInARow || sorted === '13456' ? 'straights' : undefined;
  return isInARow ? 'no-straights' : undefined;
}
