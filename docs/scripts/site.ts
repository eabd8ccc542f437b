// Builds the site: the manual, the reference and the playground. Fails on a warning or a broken link.
import { join } from 'node:path';
import { buildPlayground } from '../playground/build.js';
import { brokenLinks } from './site/links.js';
import { renderSite } from './site/render.js';

const root = join(import.meta.dirname, '../..');
const site = join(root, 'site');

function stopOn(faults: readonly string[]): void {
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exit(1);
}

stopOn(await renderSite(root, site));
await buildPlayground(join(site, 'playground'));
stopOn(brokenLinks(site));
console.log('Built site/index.html. Every link and anchor holds.');
