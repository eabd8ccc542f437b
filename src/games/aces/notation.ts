import type { Notation } from '../../kits/notation.js';
import { passingClaims } from '../../kits/passing-claims.js';
import type { AcesEvent, AcesMove, AcesState } from './types.js';

/** How Aces is written. */
export const notation: Notation<AcesState, AcesMove, AcesEvent> = {
  winRule: 'aces.last-ace',
  claims: /* @__PURE__ */ passingClaims(
    ({ rule }) => (rule === 'aces.ones' ? 1 : rule === 'aces.twos' ? 2 : 5),
    'aces.no-dice',
  ),
};
