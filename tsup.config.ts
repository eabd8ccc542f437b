import { defineConfig } from 'tsup';

export default defineConfig([
  {
    entry: ['src/index.ts'],
    format: ['esm', 'cjs'],
    platform: 'neutral',
    dts: true,
    // The two builds run at once, so this one must spare the other's file.
    clean: ['!cli.js'],
  },
  {
    entry: { cli: 'src/cli/main.ts' },
    tsconfig: 'src/cli/tsconfig.json',
    format: 'esm',
    // Node finds a package by its own name, so the command needs no copy of the library.
    external: ['pubdice'],
    removeNodeProtocol: false,
  },
]);
