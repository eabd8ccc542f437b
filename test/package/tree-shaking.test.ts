import { readdirSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { kits, referee } from '../../src/index.js';
import { bundle } from './support/bundle.js';
import { Scratch } from './support/scratch.js';

const IDS = kits.map(({ game }) => game.id);

/** The files of a game that are not its rules. */
const EXTRAS = /\/(kit|en|nb|words|notation|view|carry-on|bots?|odds|advice|settle)\b/;

const scratch = new Scratch();
afterAll(() => scratch.remove());

let consumer;
beforeAll(() => {
  consumer = scratch.install(scratch.pack());
});

/**
 * The files of `src` that have code in a bundle. The source map leads each line of the bundle back
 * to `dist/index.js`, where esbuild has put a `// src/…` comment above the code of each file.
 */
function filesIn(names) {
  const { code, sourceMap } = bundle(consumer, names, { sourcemap: 'external' });
  const payload = JSON.parse(sourceMap);
  let file;
  const fileByLine = payload.sourcesContent[0]
    .split('\n')
    .map((line) => (file = /^\/\/ src\/(\S+)$/.exec(line)?.[1] ?? file));

  const map = new SourceMap(payload);
  const files = code
    .split('\n')
    .map((text, line) => fileByLine[map.findEntry(line, text.length).originalLine]);
  return [...new Set(files)].filter(Boolean);
}

/** The layers and the games that some files belong to. */
function foldersOf(files) {
  return [...new Set(files.map((file) => /^(?:games\/)?(\w+)/.exec(file)[1]))].sort();
}

test('the whole library holds every layer and every game, but not the command or `checkKit`', () => {
  const layers = readdirSync(new URL('../../src', import.meta.url)).filter(
    (name) => !['cli', 'testing', 'games', 'index.ts'].includes(name),
  );
  expect(foldersOf(filesIn('*'))).toEqual([...layers, ...IDS].sort());
});

test('nothing is computed at import, so one class brings one file', () => {
  expect(filesIn('{ RuleError }')).toEqual(['core/rule-error.ts']);
});

test('the helpers for a game and a referee of your own bring no built-in game', () => {
  const folders = foldersOf(filesIn('{ defineGame, defineKit, createReferee }'));
  expect(folders).toContain('referee');
  expect(folders.filter((folder) => IDS.includes(folder))).toEqual([]);
});

describe.each(IDS)('%s', (id) => {
  test('the rules bring no other game, and no words, odds or bots', () => {
    const files = filesIn(`{ ${id} }`);
    expect(foldersOf(files)).toEqual([id, 'core'].sort());
    expect(files.filter((file) => EXTRAS.test(file))).toEqual([]);
  });

  test('the kit brings no other game, no referee and no checks of its words', () => {
    const files = filesIn(`{ ${id}Kit }`);
    expect(foldersOf(files)).toEqual([id, 'core', 'dice', 'kits', 'records'].sort());
    expect(files.filter((file) => EXTRAS.test(file))).not.toEqual([]);
  });

  test.each(['en', 'nb'])('the rulebook in %s comes with the kit alone', (language) => {
    const texts = referee
      .rulebook(id, { language })
      .filter((rule) => rule.id.startsWith(id))
      .map(({ text }) => text);
    const textsIn = (names) => {
      const { code } = bundle(consumer, names, { minify: true, charset: 'utf8' });
      return texts.filter((text) => code.includes(text));
    };
    expect(textsIn(`{ ${id}Kit }`).length).toBeGreaterThan(texts.length / 2);
    expect(textsIn(`{ ${IDS.join()} }`)).toEqual([]);
  });
});
