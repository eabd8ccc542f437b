import { likeness, nearest } from '../../core/nearest.js';
import { defaultName, nameKey } from '../../core/players.js';
import type { Seat } from '../../core/seating.js';
import { excerpt } from '../../core/show.js';
import { LANGUAGES } from '../wording.js';
import { refuseLine } from './faults.js';
import { itemsOf, tidy, type Line } from './lines.js';
import { grammar, keyOf, squash } from './vocabulary.js';

/** Finds the players by the names that a text calls them. */
export class Roster {
  readonly players: readonly string[];
  private readonly seats = new Map<string, Seat>();

  constructor(players: readonly string[]) {
    this.players = players;
    players.forEach((name, seat) => {
      if (name !== defaultName(seat)) return;
      for (const { player } of Object.values(LANGUAGES)) {
        this.seats.set(nameKey(player(seat + 1)), seat);
      }
    });
    players.forEach((name, seat) => this.seats.set(nameKey(name), seat));
  }

  /** The seat of the player with this name, bare or quoted. */
  find(written: string): Seat | undefined {
    return this.seats.get(nameKey(unquote(written) ?? tidy(written)));
  }

  /** Like `find`, but refuses the line if there is no such player. */
  seatOf(line: Line, written: string): Seat {
    const seat = this.find(written);
    if (seat !== undefined) return seat;
    const word = excerpt(written).toLowerCase();
    const meant = nearest(word, this.players);
    const isNear = likeness(word, meant.toLowerCase()) > 0.4;
    refuseLine(line.number, 'unknown-player', written, isNear ? meant : '');
  }
}

/** The value of a Players line: a count, or names. */
export function readPlayers({ number, value }: Line): number | string[] {
  if (/^\d+$/.test(value)) return Number(value);
  return itemsOf(value).map(
    (item) =>
      unquote(item) ??
      (needsQuotes(tidy(item)) ? refuseLine(number, 'bad-name', item) : tidy(item)),
  );
}

/** A name as notation writes it. */
export function writeName(name: string): string {
  return needsQuotes(name) ? JSON.stringify(name) : name;
}

/** Whether a bare name would be read as something else, or lose some of its characters. */
function needsQuotes(name: string): boolean {
  return (
    /[,;:#"]/.test(name) ||
    // Phones curl the quotes in "Ola, jr", which would then be two players.
    /^[“«][^”»]*$/.test(name) ||
    name !== tidy(name) ||
    !Number.isNaN(Number(name)) ||
    keyOf(name) !== undefined ||
    grammar().round.test(squash(name))
  );
}

function unquote(written: string): string | undefined {
  try {
    // Whatever JSON starts with a quote is a string.
    return written.startsWith('"') ? (JSON.parse(written) as string) : undefined;
  } catch {
    return undefined;
  }
}
