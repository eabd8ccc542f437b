import { refuseTooLarge } from '../../../core/rule-error.js';
import { stillIn } from '../rounds.js';
import type { HorseState } from '../types.js';
import { followMove } from './best-play.js';
import { checkGame } from '../../../core/check-game.js';
import { followInPlace, placesMatter } from './in-place.js';
import { layoutOf } from './layout.js';
import { bestOf, spotOf, weighMoves } from './position.js';
import { leadChances } from './roll-off.js';
import { MAX_CONTENDERS, rowOf, type Spot } from './solution.js';
import { newRoundOdds, solve } from './solve.js';
import { sumOutcomes } from './turn.js';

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
  const { phase, players, lastRound } = state;
  if (phase === 'over') return { horse: players.map((_, at) => Number(at === lastRound?.winner)) };
  if (phase === 'roll-off') return { horse: firstRoundOdds(state) };

  const { spot, seats } = spotOf(state);
  const row = state.rollsUsed === 0 ? oddsBeforeRoll(state, spot) : oddsAfterRoll(state, spot);
  const horse = players.map(() => 0);
  // Rounding can carry a certainty a hair past 1.
  seats.forEach((seat, place) => (horse[seat] = Math.min(row[place], 1)));
  return { horse };
}

/** Whether the round is small enough to solve. After a roll-off, all who are in will play. */
export function isSolvable(state: HorseState): boolean {
  const { length } = state.phase === 'roll-off' ? stillIn(state, 0) : state.contenders;
  return length <= MAX_CONTENDERS;
}

/** Refuses all but a state of Horse whose round can be solved. */
export function checkSolvable(state: HorseState): void {
  checkGame('horse', state);
  if (!isSolvable(state)) refuseTooLarge('contenders', MAX_CONTENDERS);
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
  const { tree, options } = weighMoves(state, spot);
  const { move, node } = bestOf(options);
  const left = spot.limit - state.rollsUsed;
  if (move.type === 'roll' && placesMatter(state.rules, spot)) {
    followInPlace(tree, left, layoutOf(state.faces, move.keep));
  } else {
    followMove(tree, left, node);
  }
  const row = new Float64Array(spot.size + 1);
  sumOutcomes(tree, solve(state.rules, spot.size), spot, row);
  return row;
}
