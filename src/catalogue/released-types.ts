import type { Refusal } from '../core/refusal.js';
import type { AcesRuleId } from '../games/aces/rule-id.js';
import type { AcesState } from '../games/aces/types.js';
import type { HorseRuleId } from '../games/horse/rule-id.js';
import type { HorseState } from '../games/horse/types.js';
import type { Doubt, Outcome } from '../referee/types.js';

/**
 * What the referee makes of a jotted game of Aces or Horse. Lines count from 1.
 *
 * @group Referee
 */
export interface Verdict {
  /** What it comes to. {@link judge} always gives it. */
  readonly outcome?: Outcome;
  /** What makes the outcome `'unsure'`. {@link judge} always gives it, or `null`. */
  readonly doubt?: Doubt | null;
  /** The table as it stood at the end or at the fault, or `null` if the header cannot be read. */
  readonly state: AcesState | HorseState | null;
  /** The game retold: each event in words, with the line and the rule behind it. */
  readonly lines: readonly {
    readonly line: number;
    readonly text: string;
    readonly rule: AcesRuleId | HorseRuleId;
  }[];
  /**
   * Where a line could be read another way, who would win if the player on turn stood, and who
   * loses under the other reading of reversed Aces.
   */
  readonly notes: readonly { readonly line: number; readonly text: string }[];
  /** The first line that is unclear or illegal, or `null` if there is none. */
  readonly refused: { readonly line: number; readonly refusal: Refusal } | null;
  /** The verdict in a few sentences. */
  readonly text: string;
}

/**
 * One rule of Aces or Horse, in words.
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
