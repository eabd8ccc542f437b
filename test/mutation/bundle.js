// The library and its tests as one function. Each call gives fresh modules, with empty caches, at a
// small part of the cost of loading them. Its `$probe` says which mutant is on, and counts steps.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';

/** Stryker's switches look through global objects, which takes longer than the code they guard. */
const withProbe = (source) =>
  source
    .replace(
      /stryMutAct_\w+\("(\d+)"\)/g,
      '($probe.mutant === $1 && (--$probe.stepsLeft >= 0 || $probe.reach()))',
    )
    .replace(
      /stryCov_\w+\(("[^)]+)\)/g,
      (_, ids) => `(--$probe.stepsLeft < 0 && $probe.reach(${ids.replaceAll('"', '')}))`,
    );

/** The solvers have no mutants and so no steps, but a mutant elsewhere can keep one from ending. */
const withLoopSteps = (source) =>
  source.replace(
    /^ *(?:(?:for|while) \(.*\)|do) \{$/gm,
    '$& --$probe.stepsLeft < 0 && $probe.reach();',
  );

/** A module that hands on a package, which is loaded only once. */
function relay(name, exports) {
  const from = `$packages['${name}']`;
  const names = Object.keys(exports).filter((key) => /^(?!default$)\w+$/.test(key));
  return `export const { ${names} } = ${from}; export default ${from}.default;`;
}

/**
 * Gives a compiler of that function, whose result has a loader for each of `files`.
 * `standIns` take the place of the packages that they are named for.
 */
export async function bundle(files, standIns) {
  const packages = { ...standIns };
  const setup = (esbuild) => {
    esbuild.onResolve({ filter: /^[^./]/ }, ({ path }) => ({ path, namespace: 'package' }));
    esbuild.onLoad({ filter: /./, namespace: 'package' }, async ({ path }) => ({
      contents: relay(path, (packages[path] ??= await import(path))),
    }));
    esbuild.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      const url = JSON.stringify(pathToFileURL(path));
      const source = readFileSync(path, 'utf8').replaceAll('import.meta.url', url);
      return {
        contents: withProbe(
          /^src.*\Wodds\W/.test(relative('.', path)) ? withLoopSteps(source) : source,
        ),
        loader: 'ts',
      };
    });
  };
  const loaders = files.map((file) => `'${file}': () => import('./${file}')`);
  const { outputFiles } = await build({
    stdin: { contents: `$loaders = { ${loaders} };`, resolveDir: '.' },
    absWorkingDir: process.cwd(),
    bundle: true,
    format: 'esm',
    ignoreAnnotations: true,
    write: false,
    plugins: [{ name: 'mutants', setup }],
  });
  const body = `'use strict'; let $loaders; ${outputFiles[0].text}; return $loaders;`;
  return () => compileFunction(body, ['$packages', '$probe']).bind(null, packages);
}
