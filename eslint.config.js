import { existsSync, readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** The folders of `src`, top first. Imports only point down this list. */
const LAYERS = [
  'cli',
  'index',
  'catalogue',
  'games',
  'referee',
  'notation',
  'table',
  'kits',
  'words',
  'records',
  'dice',
  'core',
];
const GAMES = readdirSync(new URL('src/games', import.meta.url));

/** Packages of their own, whose types are known only once they are installed, as by `.ci/run`. */
const NOT_INSTALLED = ['docs/examples/colyseus', 'docs/playground', 'docs/.vitepress'].filter(
  (folder) => !existsSync(new URL(`${folder}/node_modules`, import.meta.url)),
);

/** Matches an import of a package, or of any of some `folders`. */
const packagesOr = (folders) => `^[^.]|\\.\\./(${folders.join('|')})[/.]`;
const above = (layer) => LAYERS.slice(0, LAYERS.indexOf(layer));

const forbidImports = (files, regex, message) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default defineConfig(
  globalIgnores(['**/dist', 'site', 'coverage', 'reports', '.stryker-tmp']),
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts', 'docs/**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    // A page is mostly handlers of one call, which braces would make three lines each.
    files: ['docs/playground/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreVoidReturningFunctions: true, ignoreArrowShorthand: true },
      ],
    },
  },
  NOT_INSTALLED.map((folder) => ({
    files: [`${folder}/**`],
    extends: [tseslint.configs.disableTypeChecked],
  })),
  LAYERS.slice(2).map((layer) =>
    forbidImports(
      `src/${layer}/**`,
      packagesOr(above(layer)),
      'A layer imports only from itself and the layers below it.',
    ),
  ),
  GAMES.map((game) =>
    forbidImports(
      `src/games/${game}/**`,
      packagesOr([...above('games'), 'games', ...GAMES.filter((other) => other !== game)]),
      'A game imports only from itself and the layers below the games.',
    ),
  ),
  forbidImports(
    'src/cli/**',
    `^(?!node:|pubdice$|jschardet$|jsonc-parser$|\\.)|\\.\\./(${LAYERS.slice(1).join('|')})[/.]`,
    "The command uses the public API: import from 'pubdice'.",
  ),
  forbidImports(
    'src/testing/**',
    `^(?!pubdice$|\\.)|\\.\\./(${LAYERS.join('|')})[/.]`,
    "The checks use the public API, and no test runner: import from 'pubdice'.",
  ),
  forbidImports('docs/**', '/src/', "Examples use the public API: import from 'pubdice'."),
);
