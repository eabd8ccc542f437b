import { accessSync, constants, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { QUIET_FLAGS } from '../../support/chromium.js';
import { run } from './run.js';

/** A JavaScript runtime on this machine. */
export interface Engine {
  readonly name: string;
  /** Runs `transcripts.mjs` in a project that has the package installed. */
  transcripts(consumer: string): Promise<Record<string, string>>;
}

/** What each runtime answers to `--version`, and how to run a program on it. */
const KINDS = [
  { name: 'Node', version: /^v(\d\S+)/, start: inTerminal() },
  { name: 'Deno', version: /^deno (\S+)/, start: inTerminal('run', '--no-remote', '--no-lock') },
  { name: 'Bun', version: /^(\d\S+)/, start: inTerminal('--no-install') },
  { name: 'Chromium', version: /Chrom\w+ (\d\S+)/, start: inBrowser },
];

/** Finds a runtime by its path, or by its name on `PATH`. */
export function findEngine(command: string): Engine | undefined {
  const folders = command.includes('/') ? ['.'] : (process.env.PATH ?? '').split(delimiter);
  const executable = folders.map((folder) => resolve(folder, command)).find(isExecutable);
  if (!executable) return undefined;

  const answer = run('.', executable, '--version');
  for (const { name, version, start } of KINDS) {
    const match = version.exec(answer);
    if (match) return { name: `${name} ${match[1]}`, transcripts: (at) => start(executable, at) };
  }
  return undefined;
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function inTerminal(...flags: string[]) {
  return async (executable: string, consumer: string) => {
    const program = `import { transcripts } from './transcripts.mjs';
      console.log(JSON.stringify(transcripts()));`;
    writeFileSync(join(consumer, 'print.mjs'), program);
    return JSON.parse(run(consumer, executable, ...flags, 'print.mjs'));
  };
}

async function inBrowser(executablePath: string, consumer: string) {
  const moduleUrl = (file: string) =>
    `data:text/javascript;base64,${readFileSync(join(consumer, file), 'base64')}`;
  const imports = {
    pubdice: moduleUrl('node_modules/pubdice/dist/index.js'),
    transcripts: moduleUrl('transcripts.mjs'),
  };
  const browser = await chromium.launch({ executablePath, args: QUIET_FLAGS });
  try {
    const page = await browser.newPage();
    await page.setContent(`<script type="importmap">${JSON.stringify({ imports })}</script>`);
    return await page.evaluate(`import('transcripts').then((module) => module.transcripts())`);
  } finally {
    await browser.close();
  }
}
