import type { Seat } from '../../../core/seating.js';
import { certainOdds } from '../../../kits/odds.js';
import { starterOf } from '../ending.js';
import { STEP } from '../options.js';
import type { FarkleMove, FarkleState } from '../types.js';
import {
  twoPlayerGameOf,
  indexOf,
  positionCount,
  stakesAt,
  type TwoPlayerGame,
} from './two-players.js';
import { rankFinalTurn } from './last-turn.js';
import { rankMoves, seatOnTurn, type Plan } from './rank.js';
import {
  CERTAIN,
  checkSolvable,
  obstacleIn,
  parseSolution,
  refuseDamage,
  type FarkleSolution,
} from './solution.js';
import { Turn } from './turn.js';

/** A stored chance is checked by weighing its turn again. A larger gap than this means damage. */
const TOLERANCE = 1e-5;

/**
 * The odds of a game for two in which both play to win.
 *
 * @group Farkle
 */
export interface FarkleOdds {
  /** By seat, the chance to win. */
  readonly win: readonly number[];
  /** Every legal move, with the chance that it gives the player on turn. The best is first. */
  readonly moves: readonly { readonly move: FarkleMove; readonly chance: number }[];
}

/**
 * The exact odds of a game for two, to six decimals, given what {@link solveFarkle} found.
 *
 * @throws {@link RuleError} `unsupported` for a third player, a score below 0, or rules that cannot
 * be solved; `bad-options` for a solution that is damaged or is for other rules.
 * @group Farkle
 */
export function farkleOdds(state: FarkleState, solution: FarkleSolution): FarkleOdds {
  return oddsBy(state, solution);
}

/** {@link farkleOdds}, for a kit, which is handed a solution of any type. */
export function oddsBy(state: FarkleState, solution: unknown): FarkleOdds {
  const seat = seatOnTurn(state);
  checkSolvable(obstacleIn(state));
  const game = twoPlayerGameOf(state.rules);
  const chances = parseSolution(solution, state.rules, positionCount(game));
  if (seat === null) return { win: certainOdds(state).win, moves: [] };

  const ranked =
    state.finisher === null
      ? rankMoves(state, seat, () => planBeforeTarget(state, seat, game, chances))
      : rankFinalTurn(state, seat);
  const moves = ranked.map(({ move, worth }) => ({ move, chance: Math.min(1, worth) }));
  const [{ chance }] = moves;
  return { win: seat === 0 ? [chance, 1 - chance] : [1 - chance, chance], moves };
}

function planBeforeTarget(
  { scores, rules }: FarkleState,
  seat: Seat,
  game: TwoPlayerGame,
  chances: readonly number[],
): Plan {
  const role = seat === starterOf(rules) ? 0 : game.roles - 1;
  const position = { role, mine: scores[seat] / STEP, theirs: scores[1 - seat] / STEP };
  const chanceAt = (index: number): number => chances[index] / CERTAIN;
  const stakes = stakesAt(game, position, chanceAt);
  const turn = new Turn(game.throws).weigh(stakes);
  const error = turn.worthOfThrow(0, rules.dice) - chanceAt(indexOf(game, position));
  if (Math.abs(error) > TOLERANCE) refuseDamage(chances);
  return { turn, bank: stakes.bank, base: 0 };
}
