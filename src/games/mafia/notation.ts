import type { Notation } from '../../kits/notation.js';
import { passingClaims } from '../../kits/passing-claims.js';
import type { MafiaEvent, MafiaMove, MafiaState } from './types.js';

/** How Mafia Dice is written. */
export const notation: Notation<MafiaState, MafiaMove, MafiaEvent> = {
  winRule: 'mafia.win',
  claims: /* @__PURE__ */ passingClaims(({ to }) => (to === 'out' ? 1 : 6)),
};
