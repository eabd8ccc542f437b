import { checkGame } from '../../../core/check-game.js';
import { refuseTooLarge } from '../../../core/rule-error.js';
import type { Seat } from '../../../core/seating.js';
import { checkRuleNames } from '../hands/rule-names.js';
import { checkParsed } from '../moves.js';
import { stillIn } from '../rounds.js';
import type { HorseState } from '../types.js';
import { followMove } from './best-play.js';
import { bestOf, spotOf, weighMoves, type Weighing } from './weigh-moves.js';
import { afterRollOff } from './roll-off.js';
import { MAX_CONTENDERS, rowOf } from './solution.js';
import { newRoundOdds, solve } from './solve.js';
import { sumOutcomes } from './stakes.js';

/**
 * Who is likely to take the horse.
 *
 * @group Odds
 */
export interface HorseOdds {
  /** By seat, the chance of this round's horse. Under `ties: 'no-horse'` the sum can be below 1. */
  readonly horse: readonly number[];
}

/**
 * Each seat's chance of this round's horse, if everyone plays for it as well as can be. In the
 * roll-off that is the first round's horse. Once the game is over, whoever took the last has 1.
 *
 * @throws {@link RuleError} `too-large` past 8 contenders; `bad-state` for another game's state.
 * @group Odds
 */
export function horseOdds(state: HorseState): HorseOdds {
  checkSolvable(state);
  return { horse: roundOdds(state) };
}

/** The chance of the horse for the player on turn, or `null` if too many can still take it. */
export function chanceOnTurn(state: HorseState): number | null {
  const size = state.phase === 'roll-off' ? stillIn(state, 0).length : spotOf(state).spot.size;
  return state.turn === null || size > MAX_CONTENDERS ? null : roundOdds(state)[state.turn];
}

/** Refuses all but a state of Horse, and one whose rules were edited into a misspelling. */
export function checkState(state: HorseState): void {
  checkGame('horse', state);
  checkRuleNames(state.rules);
  checkParsed(state);
}

/** Also refuses a round that is too large to solve. Everyone who is still in plays the first. */
export function checkSolvable(state: HorseState): void {
  checkState(state);
  const { length } = state.phase === 'roll-off' ? stillIn(state, 0) : state.contenders;
  if (length > MAX_CONTENDERS) refuseTooLarge('contenders', MAX_CONTENDERS);
}

/** By seat, the chance of the horse once a weighed move is chosen, with best play from then on. */
export function oddsAfterMove(state: HorseState, { tree }: Weighing, node: number): number[] {
  const { spot, seats } = spotOf(state);
  followMove(tree, spot.limit - state.rollsUsed, node);
  const row = new Float64Array(spot.size + 1);
  sumOutcomes(tree, solve(state.rules, spot.size), spot, row);
  return bySeat(state, seats, row);
}

function roundOdds(state: HorseState): number[] {
  const { phase, players, lastRound, rules } = state;
  if (phase === 'over') return players.map((_, at) => Number(at === lastRound?.winner));
  if (phase === 'roll-off') {
    const byPlace = newRoundOdds(rules, stillIn(state, 0).length);
    return afterRollOff(state, (leader) => bySeat(state, stillIn(state, leader), byPlace));
  }
  const { spot, seats } = spotOf(state);
  if (state.rollsUsed > 0) {
    const weighing = weighMoves(state, spot);
    return oddsAfterMove(state, weighing, bestOf(weighing).node);
  }
  const { size, holders, limit, best } = spot;
  const solution = solve(rules, size);
  const row = solution.tables[size].subarray(rowOf(solution, size, holders, limit, best));
  return bySeat(state, seats, row);
}

/** Gives each of the `seats` its chance, and the others none. */
function bySeat(state: HorseState, seats: readonly Seat[], chances: ArrayLike<number>): number[] {
  const horse = state.players.map(() => 0);
  // Rounding can carry a certainty a hair past 1.
  seats.forEach((seat, place) => (horse[seat] = Math.min(chances[place], 1)));
  return horse;
}
