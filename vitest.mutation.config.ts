import { defineConfig } from 'vitest/config';
import main from './vitest.config.js';

// Stryker starts Vitest afresh for every fault that it plants, so it gets only the tests of the
// rules. Those of words, odds and bots would make a whole run take hours.
export default defineConfig({
  resolve: main.resolve,
  test: {
    include: [
      'test/core/define-game.test.ts',
      'test/games/{aces,horse}/*{rules,moves,events,slips,resume}.test.ts',
      'test/games/horse/hands/{evaluate,rules}.test.ts',
    ],
    setupFiles: ['test/setup.ts', 'test/support/restore-globals.ts'],
    isolate: false,
    testTimeout: 120_000,
  },
});
