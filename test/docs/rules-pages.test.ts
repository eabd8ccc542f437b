import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RULES_FOLDER, rulesPages } from '../../docs/scripts/rules/pages.js';

test('the rules pages are what `npm run docs:rules` writes from the rulebook', async () => {
  const pages = await rulesPages();
  expect(readdirSync(RULES_FOLDER).sort()).toEqual([...pages.keys()].sort());
  for (const [name, text] of pages) {
    expect(readFileSync(new URL(name, RULES_FOLDER), 'utf8').replaceAll('\r\n', '\n')).toBe(text);
  }
});
