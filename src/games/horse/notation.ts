import { countOf } from '../../core/faces.js';
import type { Notation } from '../../kits/notation.js';
import { marked } from '../../kits/phrases.js';
import { claims } from './claims.js';
import { HAND_SIZE } from './hands/hand.js';
import { checkExtraRoll } from './moves.js';
import { opensRound } from './rounds.js';
import type { HorseEvent, HorseMove, HorseState } from './types.js';

/** Why no round can start in each phase. */
const UNFINISHED = {
  'roll-off': 'horse.roll-off',
  round: 'horse.horse',
  playoff: 'horse.ties',
  over: null,
} as const;

/** How Horse is written. */
export const notation: Notation<HorseState, HorseMove, HorseEvent> = {
  throwSize: HAND_SIZE,
  implied: 'stand',
  buildsHand: true,
  keepRule: 'horse.rolls',
  winRule: 'horse.win',
  roundOption: 'startingRound',
  claims,
  roundOpened: (state) => (opensRound(state) ? state.round : null),
  roundRule: ({ phase }) => UNFINISHED[phase],
  checkExtraRoll,
  // People keep dice that are alike, and then high ones.
  keepWorth({ faces }, keep) {
    const kept = marked(faces, keep);
    return kept.reduce((worth, face) => worth + 10 * countOf(kept, face) + face, 0);
  },
};
