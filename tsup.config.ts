import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';

const JSONC_LICENCE = readFileSync('node_modules/jsonc-parser/LICENSE.md', 'utf8');

export default defineConfig([
  {
    entry: { index: 'src/index.ts', testing: 'src/testing/index.ts' },
    // The checks import the library by its name, so they hold no copy of it.
    external: ['pubdice'],
    format: ['esm', 'cjs'],
    platform: 'neutral',
    dts: true,
    // The two builds run at once, so this one must spare the other's files.
    clean: ['!cli*.js'],
  },
  {
    entry: { cli: 'src/cli/main.ts' },
    tsconfig: 'src/cli/tsconfig.json',
    format: 'esm',
    // Node finds a package by its own name, so the command needs no copy of the library.
    external: ['pubdice'],
    removeNodeProtocol: false,
    esbuildOptions(options) {
      // The decoder and the library bundled with it get a file of their own, which loads on demand.
      options.chunkNames = 'cli-[name]';
      // The `main` of jsonc-parser loads its parts in a way that a bundler cannot follow.
      options.mainFields = ['module', 'main'];
    },
    footer: { js: `/*! The command bundles jsonc-parser.\n\n${JSONC_LICENCE}*/` },
  },
]);
