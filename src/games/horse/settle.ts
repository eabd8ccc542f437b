import { knownOptions, parseChoice } from '../../core/checks.js';
import { countOf } from '../../core/faces.js';
import type { HorseRuleId } from './rule-id.js';
import { HORSE_OPTIONS, type TieRule } from './options.js';
import { compareHands, evaluateHand } from './hands/evaluate.js';
import { ACE_RANKS, type HandRules, type Order } from './hands/hand.js';
import { settling as en } from './hands/en.js';
import { settling as nb } from './hands/nb.js';
import type { HandRuleId } from './hands/settle-words.js';
import type { RefereeWording } from '../../referee/types.js';
import { spaced } from '../../kits/phrases.js';
import { parseBuiltInWording } from '../../referee/wording.js';

/**
 * The house rules that bear on two hands. The `rules` of a Horse state fit here.
 *
 * @group Referee
 */
export interface SettleRules extends HandRules {
  /** What the table does with a tie. The default is `'playoff'`. */
  readonly ties?: TieRule | undefined;
}

/**
 * Which of two hands wins, and why.
 *
 * @group Referee
 */
export interface Settlement {
  /** 1 if the first hand wins, -1 if the second does, and 0 for a tie, whatever `ties` is. */
  readonly order: Order;
  /** The rule that decides it. */
  readonly rule: HorseRuleId;
  /** All of this, in words. */
  readonly text: string;
  /** Each set of hand rules that differs in one option, and gives another answer. */
  readonly otherwise: readonly { readonly rules: HandRules; readonly order: Order }[];
}

/**
 * Settles a dispute over two Horse hands. The wording's `players` name their holders, `a` first.
 *
 * @throws {@link RuleError} `bad-faces` unless both have five faces; `bad-options` for wrong rules.
 * @group Referee
 */
export function settle(
  a: readonly number[],
  b: readonly number[],
  rules: SettleRules = {},
  wording?: RefereeWording,
): Settlement {
  const order = compareHands(a, b, rules);
  const { ties: tieRule = 'playoff' } = knownOptions(rules, [
    'players',
    ...Object.keys(HORSE_OPTIONS),
  ]);
  const ties = parseChoice('ties', tieRule, HORSE_OPTIONS.ties.choices);
  const { aces = 'low', kickers = true } = rules;
  const { language, players } = parseBuiltInWording(wording);
  const words = { en, nb }[language];

  const rule = decidingRule(a, b, rules, order);
  const otherwise = [
    ...ACE_RANKS.map((rank) => ({ aces: rank, kickers })),
    { aces, kickers: !kickers },
  ]
    .map((changed) => ({ rules: changed, order: compareHands(a, b, changed) }))
    .filter((other) => other.order !== order);

  const names = ['A', 'B'].map((letter, at) => players.at(at) ?? words.hand(letter));
  const winnerBy = (lead: Order): string | null => (lead === 0 ? null : names[lead > 0 ? 0 : 1]);
  const holdings = [a, b].map((faces, at) => {
    const hand = evaluateHand(faces, rules);
    const counted = aces === 'wild' && faces.includes(1) ? spaced(hand.faces) : null;
    return words.holds(names[at], words.describe(hand), spaced(faces), counted);
  });
  const reasons = [a, b].some(isStraight) ? (['horse.no-straights', rule] as const) : [rule];
  const sentences = [
    words.outcome(winnerBy(order)),
    ...holdings,
    ...[...new Set(reasons)].map((reason) => words.because(kickers, aces)[reason]),
    ...(order === 0 ? [words.ties[ties]] : []),
    ...otherwise.map(({ rules: other, order: lead }) => {
      const change = other.aces === aces ? (`${other.kickers}` as const) : other.aces;
      return words.otherwise(words.changes[change], winnerBy(lead));
    }),
  ];
  return { order, rule, text: sentences.join(' '), otherwise };
}

/** Compares as a player would: the kind of hand, then its groups, then the leftover dice. */
function decidingRule(
  a: readonly number[],
  b: readonly number[],
  rules: HandRules,
  order: Order,
): HandRuleId {
  const [winner, loser] = order < 0 ? [b, a] : [a, b];
  const better = evaluateHand(winner, rules);
  const worse = evaluateHand(loser, rules);
  if (better.category !== worse.category) {
    if (isStraight(loser)) return 'horse.no-straights';
    return worse.category === 'nothing' ? 'horse.nothing' : 'horse.ranking';
  }
  const at = better.faces.findIndex((face, die) => face !== worse.faces[die]);
  if (at < 0) return countOf(a, 1) === countOf(b, 1) ? 'horse.ties' : 'horse.wild-best';
  if (countOf(better.faces, better.faces[at]) === 1) return 'horse.kickers';
  return better.faces[at] === 1 || worse.faces[at] === 1 ? 'horse.ace-rank' : 'horse.higher-faces';
}

function isStraight(faces: readonly number[]): boolean {
  return /12345|23456/.test([...faces].sort().join(''));
}
