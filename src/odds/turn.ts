import { MAX_ROLLS } from '../games/horse/table.js';
import { rowOf, type Solution, type Spot } from './solution.js';
import { HANDS, type TurnTree } from './turn-tree.js';

// How one turn joins on to the rest of the round. A hand is beaten, and its player drops out; or it
// ties, and they join the holders; or it is the best so far, and the holders drop out.

/** The chance of the horse for the player on turn, if they stand on `rank` and leave `limit`. */
export type Stake = (solution: Solution, spot: Spot, limit: number, rank: number) => number;

/** The exact stake, read from the spot that follows. */
export const exactStake: Stake = (solution, { size, holders, best }, limit, rank) => {
  if (rank < best) return 0;
  const ahead = rank === best ? holders : 0;
  const left = size - holders + ahead;
  return solution.tables[left][rowOf(solution, left, ahead + 1, limit, rank) + ahead];
};

/** Tells the tree what each stand is worth. Only for the leader do the rolls used matter. */
export function setStakes(tree: TurnTree, solution: Solution, spot: Spot, stake: Stake): void {
  const { worth } = tree;
  const { ranks } = solution;
  for (let left = 0; left < spot.limit; left++) {
    if (left > 0 && spot.holders > 0) worth.copyWithin(left * HANDS, 0, HANDS);
    else {
      for (let hand = 0; hand < HANDS; hand++) {
        worth[left * HANDS + hand] = stake(solution, spot, spot.limit - left, ranks[hand]);
      }
    }
  }
}

/** Fills `row` for a turn that has been followed: the spots after it, each by its chance. */
export function sumOutcomes(
  { reach }: TurnTree,
  solution: Solution,
  spot: Spot,
  row: Float64Array,
): void {
  const { ranks, tables } = solution;
  const { size, holders, limit, best } = spot;
  const leads = holders === 0;
  const add = (
    chance: number,
    table: Float64Array,
    from: number,
    to: number,
    end: number,
  ): void => {
    for (let seat = to; seat < end; seat++) row[seat] += chance * table[from + seat - to];
  };

  row.fill(0);
  let beaten = 0;
  let tied = 0;
  for (let left = 0; left < (leads ? MAX_ROLLS : 1); left++) {
    for (let hand = 0; hand < HANDS; hand++) {
      const rank = ranks[hand];
      const chance = leads
        ? reach[left * HANDS + hand]
        : reach[hand] + reach[HANDS + hand] + reach[2 * HANDS + hand];
      if (rank < best) beaten += chance;
      else if (rank === best) tied += chance;
      else {
        const from = rowOf(solution, size - holders, 1, limit - left, rank);
        add(chance, tables[size - holders], from, holders, leads ? size + 1 : size);
      }
    }
  }
  if (leads) return;
  add(tied, tables[size], rowOf(solution, size, holders + 1, limit, best), 0, size + 1);
  const from = rowOf(solution, size - 1, holders, limit, best);
  add(beaten, tables[size - 1], from, 0, holders);
  add(beaten, tables[size - 1], from + holders, holders + 1, size);
}
