import { parseChoice } from '../../core/checks.js';
import { sentences, spaced } from '../../kits/phrases.js';
import { parseWording, type Wording } from '../../referee/wording.js';
import { phrasebook } from '../../words/phrasebook.js';
import { alternatives, decidingRule, straightRule, type DecidingRule } from './hands/dispute.js';
import { compareHands, evaluateHand } from './hands/evaluate.js';
import { handText } from './hands/hand-text.js';
import type { HandRules, Order } from './hands/hand.js';
import { HORSE_OPTIONS, type TieRule } from './options.js';
import type { HorseRuleId } from './rule-id.js';
import { MESSAGES } from './words/index.js';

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
  /**
   * Each set of hand rules that differs in one option, and gives another answer. Besides `aces` and
   * `kickers`, a set names only the rules that are on, and the one that changed.
   */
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
  const { aces = 'low', kickers = true, ties: tieRule = 'playoff' } = rules;
  const ties = parseChoice('ties', tieRule, HORSE_OPTIONS.ties.choices);
  const { language, players } = parseWording(wording);
  const words = phrasebook('games.horse', MESSAGES, language);
  const { say } = words;

  const rule = decidingRule(a, b, rules);
  const others = alternatives(a, b, rules);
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
  const because = (reason: DecidingRule): string => {
    if (reason === 'straights') return say(`settle.because.straights.${aces}`);
    if (reason === 'ace-rank' && aces === 'high') return say('settle.because.aceHigh');
    return say(`settle.because.${reason === 'kickers' && !kickers ? 'noKickers' : reason}`);
  };
  const reasons = new Set([...[a, b].flatMap((faces) => straightRule(faces, rules) ?? []), rule]);
  const text = sentences(
    say(order === 0 ? 'settle.tie' : 'settle.wins', winnerBy(order)),
    ...holdings,
    ...[...reasons].map(because),
    order === 0 && say(`afterTie.${ties}`),
    ...others.map(({ change, order: lead }) =>
      say(lead === 0 ? 'settle.wouldTie' : 'settle.wouldWin', {
        ...winnerBy(lead),
        change: say(`settle.if.${change}`),
      }),
    ),
  );
  const otherwise = others.map((other) => ({ rules: other.rules, order: other.order }));
  return { order, rule: `horse.${rule}`, text, otherwise };
}
