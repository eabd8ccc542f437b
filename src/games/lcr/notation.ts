import { leftOf, rightOf } from '../../core/seating.js';
import type { Notation } from '../../kits/notation.js';
import { outOfGame, passingClaims } from '../../kits/passing-claims.js';
import { CENTRE, DOT, LEFT, RIGHT } from './reducer.js';
import type { LcrEvent, LcrMove, LcrState } from './types.js';

/** How LCR is written. */
export const notation: Notation<LcrState, LcrMove, LcrEvent> = {
  throwSize: 3,
  winRule: 'lcr.win',
  symbols: { L: LEFT, C: CENTRE, R: RIGHT, '.': DOT, '·': DOT, '•': DOT, '*': DOT, '★': DOT },
  claims: /* @__PURE__ */ passingClaims(
    ({ seat, to }, face, { players: { length } }) =>
      to ===
      { [LEFT]: leftOf(seat, length), [CENTRE]: 'centre', [RIGHT]: rightOf(seat, length) }[face],
    { out: /* @__PURE__ */ outOfGame('lcr.no-chips') },
  ),
};
