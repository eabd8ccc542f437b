import { limitAfter, rowOf, type Solution, type Spot } from './solution.js';
import { HANDS, type TurnTree } from './turn-tree.js';

// How one turn joins on to the rest of the round. A hand is beaten, and its player drops out; or it
// ties, and they join the holders; or it is the best so far, and the holders drop out.

/** A chance that follows if the player on turn stands on a hand of some `strength`, and leaves `limit`. */
export type Stake = (solution: Solution, spot: Spot, limit: number, strength: number) => number;

/** What hangs on a stand. */
export interface Stakes {
  /** The player's chance of the horse. */
  readonly horse: Stake;
  /** The chance that a tie voids the round. It is asked for only where one can. */
  readonly voided: Stake;
}

/** The exact stakes, read from the spot that follows. */
export const EXACT_STAKES: Stakes = {
  horse(solution, { size, holders, best }, limit, strength) {
    if (strength < best) return 0;
    const tiedWith = strength === best ? holders : 0;
    const stillIn = size - holders + tiedWith;
    return solution.tables[stillIn][
      rowOf(solution, stillIn, tiedWith + 1, limit, strength) + tiedWith
    ];
  },
  voided(solution, { size, holders, best }, limit, strength) {
    const holding = strength > best ? 1 : strength === best ? holders + 1 : holders;
    const stillIn = holding + (size - holders - 1);
    const row = rowOf(solution, stillIn, holding, limit, Math.max(strength, best));
    return solution.tables[stillIn][row + stillIn];
  },
};

/** Tells the tree what hangs on each stand. */
export function setStakes(tree: TurnTree, solution: Solution, spot: Spot, stakes: Stakes): void {
  fillStands(tree.worth, solution, spot, stakes.horse);
  if (solution.voiding) fillStands(tree.voids, solution, spot, stakes.voided);
}

function fillStands(values: Float64Array, solution: Solution, spot: Spot, stake: Stake): void {
  const rollsMatter = spot.holders === 0 || solution.rules.ties === 'fewest-rolls';
  for (let left = 0; left < spot.limit; left++) {
    if (left > 0 && !rollsMatter) values.copyWithin(left * HANDS, 0, HANDS);
    else {
      const rolls = spot.limit - left;
      const limit = limitAfter(solution, spot, rolls);
      const strengths = solution.strengths[rolls - 1];
      for (let hand = 0; hand < HANDS; hand++) {
        values[left * HANDS + hand] = stake(solution, spot, limit, strengths[hand]);
      }
    }
  }
}

/** Fills `row` for a turn that has been followed: the rows that can come next, each by its chance. */
export function sumOutcomes(
  { reach }: TurnTree,
  solution: Solution,
  spot: Spot,
  row: Float64Array,
): void {
  const { size, holders, limit, best } = spot;
  const { tables } = solution;
  const rest = size - holders;
  // Once somebody drops out, all can no longer tie, but the round can still be void.
  const end = holders === 0 || solution.voiding ? size + 1 : size;
  let beaten = 0;
  let tied = 0;
  row.fill(0);

  for (let left = 0; left < limit; left++) {
    const strengths = solution.strengths[limit - left - 1];
    const nextLimit = limitAfter(solution, spot, limit - left);
    for (let hand = 0; hand < HANDS; hand++) {
      const chance = reach[left * HANDS + hand];
      if (chance === 0) continue;
      const strength = strengths[hand];
      if (strength < best) beaten += chance;
      else if (strength === best) tied += chance;
      else {
        const from = rowOf(solution, rest, 1, nextLimit, strength);
        addTo(row, holders, end, chance, tables[rest], from);
      }
    }
  }
  if (holders === 0) return;

  addTo(row, 0, size + 1, tied, tables[size], rowOf(solution, size, holders + 1, limit, best));
  // A beaten player is missing from the next row, so it goes in on both sides of their place.
  const from = rowOf(solution, size - 1, holders, limit, best);
  addTo(row, 0, holders, beaten, tables[size - 1], from);
  addTo(row, holders + 1, end, beaten, tables[size - 1], from + holders);
}

/** Adds a stretch of `table`, scaled by `chance`, to the places `start` up to `end` of a row. */
function addTo(
  row: Float64Array,
  start: number,
  end: number,
  chance: number,
  table: Float64Array,
  from: number,
): void {
  for (let at = start; at < end; at++) row[at] += chance * table[from + at - start];
}
