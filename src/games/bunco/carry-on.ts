import { withoutResumeOptions } from '../../core/options.js';
import type { Staying } from '../../kits/parts.js';
import { BUNCO_OPTIONS, type BuncoOptions } from './options.js';
import { marksAtRoundStart } from './rounds.js';
import type { BuncoState } from './types.js';

/** The options that pick an evening up as its round began. A ghost takes each leaver's chair. */
export function carryOn(state: BuncoState, { seats }: Staying): BuncoOptions {
  const { players, rules, tables, totalPoints } = state;
  const { buncos, triples, travellingDie } = marksAtRoundStart(state);
  const all = [...players.keys()];
  const ghosts = all.filter((seat) => rules.ghosts.includes(seat) || !seats.includes(seat));
  const seating = tables.flatMap((table) => table.seats);
  return {
    ...withoutResumeOptions(rules, BUNCO_OPTIONS),
    players,
    ghosts,
    startingSet: state.set,
    startingRound: state.round,
    startingPlaces: all.map((seat) => seating.indexOf(seat)),
    // An evening that was picked up with no wins has no losses from its earlier rounds either.
    ...((rules.startingWins !== undefined || state.wins.some(Boolean)) && {
      startingWins: state.wins,
    }),
    startingBuncos: buncos,
    ...(triples.length > 0 && { startingTriples: triples }),
    ...(totalPoints.length > 0 && { startingPoints: totalPoints }),
    ...(travellingDie !== null && !ghosts.includes(travellingDie) && { travellingDie }),
  };
}
