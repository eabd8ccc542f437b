import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const OWN_FOLDERS = ['package', 'browser'];

/** Exhaustive proofs, which lie beside the quick tests but run apart from them. */
const SLOW = 'test/**/*.slow.test.ts';

const pathOf = (file: string) => fileURLToPath(new URL(file, import.meta.url));

export default defineConfig({
  resolve: {
    alias: { 'pubdice/testing': pathOf('src/testing/index.ts'), pubdice: pathOf('src/index.ts') },
  },
  test: {
    // A limit for hangs only: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 600_000,
    setupFiles: ['test/setup.ts', 'test/support/restore-globals.ts'],
    // By default one core is left idle, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          // Loading the library afresh for each file would take longer than most of them do.
          isolate: false,
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['**/node_modules/**', SLOW, ...OWN_FOLDERS.map((name) => `test/${name}/**`)],
        },
      },
      {
        extends: true,
        test: { name: 'slow', include: [SLOW], isolate: false, testTimeout: 600_000 },
      },
      {
        extends: true,
        test: {
          name: 'package',
          include: ['test/package/**/*.test.ts'],
          // Some of these build the whole package.
          testTimeout: 600_000,
          globalSetup: 'test/package/support/pack-once.ts',
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          globalSetup: 'test/browser/support/build-once.ts',
          fileParallelism: false,
        },
      },
    ],
  },
});
