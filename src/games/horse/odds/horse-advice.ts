import { horse } from '../horse.js';
import type { HorseMove, HorseState } from '../types.js';
import { beats } from './best-play.js';
import { checkGame } from '../../../core/check-game.js';
import { checkSolvable, horseOdds } from './horse-odds.js';
import { bestOf, spotOf, weighMoves } from './position.js';

/**
 * A legal move, and what it is worth.
 *
 * @group Odds
 */
export interface HorseAdvice {
  /** The move, as `legalMoves` lists it. */
  readonly move: HorseMove;
  /** Its player's chance of this round's horse, with best play from then on. */
  readonly chance: number;
}

/**
 * Every legal move of the player on turn, best first. Moves with equal chances keep the order of
 * `legalMoves`. The list is empty once the game is over.
 *
 * @throws {@link RuleError} `too-large` past 8 contenders; `bad-state` for another game's state.
 * @group Odds
 */
export function horseAdvice(state: HorseState): readonly HorseAdvice[] {
  checkSolvable(state);
  if (state.turn === null) return [];
  if (state.rollsUsed === 0) {
    return [{ move: horse.legalMoves(state)[0], chance: horseOdds(state).horse[state.turn] }];
  }
  const { options } = weighMoves(state, spotOf(state).spot);
  // Chances that differ only by rounding are made equal, so that the sort leaves them in order.
  const levelled = (own: number): number =>
    options.find(({ chance }) => !beats(chance, own) && !beats(own, chance))?.chance ?? own;
  return options
    .map(({ move, chance }) => ({ move, chance: Math.min(levelled(chance), 1) }))
    .sort((a, b) => b.chance - a.chance);
}

/**
 * A {@link Bot} that plays for this round's horse, in any phase and at any table. While at most 8
 * players can still take the horse, no move has a better chance. With more, it goes by an estimate.
 *
 * @throws {@link RuleError} `game-over` if no move is left; `bad-state` for another game's state.
 * @group Odds
 */
export function horseBot(state: HorseState): HorseMove {
  checkGame('horse', state);
  if (state.rollsUsed > 0) return bestOf(weighMoves(state, spotOf(state).spot).options).move;
  // There is nothing to choose. This refuses the roll if the game is over.
  horse.diceToRoll(state, { type: 'roll' });
  return { type: 'roll' };
}
