import { checkGame } from '../../../core/check-game.js';
import { legalMoves } from '../moves.js';
import { crossOff } from '../sheet.js';
import type { EverestMove, EverestState } from '../types.js';
import { expectedTurns } from './solve.js';

/**
 * A move of Everest, and what it leaves to do.
 *
 * @group Odds
 */
export interface EverestAdvice {
  /** A legal move. */
  readonly move: EverestMove;
  /** The throws that the player can expect still to need: after a cross, or from a roll on. */
  readonly turns: number;
}

/**
 * Every legal move of Everest, best first, by the throws that the player's sheet still needs under
 * best play. It is exact, and takes no account of the other sheets. It is empty once the game is
 * over. The first call for a new sheet takes a second or two, and later ones look it up.
 *
 * @throws {@link RuleError} `bad-state` for another game's state.
 * @group Odds
 */
export function everestAdvice(state: EverestState): readonly EverestAdvice[] {
  checkGame('everest', state);
  const { turn, sheets, rules } = state;
  if (turn === null) return [];
  return legalMoves(state)
    .map((move) => {
      const sheet = move.type === 'cross' ? crossOff(sheets[turn], move.numbers) : sheets[turn];
      return { move, turns: expectedTurns(sheet, rules.crossing) };
    })
    .sort((a, b) => a.turns - b.turns);
}
