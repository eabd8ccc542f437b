import { checkGame } from '../../../core/check-game.js';
import type { Seat } from '../../../core/seating.js';
import { keepsOf } from '../keeps.js';
import { diceAfter, diceLeftBy, mayBank, piggybackOffer } from '../moves.js';
import { STEP } from '../options.js';
import type { FarkleMove, FarkleState } from '../types.js';
import type { Stakes, Turn } from './turn.js';

/** A legal move, the turn's points after its keep, and what it is worth. */
export interface Ranked {
  readonly move: FarkleMove;
  readonly points: number;
  readonly worth: number;
}

/** Best play for the rest of a turn. Its steps of 50 are counted from `base` points. */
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

/**
 * Every legal move, best first. Of equals, a bank comes first, and then the most points.
 *
 * @param planFrom - Gives a plan for the rest of a turn that has some points.
 */
export function rankMoves(
  state: FarkleState,
  seat: Seat,
  planFrom: (points: number) => Plan,
): Ranked[] {
  const rank = state.faces.length === 0 ? rankOpenings : rankKeeps;
  return rank(state, seat, planFrom).sort((a, b) => b.worth - a.worth);
}

function rankOpenings(
  state: FarkleState,
  seat: Seat,
  planFrom: (points: number) => Plan,
): Ranked[] {
  function ranked(type: FarkleMove['type'], points: number, dice: number): Ranked {
    const { turn, base } = planFrom(points);
    return { move: { type }, points, worth: turn.worthOfThrow((points - base) / STEP, dice) };
  }
  const roll = ranked('roll', 0, state.rules.dice);
  const offer = piggybackOffer(state, seat);
  return offer ? [roll, ranked('piggyback', offer.points, diceLeftBy(offer))] : [roll];
}

function rankKeeps(state: FarkleState, seat: Seat, planFrom: (points: number) => Plan): Ranked[] {
  const { turn, bank, base } = planFrom(state.turnPoints);
  const banks: Ranked[] = [];
  const rolls: Ranked[] = [];
  for (const choice of keepsOf(state.faces, state.rules)) {
    const { keep } = choice;
    const points = state.turnPoints + choice.points;
    const steps = (points - base) / STEP;
    const dice = diceAfter(state, choice.dice);
    if (mayBank(state, seat, choice)) {
      banks.push({ move: { type: 'bank', keep }, points, worth: bank(steps, dice) });
    }
    rolls.push({ move: { type: 'roll', keep }, points, worth: turn.worthOfThrow(steps, dice) });
  }
  return [...banks, ...rolls];
}
