// Builds the site: the manual, the reference and the playground. Fails on a warning or a broken link.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { brokenLinks } from './links.js';
import { copyManual } from './manual.js';
import { writeReference } from './reference.js';

const { values } = parseArgs({
  options: { base: { type: 'string', default: '/' }, outDir: { type: 'string', default: 'site' } },
});
const base = posix.join('/', values.base, '/');
const site = resolve(values.outDir);
const pages = 'docs/.vitepress/pages';

function npm(...words: readonly string[]): void {
  execFileSync('npm', words, { stdio: 'inherit' });
}

rmSync(pages, { recursive: true, force: true });
copyManual('.', pages);
await writeReference(join(pages, 'reference'));
npm('--prefix', 'docs/.vitepress', 'run', 'build', '--', '--base', base, '--outDir', site);
npm('run', 'playground:build', '--', '--outDir', join(site, 'playground'));

const faults = brokenLinks(site, base);
if (faults.length > 0) throw new Error(`The site has broken links:\n${faults.join('\n')}`);
console.log(`Built ${site}, to be served at ${base}. Every link and anchor holds.`);
