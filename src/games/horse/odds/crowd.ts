import { power } from '../../../core/power.js';
import { rowOf } from './solution.js';
import type { Stake } from './turn.js';

/**
 * An estimate, for a spot too large to solve: the hand must survive each player yet to come, as if
 * in a round of two. A tie with earlier hands is worth an even share of any play-off.
 */
export const crowdStake: Stake = (solution, { size, holders, best }, limit, rank) => {
  if (rank < best || (rank === best && solution.rules.ties !== 'playoff')) return 0;
  const survives = solution.tables[2][rowOf(solution, 2, 1, limit, rank)];
  return power(survives, size - holders - 1) / (rank === best ? holders + 1 : 1);
};
