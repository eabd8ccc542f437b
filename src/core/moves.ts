import { refuseBounds, refuseChoice, refuseValue } from './bad-input.js';
import { isFields, isInteger, isList, MAX_COUNT, parseChoice } from './checks.js';
import type { GameMove, GameState } from './game.js';
import { refuse } from './rule-error.js';
import type { Seat } from './seating.js';
import { show } from './show.js';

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
  const type = parseChoice('type', value.type, types, 'bad-action');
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

/**
 * Checks and copies the `keep` of a move: a boolean for each die. It gives `undefined` if there is
 * none, or if it is empty, as some databases make a missing list.
 *
 * @param min - The fewest dice that can lie on the table.
 * @param max - The most.
 * @throws {@link RuleError} `bad-action`, also for a move that says `kept` in place of `keep`.
 * @group Your own game
 */
export function parseKeep(move: unknown, min: number, max = min): boolean[] | undefined {
  if (!isFields(move)) refuseValue('bad-action', 'action', move, 'an object');
  const { keep } = move;
  if (keep !== undefined && !(isList(keep) && keep.length === 0)) {
    return parseMarks('keep', keep, min, max);
  }
  // States and events say `kept`. Dropping it as an unknown field would throw all the dice.
  if (move.kept !== undefined) {
    const found = show(move.kept);
    const message = 'A move has no "kept". Did you mean "keep"?';
    refuse('bad-action', { reason: 'unknown', nearest: 'keep', field: 'kept', found }, message);
  }
  return undefined;
}

/** Checks and copies a list of `min` to `max` booleans. */
export function parseMarks(field: string, value: unknown, min: number, max = min): boolean[] {
  if (!isList(value) || value.length < min || value.length > max) {
    refuseBounds('bad-action', 'length', field, value, min, max);
  }
  const marks = new Array<boolean>(value.length);
  for (let die = 0; die < marks.length; die++) {
    const mark = value[die];
    marks[die] =
      typeof mark === 'boolean' ? mark : refuseChoice('bad-action', field, mark, [true, false]);
  }
  return marks;
}

/**
 * Refuses a move that the rules forbid. The referee words it by its `rule`.
 *
 * @param message - The cause and the mend, in English.
 * @param facts - The numbers that a game's words need to tell the cause in any language.
 * @throws {@link RuleError} `illegal-move`, always.
 * @group Your own game
 */
export function refuseMove(
  rule: string,
  seat: Seat,
  message: string,
  facts?: Readonly<Record<string, number>>,
): never {
  refuse('illegal-move', { reason: 'other', seat, ...(facts && { facts }) }, message, rule);
}
