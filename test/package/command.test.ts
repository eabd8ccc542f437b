import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Scratch } from './support/scratch.js';

const LEGAL = 'Game: Horse\nPlayers: Kari, Ola\nKari: 6 6 6 2 1\nKari: stand\nOla: 1 2 3 4 5\n';
const BROKEN = 'Game: Aces\nPlayers: 3\nPlayer 1: 1 2\n';

const scratch = new Scratch();
let consumer;
beforeAll(() => {
  consumer = scratch.install(scratch.pack());
  writeFileSync(join(consumer, 'game.txt'), LEGAL);
  writeFileSync(join(consumer, 'broken.txt'), BROKEN);
});
afterAll(() => scratch.remove());

/** Runs a line of shell in the project that has installed the tarball. */
function shell(line: string, locale = 'en_GB.UTF-8') {
  // Offline, `npx` cannot fall back on a package of the same name from the registry.
  const env = { ...process.env, LC_ALL: undefined, LC_MESSAGES: locale, npm_config_offline: '1' };
  const { status, stdout, stderr } = spawnSync('bash', ['-o', 'pipefail', '-c', line], {
    cwd: consumer,
    encoding: 'utf8',
    env,
  });
  return { status, stdout, stderr };
}

test('`npx pubdice play horse` plays a game to its end', () => {
  const { status, stdout } = shell('npx pubdice play horse');
  expect(stdout).toMatch(/^== Horse ==[^]*●[^]*wins the game\.\n$/);
  expect(status).toBe(0);
});

test('`npx pubdice judge game.txt` gives the verdict', () => {
  const { status, stdout } = shell('npx pubdice judge game.txt');
  expect(stdout).toMatch(/Kari takes the horse[^]*No rule has been broken/);
  expect(status).toBe(0);
});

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
    stderr: 'Cannot read “missing.txt”: there is no such file.\n',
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
