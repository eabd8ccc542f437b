import { Readable } from 'node:stream';
import { run } from '../../src/cli/run.js';

/**
 * Runs a command line in this process. With `answers`, a person is at a terminal. They type those,
 * then `usual` to every question, or close the input if there is no `usual`.
 */
export async function pubdice(line: string | string[], setting = {}) {
  const { answers, usual = null, input = '', program = run, columns, ...rest } = setting;
  const isTTY = answers !== undefined;
  const seen = { out: '', err: '', prompts: [] };
  const host = {
    stdin: Object.assign(Readable.from(Array.isArray(input) ? input : [Buffer.from(input)]), {
      isTTY,
    }),
    stdout: { isTTY, columns, write: (text) => (seen.out += text) },
    stderr: { isTTY, write: (text) => (seen.err += text) },
    env: { NO_COLOR: '1' },
    locale: 'en-US',
    async readLine(prompt) {
      if (seen.prompts.push(prompt) > 5000) throw new Error(`Stuck at: ${prompt}`);
      return answers.shift() ?? usual;
    },
    ...rest,
  };
  const args = Array.isArray(line) ? line : (line.match(/[^ ]+/g) ?? []);
  const code = await program(args, host);
  return { code, ...seen, last: seen.out.trimEnd().split('\n').at(-1) };
}

/** What a command line prints under `--json`. */
export async function jsonOf(line: string, setting = {}) {
  return JSON.parse((await pubdice(`${line} --json`, setting)).out);
}
