import { refuseValue } from './bad-input.js';
import { isFields, isInteger, MAX_COUNT, oneOf } from './checks.js';
import type { GameMove, GameState } from './game.js';
import { refuse } from './rule-error.js';
import type { Seat } from './seating.js';

/**
 * Checks and copies the fields that every move has: its `type`, and its `seat` if it has one.
 *
 * @param types - The game's kinds of move.
 * @throws {@link RuleError} `bad-action`, for anything else.
 * @group Your own game
 */
export function parseGameMove<Type extends string>(
  value: unknown,
  types: readonly Type[],
): GameMove<Type> {
  if (!isFields(value)) refuseValue('bad-action', 'action', value, 'an object');
  const type = oneOf('type', value.type, types, 'bad-action');
  const { seat } = value;
  if (seat === undefined) return { type };
  if (!isInteger(seat, 0, MAX_COUNT))
    refuseValue('bad-action', 'seat', seat, 'a whole number from 0');
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return { type, seat: seat + 0 };
}

/**
 * Gives the seat on turn, having checked that the game is on and that the move is that seat's.
 *
 * @param turnRule - The rule to cite for a move out of turn.
 * @param endRule - The rule to cite for a move after the end.
 * @throws {@link RuleError} `game-over` or `out-of-turn`.
 * @group Your own game
 */
export function checkTurn(
  state: GameState,
  move: GameMove,
  turnRule: string,
  endRule: string,
): Seat {
  const { turn } = state;
  const { seat } = move;
  if (turn === null) refuse('game-over', {}, 'The game is over. Start a new one.', endRule);
  if (seat !== undefined && seat !== turn) {
    refuse(
      'out-of-turn',
      { seat, turn },
      `Seat ${seat} must wait: it is the turn of ${state.players[turn]}, seat ${turn}.`,
      turnRule,
    );
  }
  return turn;
}
