// Runs the tests with no mutant, to see that they pass and which mutants each could catch.
import { collect } from './collect.js';
import { isLeftOut, LIBRARY } from './scope.js';

/** A probe with no steps left, so that it is told of every mutant that is reached. */
class Tally {
  mutant = -1;
  stepsLeft = 0;
  hits = new Uint32Array(100_000);
  reached = [];

  reach(...mutants) {
    for (const mutant of mutants) if (this.hits[mutant]++ === 0) this.reached.push(mutant);
  }

  async during(work) {
    Object.assign(this, new Tally());
    const start = performance.now();
    const result = await work();
    const { hits, reached, stepsLeft } = this;
    return { result, hits, reached, steps: -stepsLeft, ms: performance.now() - start };
  }
}

/**
 * A table that is built on first use serves later tests, which never run its code. So each test
 * runs twice, and what its first run reaches more often is listed as `cached`.
 */
export async function survey(file, evaluate) {
  const tally = new Tally();
  const loaders = evaluate(tally);
  const library = await tally.during(loaders[LIBRARY]);
  const declaring = await tally.during(() => collect(file, loaders[file]));
  const tests = [];
  const cached = new Set();
  let setUp = library.steps + declaring.steps;
  for (const [at, { name, run }] of declaring.result.entries()) {
    if (isLeftOut(name)) continue;
    const passes = () =>
      tally.during(run).catch((cause) => {
        throw new Error(`${name} fails with no mutant: ${cause}`, { cause });
      });
    const first = await passes();
    const second = first.steps > 0 ? await passes() : first;
    for (const mutant of first.reached)
      if (first.hits[mutant] > second.hits[mutant]) cached.add(mutant);
    setUp += Math.max(0, first.steps - second.steps);
    const { ms, steps, reached } = second;
    tests.push({ file, at, name, ms, steps, reached });
  }
  return {
    file,
    setUp,
    tests,
    imported: library.reached,
    declared: declaring.reached,
    cached: [...cached],
  };
}
