import type { ActionOf } from '../core/define-game.js';
import type { DiceSource, Face } from '../core/faces.js';
import type { GameMove, GameState } from '../core/game.js';
import type { Refusal } from '../core/refusal.js';
import type { Seat } from '../core/seating.js';
import type { BotLevel, KitBot, KitEvent, KitMove, KitOptions, View } from '../kits/parts.js';
import type { GameRecord } from '../records/record.js';

/**
 * Where the faces come from: one source for all, or one for each seat. With `'real'`, people type
 * what they threw, and computers use {@link cryptoDice}.
 *
 * @group The table
 */
export type TableDice = DiceSource | 'real' | readonly (DiceSource | 'real')[];

/**
 * Who plays at a table, and with what dice.
 *
 * @group The table
 */
export interface TableSettings<State = GameState, Move = KitMove> {
  /** The dice. The default is {@link cryptoDice}. */
  readonly dice?: TableDice | undefined;
  /** By seat, the computer that plays it, or `null` for a person. So are seats past the list's end. */
  readonly bots?: readonly (BotLevel | KitBot<State, Move> | null)[] | undefined;
}

/**
 * A value that changes, as React's `useSyncExternalStore` and Svelte's stores want it.
 *
 * @group The table
 */
export interface Store<Value> {
  /** The value now. It is the same object until something changes. */
  get(this: void): Value;
  /** Calls `listener` at once and after each change, until the function that it returns is called. */
  subscribe(this: void, listener: (value: Value) => void): () => void;
}

/**
 * Stands in the log where players left or joined. Tell it from an action by `'names' in action`.
 *
 * @group The table
 */
export interface SeatChange {
  /** Whether they left or joined. */
  readonly type: 'leave' | 'join';
  /** Who did. */
  readonly names: readonly string[];
}

/**
 * Something that was played, and what it led to.
 *
 * @group The table
 */
export interface LogEntry<State = GameState, Action = ActionOf<KitMove>, Event = KitEvent> {
  /** What was played. An action always has its `seat`. */
  readonly action: Action | SeatChange;
  /** What happened. */
  readonly events: readonly Event[];
  /** The state afterwards. Seats move up when a player leaves, so take names from this one. */
  readonly state: State;
}

/**
 * A die in play.
 *
 * @group The table
 */
export interface TableDie {
  /** What it shows. */
  readonly face: Face;
  /** Whether it is marked to keep. */
  readonly marked: boolean;
  /** Whether a tap leaves it as it is, since the player has no say in it. */
  readonly locked: boolean;
}

/**
 * The move that is being put together, beside the dice that are marked.
 *
 * @group The table
 */
export interface Draft {
  /** The real dice that the person to move has typed. */
  readonly faces: readonly Face[];
  /** The numbers that are chosen. */
  readonly numbers: readonly number[];
  /** What the marked dice score, or `null` if one does not, or the game counts no points. */
  readonly points: number | null;
}

/**
 * A move to offer, with the dice as they are marked.
 *
 * @group The table
 */
export interface MoveButton<Move = KitMove, Event = KitEvent> {
  /** What to hand to `play`. */
  readonly move: Move;
  /** Why it cannot be made with these dice marked, or `null` if it can. */
  readonly refusal: Refusal | null;
  /** How many dice it throws. */
  readonly dice: number;
  /** What it would lead to, if it throws none. */
  readonly events: readonly Event[];
}

/**
 * All that a frontend draws.
 *
 * @group The table
 */
export interface Snapshot<
  State = GameState,
  Move = KitMove,
  Action = ActionOf<Move>,
  Event = KitEvent,
> {
  /** The game as it stands. */
  readonly state: State;
  /** The kit's view of it. */
  readonly view: View;
  /** All that was played, oldest first. */
  readonly log: readonly LogEntry<State, Action, Event>[];
  /** What `undo` or a mend has taken off the table, next first. Its seats are those of `state`. */
  readonly waiting: readonly (Action | SeatChange)[];
  /** What the latest change dropped: moves with no dice that no longer fit, and what it replaced. */
  readonly dropped: readonly Action[];
  /** The seat of the person to move, or `null` if none is. */
  readonly person: Seat | null;
  /** The seat of the computer to move, or `null` if none is. */
  readonly computer: Seat | null;
  /** By seat, the computer's level, `'own'` for a function, or `null` for a person. */
  readonly bots: readonly (BotLevel | 'own' | null)[];
  /** By seat, whether its dice are real. */
  readonly real: readonly boolean[];
  /** The view's dice, with their marks. */
  readonly dice: readonly TableDie[];
  /** The rest of the move that is being put together. */
  readonly draft: Draft;
  /** One for each type of move that the person may make, and for each choice of its numbers. */
  readonly buttons: readonly MoveButton<Move, Event>[];
  /** Whether `undo` would do anything. */
  readonly canUndo: boolean;
  /** Whether `redo` would. If not, the first that waits does not fit, and can be skipped. */
  readonly canRedo: boolean;
}

