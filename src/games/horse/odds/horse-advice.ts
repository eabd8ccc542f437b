import { checkTurn } from '../../../core/moves.js';
import { horse } from '../horse.js';
import { endRuleOf } from '../rounds.js';
import type { HorseMove, HorseState } from '../types.js';
import { checkSolvable, checkState, horseOdds } from './horse-odds.js';
import { bestOf, ranked, spotOf, weighMoves } from './weigh-moves.js';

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
 * `legalMoves`, but under `ties: 'no-horse'` the likeliest to void the round comes first. The list
 * is empty once the game is over.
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
  return ranked(weighMoves(state, spotOf(state).spot)).map(({ move, chance }) => ({
    move,
    chance,
  }));
}

/**
 * A {@link Bot} that plays for this round's horse, in any phase and at any table. While at most 8
 * players can still take the horse, no move has a better chance. With more, it goes by an estimate.
 *
 * @throws {@link RuleError} `game-over` if no move is left; `bad-state` for another game's state.
 * @group Odds
 */
export function horseBot(state: HorseState): HorseMove {
  checkState(state);
  if (state.rollsUsed > 0) return bestOf(weighMoves(state, spotOf(state).spot)).move;
  checkTurn(state, { type: 'roll' }, 'horse.direction', endRuleOf(state));
  return { type: 'roll' };
}
