import type { Seat } from '../../core/seating.js';
import type { View } from '../../kits/parts.js';
import { peopleOf, roundsPlayed, withMost } from './rounds.js';
import { tableOf, teamOf } from './table.js';
import type { BuncoState } from './types.js';

/** Who takes each of the usual prizes. A tie shares it, and a count of 0 earns none. */
export function prizesOf(
  state: BuncoState,
): Record<'mostWins' | 'mostBuncos' | 'mostLosses', Seat[]> {
  const takers = (counts: readonly number[]): Seat[] =>
    withMost(peopleOf(state), counts).filter((seat) => counts[seat] > 0);
  return {
    mostWins: takers(state.wins),
    mostBuncos: takers(state.buncos),
    mostLosses: takers(lossesOf(state)),
  };
}

/** Who may throw besides the player whose turn the state names. */
export function otherThrowers(state: BuncoState): Seat[] {
  return state.tables.flatMap(({ turn }) => (turn === null || turn === state.turn ? [] : turn));
}

/** The score, and each player's table from 1. At the end, a count of 1 marks who takes each prize. */
export function view(state: BuncoState): Partial<View> {
  const { players, rules, tables, wins, buncos, set, round } = state;
  const seats = [...players.keys()];
  const counts: Record<string, readonly number[]> = {
    ...(rules.winner === 'wins' ? { wins, buncos } : { buncos, wins }),
    losses: lossesOf(state),
    table: seats.map((seat) => tableOf(tables, seat) + 1),
    points: seats.map((seat) => {
      const table = tables[tableOf(tables, seat)];
      return table.points[teamOf(table, seat)];
    }),
  };
  if (state.result) {
    for (const [prize, takers] of Object.entries(prizesOf(state))) {
      counts[prize] = seats.map((seat) => Number(takers.includes(seat)));
    }
  }
  const groups = tables.map((table) => ({ seats: table.seats, turn: table.turn }));
  return { faces: state.lastThrow?.faces ?? [], groups, counts, totals: { set, round } };
}

function lossesOf(state: BuncoState): number[] {
  return state.wins.map((wins) => roundsPlayed(state) - wins);
}
