import type { Notation } from '../../kits/notation.js';
import { outOfGame, passingClaims } from '../../kits/passing-claims.js';
import { ruleClaim } from '../../kits/rule-claim.js';
import type { AcesEvent, AcesMove, AcesState } from './types.js';

/** How Aces is written. */
export const notation: Notation<AcesState, AcesMove, AcesEvent> = {
  winRule: 'aces.last-ace',
  claims: /* @__PURE__ */ passingClaims(
    ({ rule }, face) => face === (rule === 'aces.ones' ? 1 : rule === 'aces.twos' ? 2 : 5),
    {
      out: /* @__PURE__ */ outOfGame('aces.no-dice'),
      notTwice: /* @__PURE__ */ ruleClaim('aces.skip'),
    },
  ),
};
