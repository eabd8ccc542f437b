// The tests as Stryker runs them: once for each mutant, stopping at the first failure.
import { relative } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** `test` mirrors `src`, so the more of the mutated file's path a test shares, the sooner it runs. */
class NearestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const mutated = relative('src', this.ctx.config.related?.[0] ?? 'src');
    const shared = ({ moduleId }: TestSpecification) =>
      [...relative('test', moduleId)].findIndex((letter, at) => letter !== mutated[at]);
    return files.toSorted((a, b) => shared(b) - shared(a) || a.moduleId.localeCompare(b.moduleId));
  }
}

export default defineConfig({
  test: {
    include: ['test/{core,dice,hands,games,records}/**/*.test.ts', 'test/fixtures.test.ts'],
    // These play so many moves that they would make the run several times longer.
    exclude: ['**/{bad-input,longest-games,model,properties,proxies,reachable}.test.ts'],
    setupFiles: ['test/setup.ts', 'test/mutation-setup.ts'],
    sequence: { sequencer: NearestFirst },
    // Starting a worker for each file would take longer than the tests do.
    isolate: false,
    // Stryker keeps the time. A test that timed out on a busy machine would pass for a kill.
    testTimeout: 0,
  },
});
