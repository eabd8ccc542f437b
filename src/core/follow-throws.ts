// Exact odds for a game with no choices, in which each throw moves dice or chips between seats.
import { followChain, type Branch } from './chain.js';
import type { Face } from './faces.js';
import type { GameMove, GameState } from './game.js';
import type { Seat } from './seating.js';
import type { Tally } from './tallies.js';

interface PassingGame<State> {
  /** What each seat holds. It must show whether the game is over, and with the turn, all that follows. */
  readonly heldIn: (state: State) => readonly number[];
  /** The most that a seat can hold. */
  readonly most: number;
  /** Every throw of a player who holds so many. */
  readonly throwsOf: (held: number) => readonly Tally[];
  readonly apply: (
    state: State,
    seat: Seat,
    move: GameMove<'roll'>,
    faces: readonly Face[],
  ) => State;
}

/** Each seat's chance of winning, and how many throws are still to come on average. */
export function followThrows<State extends GameState>(
  state: State,
  { heldIn, most, throwsOf, apply }: PassingGame<State>,
): { win: number[]; expectedThrows: number } {
  // The turn and the counts, as the digits of one number.
  const keyOf = (position: State): number =>
    heldIn(position).reduce((key, held) => key * (most + 1) + held, position.turn ?? 0);

  const throws: (readonly Tally[])[] = [];
  const { ends, steps } = followChain(state, keyOf, (position): Branch<State>[] => {
    const { turn } = position;
    if (turn === null) return [];
    const held = heldIn(position)[turn];
    throws[held] ??= throwsOf(held);
    return throws[held].map(({ faces, chance }) => ({
      position: apply(position, turn, { type: 'roll' }, faces),
      chance,
    }));
  });

  const win = state.players.map(() => 0);
  for (const { position, chance } of ends) {
    for (const seat of position.result?.winners ?? []) win[seat] += chance;
  }
  return { win, expectedThrows: steps };
}
