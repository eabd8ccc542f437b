// The tests that mutants are tried on.
import { readdirSync } from 'node:fs';

export const LIBRARY = 'src/index.ts';
export const SETUP = 'test/setup.ts';

const QUICK =
  /^test\/(conformance|core|dice|fixtures|games|kits|records|referee)\b.*(?<!\.slow)\.test\.ts$/;

export const FILES = readdirSync('test', { recursive: true })
  .map((file) => `test/${file.replaceAll('\\', '/')}`)
  .filter((file) => QUICK.test(file))
  .sort();

/** By file and title: tests that need Vitest's own loader, or would be slow on each survivor. */
const LEFT_OUT = [
  /rule-error.test.ts > instanceof holds across two copies/,
  /\/(all-throws|dressed|model|samples).test.ts/,
  /horse\/odds\//,
  /> agrees with (a plain recursion|trying every partition)/,
  /> (solveFarkle|never throws) >/,
  /^test\/conformance(?!.*> each (option changes some rule|rule has a title))/,
  /> a throw of 400 dice/,
  /> any name that a game takes survives/,
  /> otherwise lists exactly the single changes/,
];

export const isLeftOut = (name) => LEFT_OUT.some((pattern) => pattern.test(name));

/** `test` mirrors `src`, and each game is a folder of its own. */
const folderOf = (file) => /^(?:src|test)\/((?:games\/)?[^/]+)/.exec(file.replaceAll('\\', '/'))[1];

/** The tests that serve all games and kits. The words of Aces and Horse are tested with the referee. */
const SHARED = /^test\/(conformance|games|referee)\/[^/]+$/;

/** Whether a file of tests is one of those for the folder of a `source` file. */
export function isTestOf(file, source) {
  const folder = folderOf(source);
  return folderOf(file) === folder || (/^(games|kits)/.test(folder) && SHARED.test(file));
}
