import { parseChoice } from '../core/checks.js';
import type { AcesRuleId } from '../games/aces/rule-id.js';
import type { HorseRuleId } from '../games/horse/rule-id.js';
import { isRuleId, RULES } from './rules.js';
import { CHOICES } from './terms.js';
import { parseWording, type Wording } from './wording.js';

/**
 * One rule, in words.
 *
 * @group Referee
 */
export interface Rule {
  /** What events and refusals cite. */
  readonly id: AcesRuleId | HorseRuleId;
  /** A heading of a few words. */
  readonly title: string;
  /** The rule itself. */
  readonly text: string;
  /** Whether the game's written rules say so, or they leave it open and the library decides. */
  readonly basis: 'written' | 'ruling';
  /** The reason for a ruling, or `null` for a written rule. */
  readonly why: string | null;
  /** The options that change the rule. */
  readonly options: readonly string[];
}

/**
 * Every rule of a game, in an order fit for learning it.
 *
 * @throws {@link RuleError} `bad-options`, for an unknown game or language.
 * @group Referee
 */
export function rulebook(game: 'aces' | 'horse', wording?: Wording): readonly Rule[] {
  const prefix = parseChoice('game', game, CHOICES.game);
  const { language } = parseWording(wording);
  return Object.keys(RULES)
    .filter(isRuleId)
    .filter((id) => id.startsWith(prefix))
    .map((id) => {
      const [basis, ...options] = RULES[id];
      const [title, text, why = null] = language.rules[id];
      return { id, title, text, basis, why, options };
    });
}
