import { total } from '../../../core/seating.js';
import { rankingKey } from '../hands/ranking.js';
import type { HorseRules } from '../options.js';
import type { Solution } from './solution.js';

/** A solution for each set of rules that has been used lately. All 1,152 would fill the memory. */
export class SolutionCache {
  /** The latest to be used comes last. */
  private readonly solutions = new Map<string, Solution>();
  private readonly maxBytes: number;
  private readonly create: (rules: HorseRules) => Solution;

  constructor(maxBytes: number, create: (rules: HorseRules) => Solution) {
    this.maxBytes = maxBytes;
    this.create = create;
  }

  /** The solution that is kept for some rules, or else a new one. */
  get(rules: HorseRules): Solution {
    const { lockKept, ties, maxRolls, leaderSetsLimit } = rules;
    const key = [rankingKey(rules), lockKept, ties, maxRolls, leaderSetsLimit].join();
    const solution = this.solutions.get(key) ?? this.create(rules);
    this.solutions.delete(key);
    this.solutions.set(key, solution);
    return solution;
  }

  /** Call it when a solution has grown. It forgets those longest unused, until the rest fit. */
  trim(): void {
    let bytes = total([...this.solutions.values()].map(bytesOf));
    for (const [key, solution] of this.solutions) {
      if (bytes <= this.maxBytes) return;
      this.solutions.delete(key);
      bytes -= bytesOf(solution);
    }
  }
}

function bytesOf({ tables, strengths }: Solution): number {
  return total([...tables, ...strengths].map(({ byteLength }) => byteLength));
}
