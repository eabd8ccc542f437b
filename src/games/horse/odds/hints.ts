import type { Hint } from '../../../kits/parts.js';
import type { HorseMove, HorseState } from '../types.js';
import { horseGameOdds, isQuick, winChancesGiven } from './game-odds.js';
import { chanceOnTurn, checkState, oddsAfterMove } from './horse-odds.js';
import { MAX_CONTENDERS } from './solution.js';
import { levelled, ranked, spotOf, weighMoves } from './weigh-moves.js';

/**
 * The legal moves, by the chance of the game where that is exact, and else by that of this round's
 * horse. In a crowd they go by an estimate, and have no worth.
 */
export function advice(state: HorseState): Hint<HorseMove>[] {
  checkState(state);
  if (isQuick(state)) return byGame(state);
  if (state.rollsUsed === 0) return [forHorse({ type: 'roll' }, chanceOnTurn(state))];
  const { spot } = spotOf(state);
  return ranked(weighMoves(state, spot)).map(({ move, chance }) =>
    forHorse(move, spot.size <= MAX_CONTENDERS ? chance : null),
  );
}

function forHorse(move: HorseMove, value: number | null): Hint<HorseMove> {
  return { move, worth: value === null ? null : { measure: 'horse', value } };
}

/**
 * It also matters who takes the horse if the player does not, so the best move is not always that
 * of `horseBot`. Moves that are equal for the game stay in its order.
 */
function byGame(state: HorseState): Hint<HorseMove>[] {
  const seat = state.turn ?? 0;
  const choices = choicesOf(state);
  const chances = choices.map(({ win }) => win[seat]);
  return choices
    .map(({ move, win }) => ({
      move,
      worth: { measure: 'chance', value: levelled(win[seat], chances) },
      odds: { win, margin: 0 },
    }))
    .sort((a, b) => b.worth.value - a.worth.value);
}

/** Each move with every seat's chance of the game, if `horseBot` plays all later ones. */
function choicesOf(state: HorseState): { move: HorseMove; win: readonly number[] }[] {
  if (state.rollsUsed === 0) return [{ move: { type: 'roll' }, win: horseGameOdds(state).win }];
  const weighing = weighMoves(state, spotOf(state).spot);
  // The race may solve larger rounds, which uses the tree, so the weighing is read first.
  return ranked(weighing)
    .map(({ move, node }) => ({ move, takes: oddsAfterMove(state, weighing, node) }))
    .map(({ move, takes }) => ({ move, win: winChancesGiven(state, takes) }));
}
