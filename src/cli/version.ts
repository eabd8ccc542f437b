import { createRequire } from 'node:module';

/** The version of the package. */
export function packageVersion(): string {
  const manifest = createRequire(import.meta.url)('pubdice/package.json') as { version: string };
  return manifest.version;
}
