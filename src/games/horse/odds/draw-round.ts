import type { RandomBits } from '../../../kits/sample-odds.js';
import { playsOff } from '../ties.js';
import { bandOf, CERTAIN, type CrowdTurns, type Turn } from './crowd-turns.js';
import { rowOf, type Spot } from './solution.js';

/** Who takes the horse of a void round. */
export const NOBODY = -1;

/** Draws who takes the horse, as a place in order of play among those who still can. */
export type DrawRound = (random: RandomBits, spot: Spot, underWay?: Turn) => number;

/**
 * While more than `solved` can take the horse, a round is drawn turn by turn. From there its exact
 * odds are known, and one draw ends it.
 */
export function roundDrawer(crowd: CrowdTurns, solved: number): DrawRound {
  const { solution } = crowd;
  const { rules, tables, voiding } = solution;
  /** The places of those who hold the best hand. */
  const holding: number[] = [];

  return function draw(random: RandomBits, spot: Spot, underWay?: Turn): number {
    let { size, holders, limit, best } = spot;
    for (let place = 0; place < holders; place++) holding[place] = place;
    let onTurn = holders;
    let turns = crowd.against(holders, limit, best);

    for (let given = underWay; given || (size > solved && size > holders); onTurn++) {
      const band = bandOf(size - holders - 1);
      const turn = given ?? turns[band] ?? crowd.add(holders, limit, best, band);
      given = undefined;
      const drawn = drawChance(random);
      if (drawn >= turn.unbeaten) {
        size--;
        continue;
      }
      const stand = turn.stands[lastUpTo(turn.before, drawn)];
      if (stand >> 2 > best) {
        size -= holders;
        holders = 0;
      }
      holding[holders++] = onTurn;
      best = stand >> 2;
      limit = stand & 3;
      turns = crowd.against(holders, limit, best);
    }

    if (size <= solved) {
      const row = rowOf(solution, size, holders, limit, best);
      const place = drawPlace(random, tables[size], row, size);
      if (place === NOBODY) return NOBODY;
      return place < holders ? holding[place] : onTurn + place - holders;
    }
    if (!playsOff(rules)) return voiding ? NOBODY : holding[0];
    const tied = holding.slice(0, size);
    return tied[draw(random, { size, holders: 0, limit: rules.maxRolls, best: -1 })];
  };
}

/** Draws one of `size` places, whose chances are listed from `start`. They may leave some for `NOBODY`. */
export function drawPlace(
  random: RandomBits,
  chances: ArrayLike<number>,
  start: number,
  size: number,
): number {
  let rest = drawChance(random) / CERTAIN;
  for (let place = 0; place < size; place++) if ((rest -= chances[start + place]) < 0) return place;
  return NOBODY;
}

/** A whole number from 0 up to `CERTAIN`. */
function drawChance(random: RandomBits): number {
  return random() >>> 2;
}

/** The last place in an ascending list that is not above `value`. */
function lastUpTo(list: readonly number[], value: number): number {
  let low = 0;
  for (let span = list.length; span > 1; span -= span >> 1) {
    // The mask is all ones or all zeros. A branch in its place would be guessed wrong half the time.
    low += (span >> 1) & ((list[low + (span >> 1)] - value - 1) >> 31);
  }
  return low;
}
