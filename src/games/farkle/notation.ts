import type { Notation } from '../../kits/notation.js';
import { claims } from './claims.js';
import { MAX_DICE } from './options.js';
import { countFaces, pointsOf } from './scoring.js';
import type { FarkleEvent, FarkleMove, FarkleState } from './types.js';

/** How Farkle is written. */
export const notation: Notation<FarkleState, FarkleMove, FarkleEvent> = {
  throwSize: MAX_DICE,
  implied: 'bank',
  keepRule: 'farkle.keep',
  winRule: 'farkle.end',
  possiblePresets: ['flat', 'doubling', 'adding', 'basic', 'zilch'],
  looseOptions: ['minimum'],
  claims,
  scorekeeping: {
    option: 'totals',
    claims: ['points', 'farkle'],
    // "Ann 350" straight after her own dice is a claim about those.
    read([{ seat, numbers }, ...more], { latest }) {
      const last = latest(() => true);
      const isOfDice = last?.seat === seat && last.action.type !== 'total';
      return more.length > 0 || isOfDice
        ? undefined
        : { type: 'total', seat, numbers: [numbers.at(0) ?? 0] };
    },
    write({ turn }, { type, seat = turn ?? 0, numbers = [] }) {
      const claim = { seat, faces: [], other: null };
      if (type !== 'total') return undefined;
      return [
        numbers[0] > 0
          ? { ...claim, type: 'points', numbers }
          : { ...claim, type: 'farkle', numbers: [] },
      ];
    },
  },
  keepWorth: ({ faces, rules }, keep) => pointsOf(countFaces(faces, keep), rules),
};
