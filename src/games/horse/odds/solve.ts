import type { HorseRules } from '../options.js';
import { playsOff, strengthOf } from '../ties.js';
import { handOf } from '../hands/ranking.js';
import { HAND_SIZE } from '../hands/hand.js';
import { combinations } from '../../../core/combinations.js';
import { followTurn } from './best-play.js';
import { SolutionCache } from './cache.js';
import { rowOf, emptyTable, type Solution, type Spot } from './solution.js';
import { treeFor } from './turn-tree.js';
import { EXACT_STAKES, setStakes, sumOutcomes } from './stakes.js';

/**
 * A guess this close already gives the right moves, and so exact odds: going on to the last digit
 * changes no table, under any of the rules and at any size. At 1e-4 some would change.
 */
const SETTLED = 1e-8;

/** 20 MB leaves room for the rankings, the turn trees and a race within 50 MB for Horse's caches. */
const cache = /* @__PURE__ */ new SolutionCache(20_000_000, unsolved);

/** Best play under some rules, solved for every spot up to `size`. */
export function solve(rules: HorseRules, size: number): Solution {
  const solution = cache.get(rules);
  while (solution.tables.length <= size) {
    addTable(solution);
    cache.trim();
  }
  return solution;
}

/** The chances of the horse in a round of `size` players that has not begun, in order of play. */
export function newRoundOdds(rules: HorseRules, size: number): number[] {
  return Array.from(solve(rules, size).tables[size].subarray(0, size));
}

function unsolved(rules: HorseRules): Solution {
  const { lockKept, needsAce, ties, maxRolls, leaderSetsLimit } = rules;
  const ranks = combinations(HAND_SIZE).map((faces) => handOf(faces, rules).rank);
  const strengths = [1, 2, 3].map((rolls) =>
    Uint16Array.from(ranks, (rank) => strengthOf(rank, rolls, rules)),
  );
  const nobody = new Float64Array(0);
  // In both of its rows, a player who is left alone has won.
  const alone = Float64Array.of(1, 0, 1, 0);
  return {
    rules: { lockKept, needsAce, ties, maxRolls, leaderSetsLimit },
    voiding: ties === 'no-horse',
    strengths,
    strengthBound: Math.max(...strengths[0]) + 1,
    tables: [nobody, alone],
  };
}

/**
 * Solves the next size. Each spot leads only to smaller ones, to one with more holders, or to a tie
 * of all. A play-off of all is this very round again, so its odds are guessed, then corrected.
 */
function addTable(solution: Solution): void {
  const { tables, rules } = solution;
  const size = tables.length;
  const table = emptyTable(solution, size);
  tables.push(table);

  const row = rowOf(solution, size, size, 0, 0);
  const allTied = table.subarray(row, row + size);
  table[row + size] = 1;
  if (rules.ties === 'earliest') allTied[0] = 1;
  if (playsOff(rules)) allTied.fill(1 / size);

  do solveSpots(solution, size);
  while (playsOff(rules) && correct(table, allTied) > SETTLED);
}

/** Fills each row that play can reach, from the last player's turn back to the leader's. */
function solveSpots(solution: Solution, size: number): void {
  const { maxRolls, leaderSetsLimit } = solution.rules;
  for (let limit = leaderSetsLimit ? 1 : maxRolls; limit <= maxRolls; limit++) {
    const bests = new Set(solution.strengths.slice(0, limit).flatMap((list) => [...list]));
    for (let holders = size - 1; holders > 0; holders--) {
      for (const best of bests) solveSpot(solution, { size, holders, limit, best });
    }
  }
  solveSpot(solution, { size, holders: 0, limit: maxRolls, best: -1 });
}

function solveSpot(solution: Solution, spot: Spot): void {
  const { size, holders, limit, best } = spot;
  const tree = treeFor(solution.rules, limit - 1);
  const row = rowOf(solution, size, holders, limit, best);
  setStakes(tree, solution, spot, EXACT_STAKES);
  followTurn(tree, limit - 1, solution.voiding);
  sumOutcomes(tree, solution, spot, solution.tables[size].subarray(row, row + size + 1));
}

/**
 * Solves for the play-off of all, keeping the moves that were chosen, and says how far off `guess`
 * was. That play-off has the odds of a new round, which are the leader's row. A change in the guess
 * changes every row by its chance that all tie, so one division finds the change that makes the two
 * agree. `guess` is a row of the table, and is corrected with the rest.
 */
function correct(table: Float64Array, guess: Float64Array): number {
  const size = guess.length;
  const changes = guess.map((chance, seat) => (table[seat] - chance) / (1 - table[size]));
  for (let row = 0; row < table.length; row += size + 1) {
    for (let seat = 0; seat < size; seat++) table[row + seat] += table[row + size] * changes[seat];
  }
  return Math.max(...changes.map(Math.abs));
}
