import type { Seat } from '../../core/seating.js';
import type { View } from '../../kits/parts.js';
import { peopleOf, roundsBefore, roundsPlayed, withMost } from './rounds.js';
import { tableOf, teamOf } from './table.js';
import type { BuncoState } from './types.js';

/** The prizes that go to the highest of a count. */
export type Prize = 'mostWins' | 'mostBuncos' | 'mostLosses' | 'mostTriples' | 'mostPoints';

/** Who takes each prize. A tie shares it, and a count that is 0 or is not known earns none. */
export function prizesOf(state: BuncoState): Record<Prize, Seat[]> {
  const takers = (counts: readonly number[]): Seat[] =>
    withMost(peopleOf(state), counts).filter((seat) => counts[seat] > 0);
  return {
    mostWins: takers(state.wins),
    mostBuncos: takers(state.buncos),
    mostLosses: takers(lossesOf(state)),
    mostTriples: takers(state.triples),
    mostPoints: takers(state.totalPoints),
  };
}

/** Who may throw besides the player whose turn the state names. */
export function otherThrowers(state: BuncoState): Seat[] {
  return state.tables.flatMap(({ turn }) => (turn === null || turn === state.turn ? [] : turn));
}

/**
 * The score, and each player's table from 1. A count of 1 marks who holds the travelling die, and at
 * the end who takes each prize.
 */
export function view(state: BuncoState): Partial<View> {
  const { players, rules, tables, wins, buncos, triples, totalPoints, set, round } = state;
  const seats = [...players.keys()];
  const counts: Record<string, readonly number[]> = {
    ...(rules.winner === 'wins' ? { wins, buncos } : { buncos, wins }),
    losses: lossesOf(state),
    table: seats.map((seat) => tableOf(tables, seat) + 1),
    points: seats.map((seat) => {
      const table = tables[tableOf(tables, seat)];
      return table.points[teamOf(table, seat)];
    }),
    ...(triples.length > 0 && { triples }),
    ...(totalPoints.length > 0 && { totalPoints }),
    travellingDie: seats.map((seat) => Number(seat === state.travellingDie)),
  };
  if (state.result) {
    for (const [prize, takers] of Object.entries(prizesOf(state))) {
      counts[prize] = seats.map((seat) => Number(takers.includes(seat)));
    }
  }
  return {
    faces: state.lastThrow?.faces ?? [],
    lastTurn: state.lastThrow,
    groups: tables.map((table) => ({ seats: table.seats, turn: table.turn })),
    counts,
    totals: { set, round },
  };
}

/** An evening that is picked up with no wins has no losses from the earlier rounds either. */
function lossesOf(state: BuncoState): number[] {
  const { rules } = state;
  const uncounted = rules.startingWins === undefined ? roundsBefore(rules) : 0;
  return state.wins.map((wins) => roundsPlayed(state) - uncounted - wins);
}
