import { probablyMeant } from '../../core/nearest.js';
import { defaultName, nameKey } from '../../core/players.js';
import type { Seat } from '../../core/seating.js';
import { excerpt } from '../../core/show.js';
import type { Cursor } from './cursor.js';
import { refuseLine } from './faults.js';
import type { Grammar } from './grammar.js';
import { tidy } from './lines.js';
import { unquote } from './names.js';
import { Lexicon } from './words.js';

/** Finds the players by the names that a text calls them. */
export class Roster {
  readonly players: readonly string[];
  private readonly exact = new Map<string, Seat>();
  /** `null` stands for a spelling that fits two players. */
  private readonly loose = new Lexicon<Seat | null>();

  constructor(players: readonly string[], { unnamed }: Grammar) {
    this.players = players;
    players.forEach((name, seat) => {
      if (name === defaultName(seat)) for (const other of unnamed(seat + 1)) this.call(other, seat);
    });
    players.forEach((name, seat) => {
      this.call(name, seat);
    });
  }

  /** The seat of the player with just this name, bare or quoted, in any case. */
  findExactly(written: string): Seat | undefined {
    return this.exact.get(nameKey(unquote(written) ?? tidy(written)));
  }

  /** Like `findExactly`, but it also passes over spaces, hyphens, apostrophes and a full stop. */
  find(written: string): Seat | undefined {
    return this.findExactly(written) ?? this.loose.get(written.replace(/\.$/, '')) ?? undefined;
  }

  /** Takes a player's name. */
  take(cursor: Cursor): Seat | undefined {
    return cursor.attempt(() => cursor.take(this.loose) ?? undefined);
  }

  /** The name that may have been meant, if any is near. */
  nearest(written: string, least = 0.4): string | undefined {
    return probablyMeant(excerpt(written), this.players, least);
  }

  /** Like `find`, but it refuses the line if there is no such player. */
  parseSeat(line: number, written: string): Seat {
    return (
      this.find(written) ??
      refuseLine(line, 'unknown-player', { text: written, hint: this.nearest(written) })
    );
  }

  private call(name: string, seat: Seat): void {
    this.exact.set(nameKey(name), seat);
    const known = this.loose.get(name);
    this.loose.add([name], known === undefined || known === seat ? seat : null);
  }
}
