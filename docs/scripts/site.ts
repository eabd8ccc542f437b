// Builds the site: the manual, the reference and the playground. Fails on a warning or a broken link.
import { join } from 'node:path';
import { buildPlayground } from '../playground/build.js';
import { brokenLinks } from './site/links.js';
import { renderSite } from './site/render.js';

/** The pages of the manual, in reading order. */
const MANUAL = [
  'getting-started',
  'rules/aces.en',
  'rules/horse.en',
  'rules/aces.nb',
  'rules/horse.nb',
  'disputes',
  'referee',
  'notation',
  'frontends',
  'online',
  'own-game',
  'dice',
  'saving',
  'odds',
  'strategy',
  'refusals',
  'figures',
  'contributing',
];

const root = join(import.meta.dirname, '../..');
const site = join(root, 'site');

function stopOn(faults: readonly string[]): void {
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exit(1);
}

stopOn(await renderSite(root, MANUAL, site));
await buildPlayground(join(site, 'playground'));
stopOn(brokenLinks(site));
console.log('Built site/index.html. Every link and anchor holds.');
