import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';

const LANGUAGES: Partial<Record<string, string>> = {
  '.cjs': 'js',
  '.css': 'css',
  '.html': 'html',
  '.js': 'js',
  '.json': 'json',
  '.mjs': 'js',
  '.ts': 'ts',
  '.tsx': 'tsx',
};

/** A page for a path in the project: Markdown as it is, a folder as a list, other text as code. */
export function markdownOf(root: string, path: string): string {
  const file = join(root, path);
  if (statSync(file).isDirectory()) return `# \`${path}/\`\n\n${listOf(file)}`;
  const text = readFileSync(file, 'utf8');
  if (path.endsWith('.md')) return text;
  return `# \`${path}\`\n\n${fenced(text, LANGUAGES[extname(path)] ?? 'text')}`;
}

/** The first heading, as plain text. */
export function titleOf(markdown: string): string | undefined {
  return /^# (.+)/m.exec(markdown)?.[1].replaceAll('`', '');
}

/** Links to what a folder holds. Like the folder's own name, they start from its parent. */
function listOf(folder: string): string {
  return readdirSync(folder)
    .filter((name) => name !== 'node_modules' && !name.startsWith('.'))
    .map((name) => `- [\`${name}\`](${encodeURI(`./${basename(folder)}/${name}`)})\n`)
    .join('');
}

function fenced(code: string, language: string): string {
  let fence = '```';
  while (code.includes(fence)) fence += '`';
  return `${fence}${language}\n${code.trimEnd()}\n${fence}\n`;
}
