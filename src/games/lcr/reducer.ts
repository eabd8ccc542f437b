import type { CheckedMove } from '../../core/define-game.js';
import { countOf, type Face } from '../../core/faces.js';
import { resultOf } from '../../core/game.js';
import { checkTurn } from '../../core/moves.js';
import { leftOf, rightOf, type Seat } from '../../core/seating.js';
import { deal, holders } from './options.js';
import type { LcrEvent, LcrMove, LcrState } from './types.js';

/** The face that sends a chip to the left. */
export const LEFT = 4;

/** The face that sends a chip to the centre. */
export const CENTRE = 5;

/** The face that sends a chip to the right. */
export const RIGHT = 6;

/** The face that is recorded for a dot, which moves no chip. */
export const DOT = 1;

/** The most dice in a throw. */
export const MAX_DICE = 3;

/** How many dice a player with some `chips` throws. */
export function diceFor(chips: number): number {
  return Math.min(chips, MAX_DICE);
}

/** Checks the options and deals the chips. */
export function start(options: unknown): LcrState {
  const { players, rules, chips } = deal(options);
  return {
    game: 'lcr',
    format: 1,
    players,
    rules,
    actionCount: 0,
    turn: firstWithChips(chips, rules.first),
    result: null,
    chips,
    centre: rules.startingCentre ?? 0,
    lastThrow: null,
  };
}

/** On your turn you throw for your chips. */
export function checkMove(state: LcrState, move: LcrMove): CheckedMove {
  const isPassedOver = move.seat !== undefined && state.chips[move.seat] === 0;
  const seat = checkTurn(state, move, isPassedOver ? 'lcr.no-chips' : 'lcr.throw', 'lcr.win');
  return { seat, dice: diceFor(state.chips[seat]), rule: 'lcr.throw' };
}

/** Moves a chip for each 4, 5 and 6. If only one player then has chips, that player has won. */
export function apply(
  state: LcrState,
  seat: Seat,
  _move: LcrMove,
  faces: readonly Face[],
  events?: LcrEvent[],
): LcrState {
  const { players, rules } = state;
  const left = leftOf(seat, players.length);
  const chips = state.chips.slice();
  let { centre } = state;

  function send(face: Face, to: Seat | 'centre'): void {
    const count = countOf(faces, face);
    chips[seat] -= count;
    if (to === 'centre') centre += count;
    else chips[to] += count;
    if (count) events?.push({ type: 'chips-moved', rule: 'lcr.faces', seat, to, count });
  }

  events?.push({ type: 'rolled', rule: 'lcr.throw', seat, faces, thrown: faces });
  send(LEFT, left);
  send(CENTRE, 'centre');
  send(RIGHT, rightOf(seat, players.length));

  const result = holders(chips) > 1 ? null : resultOf(chips.length, (other) => chips[other] > 0);
  if (result) events?.push({ type: 'game-over', rule: 'lcr.win', ...result });
  return {
    game: 'lcr',
    format: 1,
    players,
    rules,
    actionCount: state.actionCount + 1,
    turn: result ? null : firstWithChips(chips, left, events),
    result,
    chips,
    centre,
    lastThrow: { seat, faces },
  };
}

/** Goes left from `seat`, passing over those with no chips. */
function firstWithChips(chips: readonly number[], seat: Seat, events?: LcrEvent[]): Seat {
  if (chips[seat] !== 0) return seat;
  events?.push({ type: 'skipped', rule: 'lcr.no-chips', seat });
  return firstWithChips(chips, leftOf(seat, chips.length), events);
}
