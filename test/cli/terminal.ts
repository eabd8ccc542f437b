import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { builtInContext } from '../../src/cli/context.js';
import { followLog } from '../../src/cli/play/narration.js';
import { run } from '../../src/cli/run.js';
import { createTable, openTable, seededDice } from '../../src/index.js';

/** A folder with some files in it, which lasts for one test. */
export function folder(files: Record<string, string | Uint8Array> = {}) {
  const path = mkdtempSync(join(tmpdir(), 'pubdice-test-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(path, name), content);
  return path;
}

/**
 * Runs a command line in this process. With `answers`, a person is at a terminal. They type those,
 * then `usual` to every question, or close the input if there is no `usual`.
 */
export async function pubdice(line: string | string[], setting = {}) {
  const { answers, usual = null, input = '', columns, cwd = folder(), ...rest } = setting;
  const isTTY = answers !== undefined;
  const seen = { out: '', err: '', prompts: [] };
  const host = {
    stdin: Object.assign(Readable.from(Array.isArray(input) ? input : [Buffer.from(input)]), {
      isTTY,
    }),
    stdout: { isTTY, columns, write: (text) => (seen.out += text) },
    stderr: { isTTY, write: (text) => (seen.err += text) },
    env: { NO_COLOR: '1', XDG_CACHE_HOME: join(cwd, 'cache') },
    cwd,
    locale: 'en-US',
    async readLine(prompt) {
      if (seen.prompts.push(prompt) > 5000) throw new Error(`Stuck at: ${prompt}`);
      return answers.shift() ?? usual;
    },
    onExit: () => () => undefined,
    ...rest,
  };
  const args = Array.isArray(line) ? line : (line.match(/[^ ]+/g) ?? []);
  const code = await run(args, host);
  const read = (file: string) => readFileSync(join(cwd, file), 'utf8');
  return { code, ...seen, last: seen.out.trimEnd().split('\n').at(-1), cwd, read };
}

/** What a command line prints under `--json`. */
export async function jsonOf(line: string, setting = {}) {
  return JSON.parse((await pubdice(`${line} --json`, setting)).out);
}

/** Lets people go on from a record with some answers, and gives the actions that they `played` too. */
export async function playAt(kit, record, answers: string[], locale = 'en') {
  const table = openTable(kit, record, { dice: seededDice(0) }).save();
  const cwd = folder({ 'game.json': JSON.stringify({ ...record, table }) });
  const result = await pubdice('resume game.json', { answers, cwd, locale });
  const { actions } = JSON.parse(result.read('game.json'));
  return { ...result, played: actions.slice(record.actions.length) };
}

/** What the command tells of some moves. */
export function narrated(kit, options, dice, moves) {
  let out = '';
  const host = { stdout: { write: (text) => (out += text) }, env: {}, locale: 'en' };
  const table = createTable(kit, options, { dice });
  followLog(kit, table, builtInContext(host, []));
  for (const move of moves) table.play(move);
  return out;
}
