import type { DiceSource } from './faces.js';
import type { IllegalMove, Refusal, RefusalCode } from './refusal.js';
import { seatsFrom, type Seat } from './seating.js';

/**
 * How a game ended. Both lists ascend, and every seat is in one of them.
 *
 * @group Games
 */
export interface GameResult {
  /** The seats that won. */
  readonly winners: readonly Seat[];
  /** The seats that lost. */
  readonly losers: readonly Seat[];
}

/**
 * What the state of every game holds. A state is plain JSON.
 *
 * @group Games
 */
export interface GameState {
  /** The game's `id`. */
  readonly game: string;
  /** The version of the stored format. */
  readonly format: 1;
  /** A name for each seat. */
  readonly players: readonly string[];
  /** Every option but `players`, with defaults filled in. */
  readonly rules: object;
  /** The actions played so far. It lets a server spot a stale or repeated move. */
  readonly actionCount: number;
  /** The seat to play, or `null` once the game is over. */
  readonly turn: Seat | null;
  /** `null` until the game is over. */
  readonly result: GameResult | null;
}

/**
 * What every move holds.
 *
 * @group Games
 */
export interface GameMove<Type extends string = string> {
  /** The kind of move. */
  readonly type: Type;
  /** Who makes the move. If it is given, the move is refused unless that seat is on turn. */
  readonly seat?: Seat | undefined;
}

/**
 * What `step` gives: the next state and the events that led to it, or a refusal.
 *
 * @group Games
 */
export type StepResult<State, Event, Illegal extends IllegalMove = IllegalMove> =
  | { readonly ok: true; readonly state: State; readonly events: readonly Event[] }
  | { readonly ok: false; readonly refusal: Refusal<RefusalCode, Illegal> };

/**
 * The rules of a game, as pure functions. A move is what a player chooses; an action is that move
 * with the faces it threw. All but `step` refuse by throwing a {@link RuleError}.
 *
 * @group Games
 */
export interface Game<
  Options,
  State,
  Move,
  Action,
  Event,
  Illegal extends IllegalMove = IllegalMove,
> {
  /** The name under which the game's states and records are stored. */
  readonly id: string;
  /** Checks the options and sets the table. */
  start(this: void, options: Options): State;
  /** Every move that the player on turn may make. Empty once the game is over. */
  legalMoves(this: void, state: State): readonly Move[];
  /** How many dice a legal move throws. */
  diceToRoll(this: void, state: State, move: Move): number;
  /** Checks a move, then throws its dice and fills in its seat. A refused move draws no die. */
  act(this: void, state: State, move: Move, dice: DiceSource): Action;
  /** The state after an action. */
  reduce(this: void, state: State, action: Action): State;
  /** Like `reduce`, but it also tells what happened, and never throws, whatever the action is. */
  step(this: void, state: State, action: Action): StepResult<State, Event, Illegal>;
  /** Checks the shape of a move from outside, and copies its known fields. Faces are dropped. */
  parseMove(this: void, value: unknown): Move;
  /** Checks the shape and the invariants of a stored or received state, and gives a clean copy. */
  parseState(this: void, value: unknown): State;
}

/** The result of a game at a table of `size`, in which the seats that pass `wins` have won. */
export function resultOf(size: number, wins: (seat: Seat) => boolean): GameResult {
  return { winners: seatsFrom(0, size, wins), losers: seatsFrom(0, size, (seat) => !wins(seat)) };
}
