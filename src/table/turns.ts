// Which turn an entry was made in. One that waits is out of date once that turn is played without it.
import type { Kit } from '../kits/kit.js';
import type { Entry, PlayerId, Sitting } from './sitting.js';

/** Whose play an entry tells of. */
export function playersOf(entry: Entry): readonly PlayerId[] {
  return 'change' in entry ? entry.players : (entry.summary ?? [entry.player]);
}

/** The played entries, each with its `turn`, and by player how many turns they have finished. */
export function countTurns(kit: Kit, sitting: Sitting): { played: Entry[]; finished: number[] } {
  const finished = sitting.players.map(() => 0);
  const played = sitting.played.map((entry, at) => {
    const { action, state } = sitting.log[at];
    if ('names' in action) return entry;
    const players = playersOf(entry);
    const turn = finished[players[0]];
    const goesOn =
      !entry.summary &&
      [state, ...kit.view(state).groups].some((each) => each.turn === action.seat);
    if (!goesOn) for (const id of players) finished[id]++;
    return { ...entry, turn };
  });
  return { played, finished };
}

/** The waiting entries whose turn has been played anew. */
export function replacedIn(kit: Kit, sitting: Sitting): Entry[] {
  if (sitting.waiting.length === 0) return [];
  const { finished } = countTurns(kit, sitting);
  return sitting.waiting.filter(
    (entry) => entry.turn !== undefined && entry.turn < finished[playersOf(entry)[0]],
  );
}
