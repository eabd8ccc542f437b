import type { GameState, Kit } from 'pubdice';
import type { Invocation } from '../command.js';
import { misuse } from '../exit.js';
import { valueOf } from '../flags.js';
import { startGame } from '../house-rules.js';
import { readInteger } from '../option-values.js';
import { normalize, splitList } from '../text.js';
import { prompt } from './prompt.js';

const COMPUTERS = ['Robo', 'Chip', 'Pixel', 'Servo', 'Gizmo', 'Turbo', 'Volt'];

/** The size of the table for someone who comes alone. */
const USUAL_SIZE = 3;

/** A game that is ready to play. */
export interface Table {
  readonly start: GameState;
  /** How many of the first seats have a person in them. Computers have the rest. */
  readonly people: number;
}

/** Seats the players that the flags name. With nobody at the terminal, computers play every seat. */
export async function setTable(
  kit: Kit,
  invocation: Invocation,
  interactive: boolean,
): Promise<Table> {
  const { screen } = invocation;
  const { words } = screen;
  const players = valueOf(invocation.flags, 'players');
  const counted = players !== undefined && /^\d+$/.test(players);
  const named = players === undefined || counted ? [] : splitList(players);
  const people = interactive ? Math.max(named.length, 1) : 0;
  const size = parseSize(
    kit,
    invocation,
    Math.max(named.length, people),
    counted ? +players : null,
  );
  const startWith = (names: readonly string[]): GameState =>
    startGame(kit, fillSeats(names, size, interactive ? COMPUTERS : words.sampleNames), invocation);

  if (!interactive || named.length > 0) return { start: startWith(named), people };
  // A wrong flag must end the command here, or it would be blamed on every name that is typed.
  const usual = startWith([words.player]);
  const question = words.yourName(words.player);
  const start = await prompt(screen, question, (name) => (name ? startWith([name]) : usual), usual);
  return { start, people };
}

/** The number of seats, given how many are `taken` and the `total`, if a flag sets one. */
function parseSize(kit: Kit, invocation: Invocation, taken: number, total: number | null): number {
  const { words } = invocation.screen;
  const { min, max, step } = kit.players;
  const typed = valueOf(invocation.flags, 'computers');
  const least = Math.max(min, taken > 1 ? taken : Math.min(USUAL_SIZE, max));
  let size = total ?? Math.ceil(least / step) * step;
  if (typed !== undefined) {
    if (total !== null) misuse(words.countedTwice);
    const bounds = { min: 0, max: max - Math.min(taken, max) };
    const computers =
      readInteger(typed, bounds) ??
      misuse(words.badValue('--computers', words.takes.integer(bounds), typed));
    size = taken + computers;
  }
  // A size between the steps is left to the game, which can say how to fill the table.
  return readInteger(String(size), { min, max }) ?? misuse(words.wrongSize(kit.players, size));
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
