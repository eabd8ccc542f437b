import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildPlayground } from './host.js';

/** One build serves every test file, each of which takes a copy. */
export default function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'pubdice-built-'));
  buildPlayground(folder);
  provide('playground', folder);
  return () => rmSync(folder, { recursive: true });
}
