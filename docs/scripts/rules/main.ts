import { writeFile } from 'node:fs/promises';
import { kits } from 'pubdice';
import { DOCS, pagesOf } from './pages.js';

for (const [path, text] of await pagesOf(kits)) {
  await writeFile(new URL(path, DOCS), text);
  console.log(`Wrote docs/${path}`);
}
