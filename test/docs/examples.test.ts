import { dirname, join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { referee } from '../../src/index.js';
import { read, withAssertions } from './blocks.js';
import { blocks, removeSaved, saved, whole } from './modules.js';

afterAll(removeSaved);

test('every block is of a kind that is checked here', () => {
  const kinds = new Set(blocks.map(({ language, from }) => (from ? 'excerpt' : language)));
  expect(kinds).toEqual(new Set(['ts', 'excerpt', 'sh', 'text']));
});

test('a wrong result fails', async () => {
  const path = saved('wrong', 'README.md', withAssertions('1 + 1; // → 2\n[1].length;\n// → 2'));
  await expect(import(path)).rejects.toMatchObject({ actual: 1, expected: 2 });
});

test.each(whole('ts'))(
  '$place runs, and gives the results shown',
  async ({ page, place, code }) => {
    vi.spyOn(console, 'log').mockImplementation(() => undefined);
    expect(code).toContain('// →');
    await import(saved(`${place} run`, page, withAssertions(code)));
  },
);

test.each(blocks.filter(({ from }) => from))('$place is in $from', ({ page, from, code }) => {
  expect(read(join(dirname(page), from))).toContain(code);
});

test.each(whole('text'))('$place is a legal game', ({ code }) => {
  const { outcome, text } = referee.judge(code);
  expect(outcome, text).toBe('legal');
});

test.each(whole('sh'))('$place names scripts that exist', ({ code }) => {
  const folder = /^cd (docs\S+)/.exec(code)?.[1] ?? '.';
  const { scripts } = JSON.parse(read(join(folder, 'package.json')));
  const named = Array.from(
    code.matchAll(/npm (?:run )(\S+)|npm (start|test)/g),
    (match) => match[1] ?? match[2],
  );
  expect(named.filter((script) => !(script in scripts))).toEqual([]);
});
