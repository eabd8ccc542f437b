import type { Notation } from '../../kits/notation.js';
import { ruleClaim } from '../../kits/rule-claim.js';
import type { EverestEvent, EverestMove, EverestState } from './types.js';

const oneNumber = /* @__PURE__ */ ruleClaim<EverestState, EverestMove, EverestEvent>(
  'everest.several',
  ({ rules }) => rules.crossing === 'one',
);

/** How Everest is written. */
export const notation: Notation<EverestState, EverestMove, EverestEvent> = {
  wholeNumbers: ['cross'],
  sums: true,
  throwSize: 3,
  winRule: 'everest.win',
  claims: {
    inOrder: /* @__PURE__ */ ruleClaim('everest.sheet'),
    everyDie: /* @__PURE__ */ ruleClaim('everest.must'),
    addsTwo: /* @__PURE__ */ ruleClaim('everest.cross'),
    oneNumber,
    notTwice: oneNumber,
  },
};
