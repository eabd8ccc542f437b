import type { TieRule } from '../options.js';
import type { AceRank, Hand } from './hand.js';

/** The rules that can decide between two hands. */
export type HandRuleId = `horse.${
  | 'ranking'
  | 'no-straights'
  | 'nothing'
  | 'higher-faces'
  | 'ace-rank'
  | 'kickers'
  | 'wild-best'
  | 'ties'}`;

/** What a language says about two hands. */
export interface SettleWords {
  readonly describe: (hand: Hand) => string;
  /** The name of a hand whose holder has none. */
  readonly hand: (letter: string) => string;
  /** `counted` is given if wild aces have changed the faces. */
  readonly holds: (name: string, hand: string, faces: string, counted: string | null) => string;
  /** `winner` is `null` for a tie, here and in `otherwise`. */
  readonly outcome: (winner: string | null) => string;
  readonly because: (kickers: boolean, aces: AceRank) => Readonly<Record<HandRuleId, string>>;
  readonly ties: Readonly<Record<TieRule, string>>;
  readonly changes: Readonly<Record<AceRank | `${boolean}`, string>>;
  readonly otherwise: (change: string, winner: string | null) => string;
}
