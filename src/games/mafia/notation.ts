import type { Notation } from '../../kits/notation.js';
import { passingClaims } from '../../kits/passing-claims.js';
import { ruleClaim } from '../../kits/rule-claim.js';
import type { MafiaEvent, MafiaMove, MafiaState } from './types.js';

/** How Mafia Dice is written. */
export const notation: Notation<MafiaState, MafiaMove, MafiaEvent> = {
  winRule: 'mafia.win',
  claims: /* @__PURE__ */ passingClaims(({ to }, face) => face === (to === 'out' ? 1 : 6), {
    endsOnOne: /* @__PURE__ */ ruleClaim('mafia.win'),
  }),
};
