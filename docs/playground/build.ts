import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build, type BuildOptions } from 'esbuild';

const SHARED = {
  absWorkingDir: import.meta.dirname,
  tsconfig: '../tsconfig.json',
  bundle: true,
  minify: true,
  target: ['es2022', 'safari16'],
} satisfies BuildOptions;

const COPIED = ['index.html', 'manifest.json', 'icon.svg', 'icon-192.png', 'icon-512.png'];

/**
 * Writes the playground's static files into `outDir`. They work from any folder, even unserved.
 * `library` is the path of a module to use as `pubdice`, such as one with more kits.
 */
export async function buildPlayground(outDir: string, library?: string): Promise<void> {
  const outdir = resolve(outDir);
  const shared = { ...SHARED, ...(library && { alias: { pubdice: library } }) };
  // A page opened from disk may not load a worker from a file, so the page carries it as text.
  const worker = await build({ ...shared, entryPoints: ['play/worker.ts'], write: false });
  const { metafile } = await build({
    ...shared,
    entryPoints: [...COPIED, 'main.ts', 'style.css'],
    loader: { '.html': 'copy', '.json': 'copy', '.svg': 'copy', '.png': 'copy' },
    define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
    metafile: true,
    outdir,
  });

  const files = Object.keys(metafile.outputs).map((path) => basename(path));
  const hash = createHash('sha256');
  for (const file of files) hash.update(readFileSync(resolve(outdir, file)));
  await build({
    ...SHARED,
    entryPoints: ['offline/service-worker.ts'],
    define: { FILES: JSON.stringify(files), VERSION: JSON.stringify(hash.digest('hex')) },
    outdir,
  });
}
