// Stage 5: the outcome. The three laws can be read from `decide`.
import type { Refusal } from '../core/refusal.js';
import type { Place } from './scan.js';
import type { Guess } from './script.js';

/** The outcome of a reading that is whole, and the only one. */
export type FirmOutcome = 'legal' | 'broken' | 'mistaken' | 'unreadable';

/** What came of playing one reading. */
export interface Played {
  readonly refusal: Refusal | null;
  /** The claims up to that refusal, each of them checked. */
  readonly claims: readonly { readonly holds: boolean }[];
}

/** What the outcome of a text depends on. */
export interface Evidence {
  /** Every token that was neither used nor harmless, and every claim that could not be checked. */
  readonly passedOver: readonly Place[];
  /** The guesses that another reading answers differently, or may. */
  readonly doubts: readonly Guess[];
  /** The likeliest reading. */
  readonly reading: Played;
}

/** A firm verdict needs a whole reading, and no other that disagrees. */
export function decide({ passedOver, doubts, reading }: Evidence): FirmOutcome | 'unsure' {
  return passedOver.length > 0 || doubts.length > 0 ? 'unsure' : outcomeOf(reading);
}

/** An all-clear needs every move to be legal, and every claim to hold. */
export function outcomeOf({ refusal, claims }: Played): FirmOutcome {
  if (refusal) return isFoul(refusal) ? 'broken' : 'unreadable';
  return claims.every(({ holds }) => holds) ? 'legal' : 'mistaken';
}

/** Whether a refusal is a player's fault, and not that of the text or the record. */
function isFoul({ code, details, rule }: Refusal): boolean {
  // No die shows a 7, so that is a slip of the pen.
  if (code === 'bad-faces') return details.reason === 'length' && details.length !== undefined;
  if (code === 'bad-notation')
    return details.reason === 'not-on-table' || details.reason === 'round-early';
  if (code === 'bad-options') return false;
  return code === 'game-over' || code === 'out-of-turn' || code === 'illegal-move' || rule !== null;
}
