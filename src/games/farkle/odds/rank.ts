import { checkGame } from '../../../core/check-game.js';
import type { Seat } from '../../../core/seating.js';
import { keepsOf } from '../keeps.js';
import { diceAfter, mayBank } from '../moves.js';
import { ALL_DICE, STEP } from '../options.js';
import type { FarkleMove, FarkleState } from '../types.js';
import type { Stakes, Turn } from './turn.js';

/** A legal move, the turn's points after its keep, and what it is worth. */
export interface Ranked {
  readonly move: FarkleMove;
  readonly points: number;
  readonly worth: number;
}

/** A weighed turn. Its steps are counted from `base` points. */
export interface Plan {
  readonly turn: Turn;
  readonly bank: Stakes['bank'];
  readonly base: number;
}

/** The seat on turn, or `null` if the game is over. It refuses all but a state of Farkle. */
export function seatOnTurn(state: FarkleState): Seat | null {
  checkGame('farkle', state);
  return state.turn;
}

/** Every legal move, best first. Of equals, a bank comes first, and then the most points. */
export function rankMoves(state: FarkleState, seat: Seat, { turn, bank, base }: Plan): Ranked[] {
  if (state.faces.length === 0) {
    return [{ move: { type: 'roll' }, points: 0, worth: turn.worthOfThrow(0, ALL_DICE) }];
  }
  const banks: Ranked[] = [];
  const rolls: Ranked[] = [];
  for (const choice of keepsOf(state.faces, state.rules)) {
    const { keep } = choice;
    const points = state.turnPoints + choice.points;
    const steps = (points - base) / STEP;
    if (mayBank(state, seat, choice)) {
      banks.push({ move: { type: 'bank', keep }, points, worth: bank(steps) });
    }
    const worth = turn.worthOfThrow(steps, diceAfter(state, choice.dice));
    rolls.push({ move: { type: 'roll', keep }, points, worth });
  }
  return [...banks, ...rolls].sort((a, b) => b.worth - a.worth);
}
