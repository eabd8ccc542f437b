import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const SLOW_SUITES = ['package', 'browser'];

export default defineConfig({
  resolve: { alias: { dicecup: fileURLToPath(new URL('src/index.ts', import.meta.url)) } },
  test: {
    // A limit for hangs only: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 600_000,
    setupFiles: ['test/setup.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['**/node_modules/**', ...SLOW_SUITES.map((name) => `test/${name}/**`)],
        },
      },
      ...SLOW_SUITES.map((name) => ({
        extends: true as const,
        test: { name, include: [`test/${name}/**/*.test.ts`], fileParallelism: false },
      })),
    ],
  },
});
