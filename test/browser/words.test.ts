// The page's catalogues, which need no browser.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import en from '../../docs/playground/src/words/en.json';
import nb from '../../docs/playground/src/words/nb.json';
import { placeholdersIn, stemOf, textsOf } from '../../src/words/texts.js';

const SOURCE = join(import.meta.dirname, '../../docs/playground/src');

test('English and Norwegian have the same keys and placeholders', () => {
  const shapeOf = (catalogue) =>
    textsOf(catalogue).map(([key, text]) => [key, placeholdersIn(text).sort()]);
  expect(shapeOf(nb)).toEqual(shapeOf(en));
});

test('every key is used', () => {
  const code = readdirSync(SOURCE, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(join(SOURCE, file), 'utf8'))
    .join('');
  // A key that is put together, such as `notices.${notice}`, stands for any word in its gap.
  const built = [...code.matchAll(/say\(\s*`(.*?)`/g)].map(
    ([, key]) => new RegExp(`^${key.replace(/\$\{.*?\}/g, '[\\w-]+')}$`),
  );
  const unused = textsOf(en)
    .map(([key]) => stemOf(key))
    .filter((key) => !code.includes(`'${key}'`) && !built.some((pattern) => pattern.test(key)));
  expect(unused).toEqual([]);
});
