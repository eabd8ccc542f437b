import type { Seat } from '../../../core/seating.js';
import type { Hint, Odds } from '../../../kits/parts.js';
import { sampleOdds } from '../../../kits/sample-odds.js';
import { botMove, rankAs } from '../bots.js';
import { leaderOf } from '../ending.js';
import type { FarkleMove, FarkleState } from '../types.js';
import { rankByPoints } from './advice.js';
import { oddsBy, type FarkleOdds } from './farkle-odds.js';
import { isFinalTurn } from './last-turn.js';
import { playOutFrom, WORK } from './play-out.js';
import type { Ranked } from './rank.js';
import { obstacleIn } from './solution.js';

/** The share by which the estimated gap between two moves may be off, measured against the solution. */
const ESTIMATE_ERROR = 0.5;

/** The odds of best play, where those are known exactly, and else of play between normal bots. */
export function kitOdds(state: FarkleState, solution: object | undefined, effort: number): Odds {
  const seat = state.turn ?? 0;
  const exact = exactMoves(state, seat, solution);
  return exact
    ? duelOdds(state, seat, exact[0].chance)
    : sampleOdds(state, effort, WORK, playOutFrom(state, seat));
}

/** The moves by their exact chance to win, where that is known, and else as the hard bot ranks them. */
export function kitAdvice(
  state: FarkleState,
  solution: object | undefined,
  effort: number,
): Hint<FarkleMove>[] {
  const seat = state.turn ?? 0;
  return (
    exactMoves(state, seat, solution)?.map(({ move, chance }) => ({
      move,
      worth: { measure: 'chance', value: chance },
      odds: duelOdds(state, seat, chance),
    })) ?? estimatedHints(state, seat, kitOdds(state, solution, effort))
  );
}

/** Every move with its exact chance, best first, in a solved game or in the final turn of any. */
function exactMoves(
  state: FarkleState,
  seat: Seat,
  solution: object | undefined,
): FarkleOdds['moves'] | null {
  if (solution && !obstacleIn(state)) return oddsBy(state, solution).moves;
  if (!isFinalTurn(state, seat)) return null;
  return rankAs('hard', state, seat).map(({ move, worth }) => ({
    move,
    chance: Math.min(1, worth),
  }));
}

/** The odds where a seat has a `chance`, and just one rival is left to have the rest. */
function duelOdds({ scores, finisher }: FarkleState, seat: Seat, chance: number): Odds {
  const rival = finisher === null ? 1 - seat : leaderOf(scores, finisher);
  const win = scores.map(() => 0);
  win[seat] = chance;
  win[rival] = 1 - chance;
  return { win, margin: 0 };
}

/**
 * Most moves differ by far less than a simulation can measure. So the normal bot's move gets the
 * simulated `odds`, and every other is set off from it by the hard bot's estimate.
 */
function estimatedHints(state: FarkleState, seat: Seat, odds: Odds): Hint<FarkleMove>[] {
  const estimates = rankAs('hard', state, seat);
  const points = rankByPoints(state, seat);
  const usual = worthIn(estimates, botMove('normal', state));
  return estimates.map(({ move, worth }) => {
    const shifted = withChance(odds, seat, rescale(worth, usual, odds.win[seat]));
    return {
      move,
      // In a last turn, points that fall short are worth nothing.
      worth:
        state.finisher === null
          ? { measure: 'points', value: worthIn(points, move) }
          : { measure: 'chance', value: shifted.win[seat] },
      odds: shifted,
    };
  });
}

function worthIn(ranked: readonly Ranked[], { type, keep }: FarkleMove): number {
  const same = ranked.filter(
    ({ move }) => move.type === type && String(move.keep) === String(keep),
  );
  return same[0].worth;
}

/** Stretches chances so that `from` becomes `to`, while a sure win and a sure loss stay so. */
function rescale(chance: number, from: number, to: number): number {
  if (chance < from) return (to * chance) / from;
  return chance > from && from < 1
    ? Math.min(1, to + ((1 - to) * (chance - from)) / (1 - from))
    : to;
}

/** Odds in which a seat has another chance, and its rivals share the rest. The change widens the margin. */
function withChance({ win, margin }: Odds, seat: Seat, chance: number): Odds {
  const gain = chance - win[seat];
  const rest = 1 - win[seat];
  const shareOf = (old: number): number => (rest > 0 ? old / rest : 1 / (win.length - 1));
  return {
    win: win.map((old, other) =>
      other === seat ? chance : Math.max(0, old - gain * shareOf(old)),
    ),
    margin: Math.min(1, margin + ESTIMATE_ERROR * Math.abs(gain)),
  };
}
