import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { run, runShell, runTool } from './support/run.js';
import { Scratch } from './support/scratch.js';

const LEGAL = 'Game: Horse\nPlayers: Kari, Ola\nKari: 6 6 6 2 1\nKari: stand\nOla: 1 2 3 4 5\n';

const scratch = new Scratch();
afterAll(() => scratch.remove());

test('where the package is not installed, these tests’ `npx` cannot fetch it', () => {
  expect(runShell(scratch.folder('empty'), 'npx pubdice --version')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('ENOTCACHED'),
  });
});

describe.each([
  ['the tarball', () => scratch.pack()],
  ['a git URL', () => `git+${pathToFileURL(scratch.copyProject())}`],
])('installed from %s', (_, source) => {
  let consumer;
  beforeAll(() => {
    consumer = scratch.install(source());
  });

  test('`npx pubdice play horse` plays a game to its end', () => {
    const { status, stdout } = runShell(consumer, 'npx pubdice play horse');
    expect(stdout).toMatch(/^== Horse ==[^]*●[^]*wins the game\.\n$/);
    expect(status).toBe(0);
  });

  test('`npx pubdice judge game.txt` gives the verdict', () => {
    writeFileSync(join(consumer, 'game.txt'), LEGAL);
    const { status, stdout } = runShell(consumer, 'npx pubdice judge game.txt');
    expect(stdout).toMatch(/Kari takes the horse[^]*No rule has been broken/);
    expect(status).toBe(0);
  });

  const outputOf = (program) => JSON.parse(run(consumer, process.execPath, program));

  test.each([
    ['ESM', 'import.mjs', 'index.js'],
    ['CommonJS', 'require.cjs', 'index.cjs'],
  ])('plays Aces and Horse to the end from %s', (_, program, build) => {
    const { file, aces, horse, seeded } = outputOf(program);
    expect(file.split('/node_modules/')[1]).toBe(`pubdice/dist/${build}`);
    // Seat 0 throws a 1, seat 1 passes its die left, and seat 2 throws the last two 1s.
    expect(aces).toEqual({ winners: [2], losers: [0, 1] });
    // Seat 0 wins the roll-off and stands on a straight, which loses to a pair.
    expect(horse).toEqual({ winners: [1], losers: [0] });
    expect(seeded.map(({ played }) => played.game)).toEqual(['aces', 'horse']);
    for (const { played, replayed } of seeded) {
      expect(played.result.winners).toHaveLength(1);
      expect(replayed).toEqual(played);
    }
  });

  test.each([
    ['module', "import { mafiaKit } from 'pubdice'; import { checkKit } from 'pubdice/testing';"],
    [
      'commonjs',
      "const { mafiaKit } = require('pubdice'), { checkKit } = require('pubdice/testing');",
    ],
  ])('checks a kit with no test runner, as a %s', (type, imports) => {
    const program = `${imports} checkKit(mafiaKit, { games: 1 }); console.log('sound');`;
    expect(run(consumer, process.execPath, `--input-type=${type}`, '-e', program)).toContain(
      'sound',
    );
  });

  test('has the same exports in both builds', () => {
    const { esm, cjs } = outputOf('both.mjs').exports;
    expect(esm).toContain('aces');
    expect(cjs).toEqual(esm);
  });

  test('keeps `instanceof RuleError` true across the builds', () => {
    expect(outputOf('both.mjs')).toMatchObject({
      oneClass: false,
      esmErrorIsCjsRuleError: true,
      cjsErrorIsEsmRuleError: true,
      plainErrorIsRuleError: false,
    });
  });

  /** Compiles `typed.ts` strictly under another name, and gives the files that the compiler read. */
  function compile(copy, module, resolution) {
    copyFileSync(join(import.meta.dirname, 'consumer/typed.ts'), join(consumer, copy));
    const strict = '--strict --exactOptionalPropertyTypes --target es2022 --lib es2022';
    const flags = `${strict} --noEmit --listFiles --module ${module} --moduleResolution ${resolution}`;
    return runTool(consumer, 'tsc', ...flags.split(' '), copy);
  }

  test.each([
    ['ESM', 'typed.mts', 'node16', 'node16', 'index.d.ts'],
    ['CommonJS', 'typed.cts', 'node16', 'node16', 'index.d.cts'],
    ['a bundler', 'typed.ts', 'esnext', 'bundler', 'index.d.ts'],
  ])('gives TypeScript its types under %s', (_, copy, module, resolution, types) => {
    const read = compile(copy, module, resolution);
    expect(read).toContain(`/node_modules/pubdice/dist/${types}\n`);
  });

  test('brings no other package with it', () => {
    const modules = join(consumer, 'node_modules');
    expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['pubdice']);
    const manifest = JSON.parse(readFileSync(join(modules, 'pubdice/package.json'), 'utf8'));
    expect(Object.keys(manifest).filter((key) => /dependencies/i.test(key))).toEqual([
      'devDependencies',
    ]);
  });
});
