import { buildSync, type BuildOptions } from 'esbuild';

/** Bundles a program that imports only `names`, such as `{ aces }` or `*`, from the installed package. */
export function bundle(consumer: string, names: string, options: BuildOptions = {}) {
  const { outputFiles } = buildSync({
    ...options,
    stdin: { contents: `export ${names} from 'pubdice';`, resolveDir: consumer },
    bundle: true,
    format: 'esm',
    outfile: 'bundle.js',
    write: false,
  });
  const textOf = (ending: string) => outputFiles.find(({ path }) => path.endsWith(ending))?.text;
  return { code: textOf('.js') ?? '', sourceMap: textOf('.map') ?? '' };
}
