import { writeFile } from 'node:fs/promises';
import { DOCS, strategyFiles } from './page.js';

for (const [path, text] of await strategyFiles()) {
  await writeFile(new URL(path, DOCS), text);
  console.log(`Wrote docs/${path}`);
}
