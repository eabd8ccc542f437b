import type { DiceProof, GameRecord, GameState, KitEvent } from 'pubdice';

/** What a client may send. A move or a ticket takes under 300 bytes. */
export const LIMITS = { bytes: 4096, messagesPerSecond: 100, connectionsPerPlayer: 3 };

/** The code with which a player's oldest connection is closed, when they open one too many. */
export const REPLACED = 4100;

/** What lets one player in to one table. Give it to that player alone. */
export interface Ticket {
  readonly table: string;
  readonly key: string;
}

/** What a player is sent on joining, and after every change. */
export interface Update {
  /** How many changes the table has had. A move quotes it as `seen`. */
  readonly version: number;
  /** The name of the player who gets the update. Seats change when someone leaves; names do not. */
  readonly you: string;
  /** A table is `closed` when too few are left to finish, or if Redis has lost some of it. */
  readonly phase: 'seeding' | 'playing' | 'over' | 'closed';
  readonly state: GameState;
  /** Those who ran out of time. They take no prize, even if a stand-in wins in their seat. */
  readonly absent: readonly string[];
  /** What binds the server to the dice of the game under way. */
  readonly commitment: string;
  /** By seat, the seed that the player gave, or `null`. */
  readonly seeds: readonly (string | null)[];
  /** What just happened, each event with its words in the player's language. */
  readonly events: readonly (KitEvent & { readonly text: string })[];
  /** How the game stands, in the player's language. */
  readonly status: string;
}

/** The outcome of a seed, a move or a check. `code` is the library's refusal code, or the recipe's own. */
export type Answer =
  { readonly ok: true } | { readonly ok: false; readonly code: string; readonly text: string };

/** A game whose secret is out. A table has one more for each time that it was carried on. */
export interface Revealed extends DiceProof {
  readonly record: GameRecord;
}
