// A game in progress, who plays it, and all that has been typed into it. Nothing here touches the page.
import { recordOf, replay } from 'pubdice';
import type { BotLevel, GameRecord, GameState, Kit, KitEvent, KitOptions, Seat } from 'pubdice';
import { kitOf } from '../games.js';

/** How well a computer can play. */
export const LEVELS = ['easy', 'normal', 'hard'] as const;

/** A move with its faces. */
export type Action = ReturnType<Kit['game']['act']>;

/** An action that was played, and what it led to. */
export interface Step {
  readonly action: Action;
  readonly events: readonly KitEvent[];
}

/** The move that is being put together. */
export interface Entry {
  /** The real dice that have been typed. */
  readonly faces: readonly number[];
  /** The dice that are marked to keep. It is empty until one is tapped. */
  readonly keep: readonly boolean[];
  readonly numbers: readonly number[];
  /** Who moves, if that was chosen in a game where several may. */
  readonly seat: Seat | null;
}

/** An earlier throw as it is being corrected, and the die that the next key replaces. */
export interface Mending {
  readonly index: number;
  readonly faces: readonly number[];
  readonly at: number;
}

/** The table as it stands, and how it came to be so. */
export interface Match {
  readonly state: GameState;
  readonly steps: readonly Step[];
  /** For each seat, the level of the computer that plays it, or `false` for a person. */
  readonly computers: readonly (BotLevel | false)[];
  /** The actions that Undo or a mend has taken off the table, in order, for Redo. */
  readonly waiting: readonly Action[];
  readonly entry: Entry;
  readonly mending: Mending | null;
  /** By seat, a new name that is typed but not yet in use. */
  readonly names: Readonly<Record<string, string>>;
}

/** A match as JSON. `openStored` checks the fields that are not named here. */
export interface StoredMatch {
  readonly record: {
    readonly game: string;
    readonly options: { readonly players: readonly string[] };
    readonly actions: readonly object[];
  };
}

/** No move begun. */
export const NO_ENTRY: Entry = { faces: [], keep: [], numbers: [], seat: null };

/** A match that has yet to begin. */
export function matchOf(state: GameState, computers: Match['computers']): Match {
  return { state, steps: [], computers, waiting: [], entry: NO_ENTRY, mending: null, names: {} };
}

/** The record of some actions at a table. By default they are those that were played. */
export function recordOfMatch(
  { state, steps }: Match,
  actions = steps.map(({ action }) => action),
): GameRecord<KitOptions, Action> {
  return recordOf(kitOf(state.game).game, { players: state.players, ...state.rules }, actions);
}

/** A match for storing. Its record is all that `replay` needs to bring the table back. */
export function storedOf(match: Match): StoredMatch & Omit<Match, 'state' | 'steps'> {
  const { computers, waiting, entry, mending, names } = match;
  const record = recordOfMatch(match);
  const options = { ...record.options, players: match.state.players };
  return { record: { ...record, options }, computers, waiting, entry, mending, names };
}

/** The match with a record in place of its own, played as far as it is legal. */
export function replayed(match: Match, record: GameRecord): Match {
  const { state, steps } = replay(kitOf(record.game).game, record);
  return { ...match, state, steps };
}

/** Whether a match holds anything that could be missed: a throw, or a score that it picked up. */
export function hasBegun({ state, steps, waiting, entry }: Match): boolean {
  const { options } = kitOf(state.game);
  const resumed = Object.entries(state.rules).some(
    ([name, value]) =>
      options[name].resumes ?? (options[name].kind === 'per-seat' && Array.isArray(value)),
  );
  return resumed || steps.length + waiting.length + entry.faces.length > 0;
}

/** The seat that the next move is for, or `null` once the game is over. */
export function moverOf({ state, entry }: Match): Seat | null {
  return state.turn === null ? null : (entry.seat ?? state.turn);
}

/** The level of the computer that is to move, or `false` if none is. */
export function computerToPlay(match: Match): BotLevel | false {
  const seat = moverOf(match);
  return seat !== null && match.computers[seat];
}

/** Whether the game waits for a person. */
export function personToPlay(match: Match): boolean {
  return match.state.turn !== null && !computerToPlay(match);
}
