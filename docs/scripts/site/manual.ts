import { cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { BUILT_FROM, pageOf } from './addresses.js';
import { linksIn, pagesIn } from './contents.js';

/** The README speaks to programmers. Above it go a player's links: to play, and to the rules. */
const FRONT_DOOR = `<nav class="front-door" aria-label="For players">

[Play or keep score](docs/playground/)
[The rules in English](docs/rules/index.en.md)
<span lang="nb">[Reglene på norsk](docs/rules/index.nb.md)</span>

</nav>`;

const UNSEARCHED = '---\nsearch: false\n---';

/**
 * Copies the README and the manual from the project at `root` to the folder `pages`, where VitePress
 * reads them. Each other file that they link to, such as an example, gets a page too.
 */
export function copyManual(root: string, pages: string): void {
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  function write(path: string, ...blocks: readonly string[]): void {
    mkdirSync(dirname(join(pages, path)), { recursive: true });
    writeFileSync(join(pages, path), blocks.join('\n\n'));
  }

  const manual = pagesIn(root);
  write('index.md', FRONT_DOOR, read('README.md'));
  for (const page of manual) write(page, read(page));
  cpSync(join(root, 'docs/images'), join(pages, 'docs/images'), { recursive: true });

  const linked = new Set(['README.md', ...manual].flatMap((page) => linksIn(read(page), page)));
  for (const path of linked) {
    // VitePress reports a link to a missing file, with the page that it is on.
    const isFile = statSync(join(root, path), { throwIfNoEntry: false })?.isFile();
    if (!isFile || manual.includes(path) || BUILT_FROM.has(path)) continue;
    write(pageOf(path), UNSEARCHED, path.endsWith('.md') ? read(path) : asCode(path, read(path)));
  }
}

function asCode(path: string, code: string): string {
  let fence = '```';
  while (code.includes(fence)) fence += '`';
  return `# \`${path}\`\n\n${fence}${extname(path).slice(1)}\n${code.trimEnd()}\n${fence}\n`;
}
