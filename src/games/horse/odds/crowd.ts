import { power } from '../../../core/power.js';
import { playsOff } from '../ties.js';
import { rowOf } from './solution.js';
import type { Stakes } from './stakes.js';

/** Estimates, for a spot too large to solve. */
export const CROWD_STAKES: Stakes = {
  // The hand must survive each player yet to come, as if in a round of two. A tie with earlier
  // hands is worth an even share of any play-off.
  horse(solution, { size, holders, best }, limit, strength) {
    if (strength < best || (strength === best && !playsOff(solution.rules))) return 0;
    const survives = solution.tables[2][rowOf(solution, 2, 1, limit, strength)];
    return power(survives, size - holders - 1) / (strength === best ? holders + 1 : 1);
  },
  // This only decides between equal chances, so it is enough to know if the best hand is left tied.
  voided(_solution, { holders, best }, _limit, strength) {
    return strength === best || (strength < best && holders > 1) ? 1 : 0;
  },
};
