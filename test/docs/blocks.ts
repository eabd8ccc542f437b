import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

const FENCE = /(?:<!-- from: (\S+) -->\n+)?^```(\w*)\n([^]*?)^```$/gm;

const NOT_THE_MANUAL = ['node_modules', '.vitepress'];

export const read = (path: string) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

/** The pages in a folder, at any depth, but not those of an example's dependencies or of the site. */
function pagesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return NOT_THE_MANUAL.includes(entry.name) ? [] : pagesIn(path);
    return path.endsWith('.md') ? [path] : [];
  });
}

/** Every fenced block in the README and the docs. `from` names the file that it is an excerpt of. */
export function codeBlocks() {
  return ['README.md', ...pagesIn('docs')].flatMap((page) => {
    const text = read(page);
    return Array.from(text.matchAll(FENCE), ({ 1: from, 2: language, 3: code, index }) => {
      const line = text.slice(0, index).split('\n').length;
      return { page, place: `${page}:${line}`, from, language, code };
    });
  });
}

/** Turns each statement that is followed by `// → value` into an assertion. */
export function withAssertions(code: string) {
  const source = ts.createSourceFile('example.ts', code, ts.ScriptTarget.Latest);
  let checked = code;
  for (const statement of source.statements.filter(ts.isExpressionStatement).reverse()) {
    const result = /^\s*\/\/ → (.+)/.exec(code.slice(statement.end));
    if (!result) continue;
    const assertion = `assertSame(${statement.expression.getText(source)}, ${result[1]});`;
    checked =
      checked.slice(0, statement.getStart(source)) +
      assertion +
      checked.slice(statement.end + result[0].length);
  }
  if (checked.includes('// →')) throw new Error('A result follows no top-level expression.');
  return `import { deepStrictEqual as assertSame } from 'node:assert';\n${checked}`;
}
