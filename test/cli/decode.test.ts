import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decode } from '../../src/cli/decode.js';

const FIXTURES = 'test/fixtures';

/** The characters of Windows-1252 from 0x80 to 0x9f, where it differs from Latin-1. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** As Notepad does, it writes `?` for a character that the encoding lacks. */
const fitWindows = (text) => text.replace(RegExp(`[^\\0-\\xff${WINDOWS_EXTRAS}]`, 'gu'), '?');
const windowsByte = (letter) =>
  WINDOWS_EXTRAS.includes(letter) ? 0x80 + WINDOWS_EXTRAS.indexOf(letter) : letter.charCodeAt(0);

const ENCODERS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(Array.from(text, windowsByte)),
};

/** Every game in notation among the fixtures, be it a file of its own or a `text` in a list. */
const samples = readdirSync(FIXTURES, { recursive: true }).flatMap((file) => {
  const read = () => readFileSync(join(FIXTURES, file), 'utf8');
  if (file.endsWith('.txt')) return [read()];
  const found = [];
  const collect = (key, value) => {
    if (key === 'text' && typeof value === 'string') found.push(value);
    return value;
  };
  if (file.endsWith('.json')) JSON.parse(read(), collect);
  return found;
});

const AWKWARD = [
  '',
  'Hest\nKari og René',
  `${'Kari: 1 2 3 4 5\n'.repeat(20_000)}Åse: 1 2 3 4 5`,
  'BM and Ola play Horse',
];

test('there are samples with letters outside ASCII', () => {
  expect(samples.length).toBeGreaterThan(200);
  expect(samples.filter((text) => /[^\0-\x7f]/.test(text)).length).toBeGreaterThan(50);
});

test.each(Object.entries(ENCODERS))('every sample text is read from %s', (name, encode) => {
  const texts = [...samples, ...AWKWARD].map(name === 'Windows-1252' ? fitWindows : String);
  expect(texts.filter((text) => decode(encode(text)) !== text)).toEqual([]);
});
