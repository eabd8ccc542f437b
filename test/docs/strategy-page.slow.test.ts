import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DOCS, strategyFiles } from '../../docs/scripts/strategy/page.js';

test('the strategy page and its charts are what `npm run docs:strategy` writes', async () => {
  const files = await strategyFiles();
  expect([...files.keys()]).toEqual(['strategy.md', 'images/wild-aces.svg', 'images/leading.svg']);
  for (const [path, text] of files) {
    // Git may check text out with Windows line endings.
    expect(readFileSync(new URL(path, DOCS), 'utf8').replaceAll('\r\n', '\n'), path).toBe(text);
  }
});
