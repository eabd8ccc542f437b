import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, jsonOf, pubdice } from './terminal.js';

const PIG = ['--kit', join(import.meta.dirname, '../../docs/examples/pig/kit.ts')];

test('a game of one’s own is played with its house rules, and then judged', async () => {
  const { out } = await pubdice([...PIG, '--target', '20', '--seed', '1', '--json']);
  expect(JSON.parse(out)).toMatchObject({ game: 'pig', options: { target: 20 } });
  const judged = await pubdice(['judge', '-', ...PIG], { input: out });
  expect([judged.code, judged.last]).toEqual([0, expect.stringContaining('wins')]);
});

test('it is saved, and resumed by the line that is printed', async () => {
  const { cwd, last } = await pubdice([...PIG, '--real', '--players', 'Kari,Ola'], {
    answers: ['4'],
  });
  const line = last.split('pubdice ')[1];
  const { out, code } = await pubdice(line, { answers: ['bank'], cwd });
  expect([code, out]).toEqual([0, expect.stringContaining('Kari 4, Ola 0')]);
});

test('it stands beside the built-in games, and has help', async () => {
  const games = (await jsonOf(`rules ${PIG.join(' ')}`)).map(({ id }) => id);
  expect(games.slice(0, 3)).toEqual(['pig', 'aces', 'horse']);
  expect((await pubdice(['play', '--help', ...PIG])).out).toContain('--target N');
});

test.each([
  ['export const answer = 42;', /^“game\.mjs” exports no kit\./],
  [
    'throw new Error("Not yet");',
    /^Cannot load “game\.mjs” as a JavaScript module: Error: Not yet\n$/,
  ],
])('the module %j is refused', async (source, cause) => {
  const { code, err } = await pubdice('--kit game.mjs', { cwd: folder({ 'game.mjs': source }) });
  expect([code, err]).toEqual([2, expect.stringMatching(cause)]);
});

test('a fault in its code is named, and the game is saved', async () => {
  const source = `import { pigKit } from ${JSON.stringify(PIG[1])};
    export default { ...pigKit, hint() { throw new TypeError('No hint yet'); } };`;
  const setting = { answers: ['4', 'hint'], cwd: folder({ 'game.mjs': source }) };
  const { code, err, last } = await pubdice('--kit game.mjs --real --players 2', setting);
  expect([code, err]).toEqual([
    2,
    expect.stringMatching(/--kit:\nTypeError: No hint yet\n.*game\.mjs/),
  ]);
  expect(last).toContain('pubdice resume pubdice-pig.json --kit game.mjs');
});
