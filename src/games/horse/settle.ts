import { knownOptions, parseChoice } from '../../core/checks.js';
import { countOf } from '../../core/faces.js';
import type { HorseRuleId } from './rule-id.js';
import { HORSE_OPTIONS, type TieRule } from './options.js';
import { compareHands, evaluateHand } from './hands/evaluate.js';
import { ACE_RANKS, type HandRules, type Order } from './hands/hand.js';
import { handText } from './hands/hand-text.js';
import { MESSAGES } from './words/index.js';
import { spaced } from '../../kits/phrases.js';
import { parseWording, type Wording } from '../../referee/wording.js';
import { phrasebook } from '../../words/phrasebook.js';

/** The names of the rules that can decide between two hands. */
type HandRule =
  | 'ranking'
  | 'no-straights'
  | 'nothing'
  | 'higher-faces'
  | 'ace-rank'
  | 'kickers'
  | 'wild-best'
  | 'ties';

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
  wording?: Wording,
): Settlement {
  const order = compareHands(a, b, rules);
  const { ties: tieRule = 'playoff' } = knownOptions(rules, [
    'players',
    ...Object.keys(HORSE_OPTIONS),
  ]);
  const ties = parseChoice('ties', tieRule, HORSE_OPTIONS.ties.choices);
  const { aces = 'low', kickers = true } = rules;
  const { language, players } = parseWording(wording);
  const words = phrasebook('games.horse', MESSAGES, language);
  const { say } = words;

  const rule = decidingRule(a, b, rules, order);
  const otherwise = [
    ...ACE_RANKS.map((rank) => ({ aces: rank, kickers })),
    { aces, kickers: !kickers },
  ]
    .map((changed) => ({ rules: changed, order: compareHands(a, b, changed) }))
    .filter((other) => other.order !== order);

  const names = ['A', 'B'].map((letter, at) =>
    at < players.length ? words.player(at, players[at]) : say('settle.hand', { letter }),
  );
  const winnerBy = (lead: Order): { name: string } => ({ name: names[lead > 0 ? 0 : 1] });
  const holdings = [a, b].map((faces, at) => {
    const hand = evaluateHand(faces, rules);
    return say(aces === 'wild' && faces.includes(1) ? 'settle.holdsWild' : 'settle.holds', {
      name: names[at],
      hand: handText(hand, words),
      faces: spaced(faces),
      counted: spaced(hand.faces),
    });
  });
  const because = (reason: HandRule): string => {
    if (reason === 'ace-rank' && aces === 'high') return say('settle.because.aceHigh');
    return say(`settle.because.${reason === 'kickers' && !kickers ? 'noKickers' : reason}`);
  };
  const reasons = [a, b].some(isStraight) ? (['no-straights', rule] as const) : [rule];
  const sentences = [
    say(order === 0 ? 'settle.tie' : 'settle.wins', winnerBy(order)),
    ...holdings,
    ...[...new Set(reasons)].map(because),
    ...(order === 0 ? [say(`afterTie.${ties}`)] : []),
    ...otherwise.map(({ rules: other, order: lead }) => {
      const change =
        other.aces === aces
          ? say(`settle.if.kickers.${other.kickers}`)
          : say(`settle.if.aces.${other.aces}`);
      return say(lead === 0 ? 'settle.wouldTie' : 'settle.wouldWin', { ...winnerBy(lead), change });
    }),
  ];
  return { order, rule: `horse.${rule}`, text: sentences.join(' '), otherwise };
}

/** Compares as a player would: the kind of hand, then its groups, then the leftover dice. */
function decidingRule(
  a: readonly number[],
  b: readonly number[],
  rules: HandRules,
  order: Order,
): HandRule {
  const [winner, loser] = order < 0 ? [b, a] : [a, b];
  const better = evaluateHand(winner, rules);
  const worse = evaluateHand(loser, rules);
  if (better.category !== worse.category) {
    if (isStraight(loser)) return 'no-straights';
    return worse.category === 'nothing' ? 'nothing' : 'ranking';
  }
  const at = better.faces.findIndex((face, die) => face !== worse.faces[die]);
  if (at < 0) return countOf(a, 1) === countOf(b, 1) ? 'ties' : 'wild-best';
  if (countOf(better.faces, better.faces[at]) === 1) return 'kickers';
  return better.faces[at] === 1 || worse.faces[at] === 1 ? 'ace-rank' : 'higher-faces';
}

function isStraight(faces: readonly number[]): boolean {
  return /12345|23456/.test([...faces].sort().join(''));
}
