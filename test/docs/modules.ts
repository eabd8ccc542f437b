// The docs' code blocks, saved as modules that can be run and compiled.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { codeBlocks } from './blocks.js';

export const blocks = codeBlocks();
export const whole = (language) =>
  blocks.filter((block) => block.language === language && !block.from);

const folder = mkdtempSync(join(tmpdir(), 'pubdice-docs-'));
export const removeSaved = () => rmSync(folder, { recursive: true });

/** Saves a block as a module, whose relative imports still start from its page. */
export function saved(name: string, page: string, code: string) {
  const path = join(folder, `${name.replace(/\W/g, '-')}.ts`);
  const rooted = (_, file) => `from ${JSON.stringify(resolve(dirname(page), file))}`;
  writeFileSync(path, code.replaceAll(/from '(\.[^']+)'/g, rooted));
  return path;
}
