import { refuseBounds, refuseChoice, refuseValue } from './bad-input.js';
import { isFields, isInteger, isList, MAX_COUNT, parseChoice } from './checks.js';
import type { GameMove, GameState } from './game.js';
import type { IllegalMove } from './refusal.js';
import { refuse } from './rule-error.js';
import type { Seat } from './seating.js';
import { excerpt, show } from './show.js';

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
  if (turn === null) refuseGameOver(endRule);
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

/** Refuses to go on with a game that has ended. */
export function refuseGameOver(rule?: string): never {
  refuse('game-over', {}, 'The game is over. Start a new one.', rule);
}

/**
 * Refuses a list that was given with a move, but that the game did not read. If `hold` were dropped
 * for not being `keep`, every die would be thrown.
 */
export function checkNoStrayList(given: unknown, move: GameMove): void {
  if (!isFields(given)) return;
  for (const key in given) {
    if (key === 'type' || key === 'faces') continue;
    const value: unknown = given[key];
    if (!isList(value) || value.length === 0 || Object.hasOwn(move, key)) continue;
    const field = excerpt(key);
    refuse(
      'bad-action',
      { reason: 'stray-list', field, found: show(value), known: Object.keys(move) },
      `A "${move.type}" has no "${field}". See legalMoves for the fields that a move can have.`,
    );
  }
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
  // States and events say `kept`, so this slip is refused even in a record that is replayed.
  if (move.kept !== undefined) {
    const found = show(move.kept);
    const message = 'A move has no "kept". Did you mean "keep"?';
    refuse('bad-action', { reason: 'unknown', nearest: 'keep', field: 'kept', found }, message);
  }
  return undefined;
}

/**
 * Checks and copies the `numbers` of a move: `min` to `max` whole numbers from 0. If there are none,
 * the list is empty. Which numbers may be named is for the game's `checkMove` to say.
 *
 * @throws {@link RuleError} `bad-action`, for anything else.
 * @group Your own game
 */
export function parseNumbers(move: unknown, min: number, max = min): number[] {
  if (!isFields(move)) refuseValue('bad-action', 'action', move, 'an object');
  const { numbers = [] } = move;
  if (!isList(numbers) || numbers.length < min || numbers.length > max) {
    refuseBounds('bad-action', 'length', 'numbers', numbers, min, max);
  }
  return Array.from(numbers, (number) =>
    isInteger(number, 0, MAX_COUNT)
      ? number + 0
      : refuseValue('bad-action', 'numbers', number, 'whole numbers from 0'),
  );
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
 * Refuses a move that the rules forbid.
 *
 * @param message - The cause and the mend, in English.
 * @param why - A `reason` for frontends to switch on, and the `facts` that the game's words need. By
 * default the reason is the rule's name, so `'pig.bank'` gives `'bank'`.
 * @throws {@link RuleError} `illegal-move`, always.
 * @group Your own game
 */
export function refuseMove(
  rule: string,
  seat: Seat,
  message: string,
  why: IllegalMove = { reason: ruleName(rule) },
): never {
  refuse('illegal-move', { ...why, seat }, message, rule);
}

/** `refuseMove` for one game, so that the compiler holds it to the reasons that its type lists. */
export type RefuseMove<Illegal extends IllegalMove> = (
  rule: string,
  seat: Seat,
  message: string,
  why: Illegal,
) => never;

/** A rule's id without its game: `'ties'` for `'horse.ties'`. */
export function ruleName(id: string): string {
  return id.slice(id.indexOf('.') + 1);
}
