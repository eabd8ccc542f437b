// What a whole turn in a crowd can come to, so that a simulation draws it with one random number.
import { MAX_ROLLS } from '../options.js';
import type { HorseState } from '../types.js';
import { followMove, followTurn } from './best-play.js';
import { CROWD_STAKES } from './crowd.js';
import { limitAfter, type Solution, type Spot } from './solution.js';
import { setStakes } from './stakes.js';
import { HANDS, treeFor, type TurnTree } from './turn-tree.js';
import { bestOf, weighMoves } from './weigh-moves.js';

/** Chances are counted in parts of this, so that the loop that draws them has only small integers. */
export const CERTAIN = 0x4000_0000;

/** With more stands than this, which take about 10 MB, the turns are not kept for the next call. */
const MAX_STANDS = 400_000;

/** The stands of a turn that are not beaten. */
export interface Turn {
  /** The chance of any of them. */
  readonly unbeaten: number;
  /** For each, the chance of those listed before it. */
  readonly before: readonly number[];
  /** For each, the strength of the hand times 4, plus the roll limit that it leaves. */
  readonly stands: readonly number[];
}

/** The turns under one set of rules. Each is worked out when it is first met. */
export class CrowdTurns {
  /** By holders, then by limit and best hand, then by band. */
  private readonly known: (Turn | undefined)[][][] = [];
  private stands = 0;
  readonly solution: Solution;

  constructor(solution: Solution) {
    this.solution = solution;
  }

  /** Whether it has grown too large to keep. */
  get isFull(): boolean {
    return this.stands > MAX_STANDS;
  }

  /** The turns known against one best hand, by band. `add` fills the gaps. */
  against(holders: number, limit: number, best: number): (Turn | undefined)[] {
    this.known[holders] ??= new Array<Turn[]>((this.solution.strengthBound + 1) * MAX_ROLLS);
    return (this.known[holders][(best + 1) * MAX_ROLLS + limit - 1] ??= []);
  }

  /** Works out the turn for a band, as it is played in the middle of that. */
  add(holders: number, limit: number, best: number, band: number): Turn {
    const { solution } = this;
    const spot = { size: holders + 1 + Math.floor(0.75 * (1 << band)), holders, limit, best };
    const tree = treeFor(solution.rules, limit - 1);
    setStakes(tree, solution, spot, CROWD_STAKES);
    followTurn(tree, limit - 1, solution.voiding);
    const turn = standsOf(tree, solution, spot);
    this.stands += turn.before.length;
    return (this.against(holders, limit, best)[band] = turn);
  }
}

/**
 * Play hardly depends on just how many are `waiting` for their turn, so one turn serves a band of
 * counts: 0, 1, 2 to 3, 4 to 7, and so on.
 */
export function bandOf(waiting: number): number {
  return 32 - Math.clz32(waiting);
}

/** The rest of the turn of a player who has rolled. */
export function turnUnderWay(
  state: HorseState,
  solution: Solution,
  spot: Spot,
  solved: number,
): Turn {
  const weighing = weighMoves(state, spot, solved);
  followMove(weighing.tree, spot.limit - state.rollsUsed, bestOf(weighing).node);
  return standsOf(weighing.tree, solution, spot);
}

function standsOf({ reach }: TurnTree, solution: Solution, spot: Spot): Turn {
  const chances = new Map<number, number>();
  for (let rolls = 1; rolls <= spot.limit; rolls++) {
    for (let hand = 0; hand < HANDS; hand++) {
      const chance = reach[(spot.limit - rolls) * HANDS + hand];
      const strength = solution.strengths[rolls - 1][hand];
      if (chance === 0 || strength < spot.best) continue;
      const stand = strength * 4 + limitAfter(solution, spot, rolls);
      chances.set(stand, (chances.get(stand) ?? 0) + chance);
    }
  }
  const before: number[] = [];
  let sum = 0;
  for (const chance of chances.values()) {
    before.push(Math.round(sum * CERTAIN));
    sum += chance;
  }
  return { unbeaten: Math.round(sum * CERTAIN), before, stands: [...chances.keys()] };
}