/**
 * What a mend would change, or why it would be refused.
 *
 * @group The table
 */
export type MendPreview<State = GameState, Action = ActionOf<KitMove>, Event = KitEvent> =
  | { readonly ok: false; readonly refusal: Refusal }
  | {
      readonly ok: true;
      /** The game as it would stand. */
      readonly state: State;
      /** The moves with no dice that would be dropped. */
      readonly dropped: readonly Action[];
      /** All that would wait. */
      readonly waiting: readonly (Action | SeatChange)[];
      /** What would no longer have happened, each with a state to word it by. */
      readonly removed: readonly { readonly event: Event; readonly state: State }[];
      /** What would have happened in its place. */
      readonly added: readonly { readonly event: Event; readonly state: State }[];
    };

/**
 * A table as JSON. Store it as it is, and look only at these fields.
 *
 * @group The table
 */
export interface SavedTable {
  /** The game's `id`. */
  readonly game: string;
  /** The version of the stored format. */
  readonly format: 1;
  /** Everyone who has sat at the table, in the order in which they came. */
  readonly players: readonly { readonly name: string }[];
}

/**
 * A move with fields of its own, such as Bunco's result. Only a table of any game takes one unchecked.
 *
 * @group The table
 */
export type AnyMove<Move extends GameMove> = string extends Move['type']
  ? KitMove & Readonly<Record<string, unknown>>
  : never;

/**
 * A game under way, with all that a frontend needs between the reducer and the screen. What cannot
 * be done is returned as a refusal, and changes nothing.
 *
 * @group The table
 */
export interface Table<
  Options = KitOptions,
  State = GameState,
  Move extends GameMove = KitMove,
  Action = ActionOf<Move>,
  Event = KitEvent,
> extends Store<Snapshot<State, Move, Action, Event>> {
  /**
   * Makes a person's move. A type alone, such as `'roll'`, takes the marked dice and chosen numbers.
   *
   * @param faces - What real dice showed. The default is what has been typed.
   */
  play(
    this: void,
    move: Move | AnyMove<Move> | Move['type'],
    faces?: readonly number[],
  ): Refusal | null;
  /** Makes one move for the computer, if one is to move: its own choice, or else `move`. */
  playBot(this: void, move?: Move | AnyMove<Move>): Refusal | null;
  /** Marks one of the `dice` to keep, or takes its mark off. */
  toggle(this: void, die: number): void;
  /** Marks the dice and numbers of a move, such as a hint's. A `seat` picks its group to move. */
  select(this: void, move: Partial<KitMove>): Refusal | null;
  /** Sets the real dice that the person to move has typed so far. They stay with that person. */
  enter(this: void, faces: readonly number[]): Refusal | null;
  /** Takes back the latest move by a person or change of seats, and the computers' replies. */
  undo(this: void): void;
  /** Plays again, with the same faces, what one `undo` took back, or all that a mend left waiting. */
  redo(this: void): void;
  /** Throws away the first that waits. */
  skip(this: void): void;
  /** Changes an action of the log, or with `null` removes it. What still fits is played after it. */
  mend(this: void, index: number, action: Action | AnyMove<Move> | null): Refusal | null;
  /** What `mend` would change. */
  previewMend(
    this: void,
    index: number,
    action: Action | AnyMove<Move> | null,
  ): MendPreview<State, Action, Event>;
  /** Lets players go. The turn or round under way is played again, unless their seats stay. */
  leave(this: void, seats: readonly Seat[]): Refusal | null;
  /** Gives a person the last seat, with what a player starts with. Play goes on as after `leave`. */
  join(this: void, name: string): Refusal | null;
  /** Gives a player another name, in the log too. */
  rename(this: void, seat: Seat, name: string): Refusal | null;
  /** Hands a seat to a computer, or with `null` to a person. */
  setBot(this: void, seat: Seat, bot: BotLevel | KitBot<State, Move> | null): Refusal | null;
  /** Changes the dice for the throws to come. */
  setDice(this: void, dice: TableDice): Refusal | null;
  /**
   * Keeps the answer to slow work, such as odds from a worker, for the state on the table. It is
   * `undefined` until that state's answer has come. Work is done only while the store has a
   * listener, and for one state at a time.
   */
  analyse<Answer>(
    this: void,
    work: (state: State) => Answer | Promise<Answer>,
  ): Store<Answer | undefined>;
  /** The record of the game, from where the seats last changed. */
  record(this: void): GameRecord<Options, Action>;
  /** The whole table, for {@link openTable}. */
  save(this: void): SavedTable;
}
