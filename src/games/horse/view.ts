import type { View } from '../../kits/parts.js';
import { bestHand } from './rounds.js';
import type { HorseState } from './types.js';

/** What there is to see at a table of Horse. */
export function view(state: HorseState): Partial<View> {
  const { faces, kept, horses, round, rollsUsed, rollLimit } = state;
  const best = bestHand(state);
  return {
    faces,
    kept: kept.slice(0, faces.length),
    lastTurn: lastTurnOf(state),
    toBeat: best ? { seat: best.seat, faces: best.faces } : null,
    counts: { horses },
    totals: { round, rollsUsed, rollLimit },
  };
}

/** The hand just made, or before the first hand the latest die of the roll-off. */
function lastTurnOf({ rollsUsed, hands, lastRound, rollOff }: HorseState): View['lastTurn'] {
  if (rollsUsed > 0) return null;
  const hand = hands.at(-1) ?? lastRound?.hands.at(-1);
  if (hand) return { seat: hand.seat, faces: hand.faces };
  const die = rollOff.at(-1)?.at(-1);
  return die ? { seat: die.seat, faces: [die.face] } : null;
}
