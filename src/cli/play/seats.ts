// Who sits where, from the flags or by asking.
import type { GameState, Kit } from 'pubdice';
import type { Invocation } from '../command.js';
import { misuse } from '../exit.js';
import { refuseFlagValue, flagValue } from '../flags.js';
import { startGame } from '../house-rules.js';
import { describeInteger, readInteger } from '../option-values.js';
import { normalize, splitList } from '../text.js';
import { prompt } from './prompt.js';

/** The size of the table for someone who comes alone. */
const USUAL_SIZE = 3;

/** A game that is ready to play. */
export interface Seating {
  readonly start: GameState;
  /** How many of the first seats have a person in them. Computers have the rest. */
  readonly people: number;
}

/** Seats the players. With nobody at the terminal, computers play every seat. */
export async function seatPlayers(
  kit: Kit,
  { interactive, real }: { readonly interactive: boolean; readonly real: boolean },
  invocation: Invocation,
): Promise<Seating> {
  const { words } = invocation;
  const players = flagValue(invocation.flags, 'players');
  const total = players !== undefined && /^\d+$/.test(players) ? Number(players) : null;
  const named = players === undefined || total !== null ? [] : splitList(players);

  function seat(names: readonly string[]): Seating {
    // People who keep score for real dice get no computer that they did not ask for.
    const usual = real ? names.length : usualSize(kit, names.length);
    const size = parseSize(kit, names.length, total ?? usual, invocation);
    const pool = splitList(words.say(interactive ? 'play.computerNames' : 'play.sampleNames'));
    const start = startGame(kit, fillSeats(names, size, pool), invocation);
    return { start, people: interactive ? names.length : 0 };
  }

  if (total !== null && flagValue(invocation.flags, 'computers') !== undefined) {
    misuse(words.say('misuse.countedTwice'));
  }
  if (!interactive || named.length > 0) return seat(named);
  if (real && total !== null) {
    const length = parseSize(kit, 0, total, invocation);
    return seat(Array.from({ length }, (_, at) => words.player(at)));
  }
  if (real) {
    return prompt(invocation, words.say('play.yourNames'), (names) =>
      names ? seat(splitList(names)) : undefined,
    );
  }
  // A wrong flag must end the command here, or it would be blamed on every name that is typed.
  const name = words.say('play.defaultName');
  const usual = seat([name]);
  const question = words.say('play.yourName', { name });
  return prompt(invocation, question, (typed) => (typed ? seat([typed]) : usual), usual.start);
}

/** The fewest seats that the game allows for some people, but never a table of one. */
function usualSize({ players: { min, max, step } }: Kit, people: number): number {
  const least = Math.max(min, people > 1 ? people : Math.min(USUAL_SIZE, max));
  return Math.ceil(least / step) * step;
}

/** The number of seats: those that are `taken` and `--computers`, or else the `usual` number. */
function parseSize(kit: Kit, taken: number, usual: number, { flags, words }: Invocation): number {
  const { min, max, step } = kit.players;
  const typed = flagValue(flags, 'computers');
  const room = { min: 0, max: max - Math.min(taken, max) };
  const size =
    typed === undefined
      ? usual
      : taken +
        (readInteger(typed, room) ??
          refuseFlagValue('computers', typed, describeInteger(room, words), words));
  // A size between the steps is left to the game, which can say how to fill the table.
  if (size >= min && size <= max) return size;
  const key = step > 1 ? 'misuse.wrongSizeInGroups' : 'misuse.wrongSize';
  return misuse(words.say(key, { min, max, step, size }));
}

/** Adds players from a `pool` of names, which come round again with a number. */
function fillSeats(names: readonly string[], size: number, pool: readonly string[]): string[] {
  const taken = new Set(names.map(normalize));
  const players = [...names];
  for (let at = 0; players.length < size; at++) {
    const lap = Math.floor(at / pool.length);
    const name = lap === 0 ? pool[at] : `${pool[at % pool.length]} ${lap + 1}`;
    if (!taken.has(normalize(name))) players.push(name);
  }
  return players;
}
