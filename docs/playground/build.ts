import { resolve } from 'node:path';
import { build, type BuildOptions } from 'esbuild';

const SHARED = {
  absWorkingDir: import.meta.dirname,
  tsconfig: '../tsconfig.json',
  bundle: true,
  minify: true,
  target: 'es2022',
} satisfies BuildOptions;

/** Writes the playground's static files into `outDir`. They work from any folder, even unserved. */
export async function buildPlayground(outDir: string): Promise<void> {
  // A page opened from disk may not load a worker from a file, so the page carries it as text.
  const worker = await build({ ...SHARED, entryPoints: ['play/worker.ts'], write: false });
  await build({
    ...SHARED,
    entryPoints: ['index.html', 'icon.svg', 'main.ts', 'style.css'],
    loader: { '.html': 'copy', '.svg': 'copy' },
    define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
    outdir: resolve(outDir),
  });
}
