// Which tests a mutant is tried on, and in what order. The order changes only how soon it dies.
import { isTestOf } from './scope.js';

/** A loop is told by its steps and not by the clock, so that a busy machine kills no mutant. */
const stepLimit = (steps, setUp) => 100_000 + 20 * steps + 5 * setUp;

/** How many mutants on each side count as the code around one. */
const NEARBY = 40;

function flags(mutants) {
  const flagged = Buffer.alloc(Math.max(0, ...mutants) + 1);
  for (const mutant of mutants) flagged[mutant] = 1;
  return flagged;
}

export class Plan {
  #files;
  #kills = 0;

  constructor(surveys) {
    this.#files = surveys.map(({ file, setUp, tests, imported, declared, cached }) => ({
      file,
      imported: flags(imported),
      declared: flags(declared),
      cached: flags(cached),
      tests: tests.map((test) => ({
        ...test,
        reached: flags(test.reached),
        stepLimit: stepLimit(test.steps, setUp),
        lastKill: -Infinity,
      })),
    }));
  }

  /**
   * The tests that can try a mutant in a `used` copy of the library, and those that need a `fresh`
   * one. Every test imports the library, so what runs on import is left to its own folder's tests.
   */
  testsFor(mutant, source) {
    const isKept = this.#files.some(({ imported, cached }) => imported[mutant] || cached[mutant]);
    const [used, fresh] = [[], []];
    for (const { file, imported, declared, cached, tests } of this.#files) {
      const isImported = imported[mutant] && isTestOf(file, source);
      const reaching = tests.filter(({ reached }) => reached[mutant]);
      if (!isKept) used.push(...reaching);
      if (isImported || declared[mutant] || cached[mutant]) fresh.push(...tests);
      else if (isKept) fresh.push(...reaching);
    }
    return { used: this.#ordered(used, mutant), fresh: this.#ordered(fresh, mutant) };
  }

  credit(test) {
    test.lastKill = ++this.#kills;
  }

  /** Late killers and cheap tests go first, but one for each path through the code before another. */
  #ordered(tests, mutant) {
    const cost = ({ lastKill, steps }) => (steps + 500) * Math.min(this.#kills - lastKill + 1, 50);
    const taken = new Map();
    return tests
      .sort((a, b) => cost(a) - cost(b))
      .map((test) => {
        const path = test.reached.toString('latin1', Math.max(0, mutant - NEARBY), mutant + NEARBY);
        taken.set(path, (taken.get(path) ?? 0) + 1);
        return { test, rank: taken.get(path) * cost(test) ** 0.5 };
      })
      .sort((a, b) => a.rank - b.rank)
      .map(({ test }) => test);
  }
}
