import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** The folders of `src`, top first. Imports only point down this list. */
const LAYERS = ['referee', 'odds', 'records', 'games', 'hands', 'dice', 'core'];

const forbidImports = (files, regex, message) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default defineConfig(
  globalIgnores(['dist', 'site', 'coverage', 'reports', '.stryker-tmp']),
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
  LAYERS.map((layer, depth) =>
    forbidImports(
      `src/${layer}/**`,
      `^[^.]|\\.\\./(${['index', ...LAYERS.slice(0, depth)].join('|')})[/.]`,
      'A layer imports only from itself and the layers below it.',
    ),
  ),
  forbidImports('docs/**', '/src/', "Examples use the public API: import from 'dicecup'."),
);
