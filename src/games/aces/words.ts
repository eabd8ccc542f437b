// What the words of Aces have to work out, in any language.
import type { Face } from '../../core/faces.js';
import type { Seat } from '../../core/seating.js';
import type { Account } from '../../kits/words.js';
import type { AcesEnding } from './options.js';
import type { AcesRuleId } from './rule-id.js';
import type { AcesState } from './types.js';

/** The face that a rule sends away. */
export function faceMovedBy(rule: AcesRuleId): Face {
  return rule === 'aces.ones' ? 1 : rule === 'aces.twos' ? 2 : 5;
}

/** Reversed Aces can be read two ways. This is the other, if either has ended the game. */
export function otherReading({
  state,
  line,
  under,
}: Account<AcesState>): { line: number; ending: AcesEnding; loser: Seat | null } | null {
  if (line === null || state.rules.ending === 'last-ace-wins') return null;
  const ending = state.rules.ending === 'last-ace-loses' ? 'last-die-loses' : 'last-ace-loses';
  const other = under({ ending });
  if (!other || !(state.result ?? other.state.result)) return null;
  return { line: other.line ?? line, ending, loser: other.state.result?.losers[0] ?? null };
}
