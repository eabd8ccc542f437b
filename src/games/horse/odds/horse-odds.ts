import { checkGame } from '../../../core/check-game.js';
import { refuseTooLarge } from '../../../core/rule-error.js';
import { checkRuleNames } from '../hands/rule-names.js';
import { stillIn } from '../rounds.js';
import type { HorseState } from '../types.js';
import { followMove } from './best-play.js';
import { bestOf, spotOf, weighMoves } from './weigh-moves.js';
import { leadChances } from './roll-off.js';
import { MAX_CONTENDERS, rowOf, type Spot } from './solution.js';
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
}

/** Also refuses a round that is too large to solve. Everyone who is still in plays the first. */
export function checkSolvable(state: HorseState): void {
  checkState(state);
  const { length } = state.phase === 'roll-off' ? stillIn(state, 0) : state.contenders;
  if (length > MAX_CONTENDERS) refuseTooLarge('contenders', MAX_CONTENDERS);
}

function roundOdds(state: HorseState): number[] {
  const { phase, players, lastRound } = state;
  if (phase === 'over') return players.map((_, at) => Number(at === lastRound?.winner));
  if (phase === 'roll-off') return firstRoundOdds(state);

  const { spot, seats } = spotOf(state);
  const row = state.rollsUsed === 0 ? oddsBeforeRoll(state, spot) : oddsAfterRoll(state, spot);
  const horse = players.map(() => 0);
  // Rounding can carry a certainty a hair past 1.
  seats.forEach((seat, place) => (horse[seat] = Math.min(row[place], 1)));
  return horse;
}

function firstRoundOdds(state: HorseState): number[] {
  const leads = leadChances(state);
  const seats = stillIn(state, 0);
  const byPlace = newRoundOdds(state.rules, seats.length);
  const horse = state.players.map(() => 0);
  for (const leader of seats) {
    stillIn(state, leader).forEach(
      (seat, place) => (horse[seat] += leads[leader] * byPlace[place]),
    );
  }
  return horse;
}

function oddsBeforeRoll({ rules }: HorseState, { size, holders, limit, best }: Spot): Float64Array {
  const solution = solve(rules, size);
  return solution.tables[size].subarray(rowOf(solution, size, holders, limit, best));
}

function oddsAfterRoll(state: HorseState, spot: Spot): Float64Array {
  const weighing = weighMoves(state, spot);
  const { tree } = weighing;
  followMove(tree, spot.limit - state.rollsUsed, bestOf(weighing).node);
  const row = new Float64Array(spot.size + 1);
  sumOutcomes(tree, solve(state.rules, spot.size), spot, row);
  return row;
}
