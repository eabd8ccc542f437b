import type { CheckedMove } from '../../core/define-game.js';
import { countOf, type Face } from '../../core/faces.js';
import { resultOf } from '../../core/game.js';
import { checkTurn } from '../../core/moves.js';
import { leftOf, type Seat } from '../../core/seating.js';
import { deal } from './options.js';
import type { MafiaEvent, MafiaMove, MafiaState } from './types.js';

/** The face that leaves the game. */
export const OUT = 1;

/** The face that goes to the left. */
export const PASS = 6;

/** Checks the options and deals the dice. */
export function start(options: unknown): MafiaState {
  const { players, rules, dice } = deal(options);
  return {
    game: 'mafia',
    format: 1,
    players,
    rules,
    actionCount: 0,
    turn: rules.first,
    result: null,
    dice,
    out: rules.startingOut ?? 0,
    lastThrow: null,
  };
}

/** On your turn you throw all your dice. */
export function checkMove(state: MafiaState, move: MafiaMove): CheckedMove {
  const seat = checkTurn(state, move, 'mafia.throw', 'mafia.win');
  return { seat, dice: state.dice[seat], rule: 'mafia.throw' };
}

/** Takes out the 1s and passes the 6s. A thrower with no dice left has won. */
export function apply(
  state: MafiaState,
  seat: Seat,
  _move: MafiaMove,
  faces: readonly Face[],
  events?: MafiaEvent[],
): MafiaState {
  const { players, rules } = state;
  const left = leftOf(seat, players.length);
  const ones = countOf(faces, OUT);
  const sixes = countOf(faces, PASS);

  const dice = state.dice.slice();
  dice[seat] -= ones + sixes;
  dice[left] += sixes;
  const result = dice[seat] === 0 ? resultOf(players.length, (other) => other === seat) : null;

  if (events) {
    events.push({ type: 'rolled', rule: 'mafia.throw', seat, faces, thrown: faces });
    if (ones) events.push({ type: 'dice-moved', rule: 'mafia.ones', seat, to: 'out', count: ones });
    if (sixes)
      events.push({ type: 'dice-moved', rule: 'mafia.sixes', seat, to: left, count: sixes });
    if (result) events.push({ type: 'game-over', rule: 'mafia.win', ...result });
  }

  return {
    game: 'mafia',
    format: 1,
    players,
    rules,
    actionCount: state.actionCount + 1,
    turn: result ? null : left,
    result,
    dice,
    out: state.out + ones,
    lastThrow: { seat, faces },
  };
}
