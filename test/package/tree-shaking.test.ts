import { createRequire, SourceMap } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundle } from './support/bundle.js';
import { Scratch } from './support/scratch.js';

const REDUCERS = '{ aces, horse }';

const scratch = new Scratch();
afterAll(() => scratch.remove());

let consumer;
beforeAll(() => {
  consumer = scratch.install(scratch.pack());
});

/**
 * The folders of `src` with code in a bundle. The source map leads each line back to the built
 * file, in which a comment names the source of each stretch.
 */
function foldersIn(names) {
  const { code, sourceMap } = bundle(consumer, names, { sourcemap: 'external' });
  const payload = JSON.parse(sourceMap);
  let folder;
  const folderByLine = payload.sourcesContent[0]
    .split('\n')
    .map((line) => (folder = /^\/\/ src\/(\w+)\//.exec(line)?.[1] ?? folder));

  const map = new SourceMap(payload);
  const folders = code
    .split('\n')
    .map((text, line) => folderByLine[map.findEntry(line, text.length).originalLine]);
  return [...new Set(folders)].filter(Boolean).sort();
}

test('the whole library holds the referee and the odds', () => {
  expect(foldersIn('*')).toEqual(expect.arrayContaining(['odds', 'referee']));
});

test('the reducers bring no code from the referee, the odds or the records', () => {
  const folders = foldersIn(REDUCERS);
  expect(folders).toContain('games');
  expect(folders).not.toContain('referee');
  expect(folders).not.toContain('odds');
  expect(folders).not.toContain('records');
});

test.each(['en', 'nb'])('the reducers bring none of the rulebook in %s', (language) => {
  const { rulebook } = createRequire(join(consumer, 'package.json'))('dicecup');
  const texts = ['aces', 'horse']
    .flatMap((game) => rulebook(game, { language }))
    .map((r) => r.text);
  const textsIn = (names) => {
    const { code } = bundle(consumer, names, { minify: true, charset: 'utf8' });
    return texts.filter((text) => code.includes(text));
  };
  expect(textsIn('{ rulebook }').length).toBeGreaterThan(texts.length / 2);
  expect(textsIn(REDUCERS)).toEqual([]);
});
