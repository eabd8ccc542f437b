import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf } from '../../docs/scripts/site/contents.js';
import { folderOf } from './folder.js';

const PROJECT = {
  'README.md': `# tiny

### Not a group

| [A](docs/a.md) |

## The manual

### For players

| Page | Covers |
| - | - |
| [Rules](docs/rules/index.en.md), [norsk](docs/rules/index.nb.md) | \`[code](docs/a.md)\` |

### For others

| Page | Covers |
| - | - |
| [B](docs/b.md#top), [A](docs/a.md) | [Elsewhere](https://example.com/a.md), [code](src/index.ts) |
`,
  'docs/a.md': '# Page A',
  'docs/b.md': '<!-- A note -->\n\n# Page B',
  'docs/rules/index.en.md': '# Rules\n\n[Norsk](index.nb.md)\n\n## [Horse](horse.en.md)',
  'docs/rules/index.nb.md': '# Reglene',
  'docs/rules/horse.en.md': '# Horse',
};

test.each(['\n', '\r\n'])(
  "the sidebar follows the README's tables, with lines that end in %j",
  (end) => {
    const files = Object.entries(PROJECT).map(([path, text]) => [path, text.replaceAll('\n', end)]);
    expect(contentsOf(folderOf(Object.fromEntries(files)))).toMatchObject([
      {
        text: 'For players',
        items: [
          { text: 'Rules', items: [{ text: 'Horse', link: '/docs/rules/horse.en.md' }] },
          { text: 'Reglene', items: [] },
        ],
      },
      { text: 'For others', items: [{ text: 'Page B', link: '/docs/b.md' }, { text: 'Page A' }] },
    ]);
  },
);

test('a page that is in no table is a fault', () => {
  const root = folderOf({ ...PROJECT, 'docs/extra.md': '# Extra' });
  expect(() => contentsOf(root)).toThrow('lack docs/extra.md');
});

test("every page of the manual is in the README's table for one of its three readers", () => {
  expect(contentsOf(join(import.meta.dirname, '../..')).map(({ text }) => text)).toEqual([
    'For players',
    'For building a game or frontend',
    'For contributors',
  ]);
});
