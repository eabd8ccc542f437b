import type { Notation } from '../../kits/notation.js';
import { HAND_SIZE } from './hands/hand.js';
import { Scorer } from './scorer.js';
import { opensRound } from './rounds.js';
import type { HorseMove, HorseState } from './types.js';

/** A line of Horse can open a round or go on with a turn, so it is read among those around it. */
export const notation: Notation<HorseState, HorseMove> = {
  throwSize: HAND_SIZE,
  runsOn: true,
  implied: 'stand',
  keepRule: 'horse.rolls',
  roundOption: 'startingRound',
  roundOpened: (state) => (opensRound(state) ? state.round : null),
  play(sheet, entries) {
    new Scorer(sheet, entries).play();
  },
};
