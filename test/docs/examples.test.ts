import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { afterAll, expect, test, vi } from 'vitest';
import { referee } from '../../src/index.js';
import { codeBlocks, read, withAssertions } from './blocks.js';

const blocks = codeBlocks();
const whole = (language) => blocks.filter((block) => block.language === language && !block.from);

const folder = mkdtempSync(join(tmpdir(), 'dicecup-docs-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Saves a block as a module, whose relative imports still start from its page. */
function saved(name: string, page: string, code: string) {
  const path = join(folder, `${name.replace(/\W/g, '-')}.ts`);
  const rooted = (_, file) => `from ${JSON.stringify(resolve(dirname(page), file))}`;
  writeFileSync(path, code.replaceAll(/from '(\.[^']+)'/g, rooted));
  return path;
}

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

test('the examples type-check', () => {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => undefined };
  const { options } = ts.getParsedCommandLineOfConfigFile(resolve('docs/tsconfig.json'), {}, host);
  const files = whole('ts').map(({ page, place, code }) => saved(place, page, code));
  const program = ts.createProgram(files, { ...options, types: [] });
  const faults = files.flatMap((file) => {
    const source = program.getSourceFile(file);
    return [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
    ].map(({ messageText }) => `${file}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`);
  });
  expect(faults).toEqual([]);
});

test.each(blocks.filter(({ from }) => from))('$place is in $from', ({ page, from, code }) => {
  expect(read(join(dirname(page), from))).toContain(code);
});

test.each(whole('text'))('$place is a legal game', ({ code }) => {
  const { outcome, text } = referee.judge(code);
  expect(outcome, text).toBe('legal');
});

test.each(whole('sh'))('$place names scripts that exist', ({ code }) => {
  const { scripts } = JSON.parse(read('package.json'));
  const named = Array.from(
    code.matchAll(/npm (?:run )(\S+)|npm (start|test)/g),
    (match) => match[1] ?? match[2],
  );
  expect(named.filter((script) => !(script in scripts))).toEqual([]);
});
