import { writeFile } from 'node:fs/promises';
import { rulesPages, RULES_FOLDER } from './pages.js';

for (const [name, text] of await rulesPages()) {
  await writeFile(new URL(name, RULES_FOLDER), text);
  console.log(`Wrote docs/rules/${name}`);
}
