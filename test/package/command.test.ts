import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runShell } from './support/run.js';
import { Scratch } from './support/scratch.js';

const BROKEN = 'Game: Aces\nPlayers: 3\nPlayer 1: 1 2\n';

const scratch = new Scratch();
let consumer;
beforeAll(() => {
  consumer = scratch.install(scratch.pack());
  writeFileSync(join(consumer, 'broken.txt'), BROKEN);
});
afterAll(() => scratch.remove());

const shell = (line: string, locale?: string) => runShell(consumer, line, locale);

test('it reads standard input, speaks the locale’s language, and fails a broken game', () => {
  expect(shell('npx pubdice judge - < broken.txt', 'nb_NO.UTF-8')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Linje 3/),
  });
});

test('bad use gets one line and exit code 2', () => {
  expect(shell('npx pubdice judge missing.txt')).toEqual({
    status: 2,
    stdout: '',
    stderr: 'Cannot read “missing.txt”: there is no such file or folder.\n',
  });
});

test('a pipe that closes early does no harm, and hides no broken rule', () => {
  const play = 'npx pubdice play horse --horses-to-win 100 --level easy';
  expect(shell(`${play} | head -n 1`)).toEqual({ status: 0, stdout: '== Horse ==\n', stderr: '' });
  expect(shell('npx pubdice judge broken.txt | true')).toMatchObject({ status: 1, stderr: '' });
});

test('it knows its version, and holds no second copy of the library', () => {
  const read = (file) => readFileSync(join(consumer, 'node_modules/pubdice', file), 'utf8');
  expect(shell('npx pubdice -v').stdout).toBe(`${JSON.parse(read('package.json')).version}\n`);
  expect(read('dist/index.js')).toContain('pubdice.RuleError');
  expect(read('dist/cli.js')).not.toContain('pubdice.RuleError');
});

test('only a command that reads a file loads the library that names encodings', () => {
  const command = readFileSync(join(consumer, 'node_modules/pubdice/dist/cli.js'), 'utf8');
  expect(command.match(/.*cli-decode.*/g)).toEqual([expect.stringContaining('await import(')]);
  expect(command.length).toBeLessThan(200_000);
});

test('`npm start` in a clone plays', () => {
  const clone = JSON.stringify(join(import.meta.dirname, '../..'));
  expect(shell(`npm start --silent --prefix ${clone}`).stdout).toMatch(/^== Aces ==[^]*wins\./);
});

test('`npm start --` in a clone judges a file from where it is called', () => {
  const clone = JSON.stringify(join(import.meta.dirname, '../..'));
  expect(
    shell(`npm start --silent --prefix ${clone} -- judge --language nb broken.txt`),
  ).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Linje 3/),
  });
});
