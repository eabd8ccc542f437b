import { refusalFromRules, refusalOf } from './bad-input.js';
import { checkGame } from './check-game.js';
import { drawFaces, parseFaces, type Face } from './faces.js';
import type { Game, GameMove } from './game.js';
import { checkNoStrayList } from './moves.js';
import type { IllegalMove } from './refusal.js';
import type { Seat } from './seating.js';

/**
 * What a legal move calls for.
 *
 * @group Your own game
 */
export interface CheckedMove {
  /** Who makes the move. */
  readonly seat: Seat;
  /** How many dice it throws. */
  readonly dice: number;
  /** The rule to cite if the faces do not fit. */
  readonly rule: string;
}

/**
 * A move with the faces it threw. Only a move that throws no dice may leave them out.
 *
 * @group Your own game
 */
export type ActionOf<Move> = Move & { readonly faces?: readonly number[] | undefined };

/**
 * The rules of a game, each written once. {@link defineGame} derives the rest.
 *
 * @group Your own game
 */
export interface GameDefinition<Options, State, Move, Event> extends Pick<
  Game<Options, State, Move, ActionOf<Move>, Event>,
  'id' | 'start' | 'legalMoves' | 'parseMove' | 'parseState'
> {
  /** Says what a well-formed move calls for, or throws a {@link RuleError} if it is illegal. */
  checkMove(this: void, state: State, move: Move): CheckedMove;
  /** Gives the state after a legal move and its faces. It adds to `events` if there is a list. */
  apply(
    this: void,
    state: State,
    seat: Seat,
    move: Move,
    faces: readonly Face[],
    events: Event[] | undefined,
  ): State;
}

/**
 * Makes a {@link Game} whose `diceToRoll`, `act`, `reduce` and `step` share one set of rules, and
 * check an action in one order: its shape, its legality, then its faces. They refuse a state of
 * another game.
 *
 * @group Your own game
 */
export function defineGame<
  Options,
  State,
  Move extends GameMove,
  Event,
  Action extends ActionOf<Move> = ActionOf<Move>,
  Id extends string = string,
  Illegal extends IllegalMove = IllegalMove,
>(
  definition: GameDefinition<Options, State, Move, Event> & { readonly id: Id },
): Game<Options, State, Move, Action, Event, Illegal> & { readonly id: Id } {
  const { checkMove, apply, ...members } = definition;
  const { id, legalMoves } = definition;

  function guard(state: State): State {
    checkGame(id, state);
    return state;
  }

  function parseMove(value: unknown): Move {
    const move = members.parseMove(value);
    checkNoStrayList(value, move);
    return move;
  }

  function play(state: State, move: Move, faces: unknown, events?: Event[]): State {
    const { seat, dice, rule } = checkMove(state, move);
    const thrown = dice === 0 && faces === undefined ? [] : parseFaces(faces, dice, rule);
    return apply(state, seat, move, thrown, events);
  }

  const game: Game<Options, State, Move, Action, Event> = {
    ...members,
    parseMove,
    legalMoves: (state) => legalMoves(guard(state)),
    diceToRoll: (state, move) => checkMove(guard(state), parseMove(move)).dice,
    act(state, chosen, source) {
      guard(state);
      const move = parseMove(chosen);
      const { seat, dice, rule } = checkMove(state, move);
      const thrown = dice === 0 ? { seat } : { seat, faces: drawFaces(source, dice, rule) };
      // Once moves come in several shapes, a spread takes several times as long as this.
      const action: ActionOf<Move> = Object.assign({}, move, thrown);
      // A checked move with the faces it calls for is what the game means by an action.
      return action as Action;
    },
    // Two parameters only, so that it can be handed to `Array.prototype.reduce`.
    reduce: (state, action) => play(guard(state), parseMove(action), action.faces),
    step(state, action) {
      let move: Move;
      let faces: unknown;
      try {
        guard(state);
        move = parseMove(action);
        faces = action.faces;
      } catch (error) {
        return { ok: false, refusal: refusalOf(error, 'action') };
      }
      try {
        const events: Event[] = [];
        return { ok: true, state: play(state, move, faces, events), events };
      } catch (error) {
        return { ok: false, refusal: refusalFromRules(error) };
      }
    },
  };
  // Only the definition's own `checkMove` refuses a move as illegal, so the reasons are the game's.
  return Object.freeze(game) as Game<Options, State, Move, Action, Event, Illegal> & {
    readonly id: Id;
  };
}
