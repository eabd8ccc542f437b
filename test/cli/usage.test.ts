import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { flagFor, flagsOf, allHouseRules } from '../../src/cli/house-rules.js';
import { readCommandLine } from '../../src/cli/run.js';
import { WORDS } from '../../src/cli/phrasebook.js';
import { kits, referee } from '../../src/index.js';
import { folder, jsonOf, pubdice } from './terminal.js';

const HEX = 'a'.repeat(64);

test.each([
  ['poker', 'There is no command “poker”. Try: pubdice --help'],
  ['hest', 'Try: pubdice play horse'],
  ['game.txt', 'Try: pubdice judge game.txt'],
  ['play poker', 'There is no game “poker”. Choose aces, horse'],
  ['rules constructor', 'There is no game “constructor”.'],
  ['rules horse zebra', 'No rule is called “zebra”. See: pubdice rules horse'],
  ['--colour', 'There is no flag “--colour” here. See: pubdice --help'],
  ['play aces --ties earliest', 'There is no flag “--ties” here. See: pubdice play aces --help'],
  ['play --constructor', 'There is no flag “--constructor” here.'],
  ['settle 23456 11346 --lock-kept', 'There is no flag “--lock-kept” here.'],
  ['play --seed', '--seed needs a value.'],
  ['play --seed --json', '--seed needs a value.'],
  ['play horse --kickers=false', '--kickers takes no value.'],
  ['rules --language=sv', 'There is no language “sv”.'],
  ['rules --language=', 'There is no language “”.'],
  ['play --level best', '--level cannot be “best”. Give easy, normal or hard.'],
  ['play horse --aces none', '--aces cannot be “none”. Give low, high or wild.'],
  ['play horse --horses-to-win 1e1', 'cannot be “1e1”. Give a number from 1 to 100.'],
  ['play horse --horses-to-win 0', 'cannot be “0”. Give a number from 1 to 100.'],
  ['play horse --first 0', '--first cannot be “0”. Give a player’s name'],
  ['play horse --preset kids', '--preset cannot be “kids”.'],
  ['play aces --starting-dice 1,x,3', '--starting-dice cannot be “1,x,3”.'],
  ['play aces --starting-dice 1,2', '--starting-dice: “Starting dice” must list 3 values.'],
  ['play horse --starting-horses 2', '--starting-horses: '],
  ['play aces --players 2', 'This game is for 3 to 8 players, not 2.'],
  ['play bunco --players 6', 'Add 2 ghosts'],
  ['play bunco --players 28', 'for 4 to 24 players, in groups of 4, not 28.'],
  ['play aces --computers many', '--computers cannot be “many”.'],
  ['play aces --computers 3 --players 4', 'not to both'],
  ['play horse --players Kari,kari', 'Two players are called'],
  ['play horse --players Kari,\x1b[2J', 'will not do as a name'],
  ['play horse --real', 'it needs a terminal'],
  ['ask', 'Give a question'],
  ['ask why --aces wild', '--aces is a house rule, so name its game too, as in: --game horse'],
  ['ask why --game poker', 'There is no game “poker”.'],
  ['ask why --game horse --first 1', 'There is no flag “--first” here.'],
  ['resume', 'Name one saved game'],
  ['words nb', 'give --language'],
  ['rules --words', '--words needs a value.'],
  ['rules --kit missing.js', 'Cannot read “missing.js”: there is no such file'],
  ['judge', 'Name a file, or - for standard input'],
  ['judge a.txt b.txt', 'Give one file at a time.'],
  ['judge missing.txt --json', 'Cannot read “missing.txt”: there is no such file or folder.'],
  ['odds .', 'Cannot read “.”: it is a folder.'],
  ['judge \x1b]0;a\nb\x07\x9b\u202e', 'Cannot read “�]0;a b���”'],
  ['settle 23456', 'Give two hands'],
  ['settle 23456 11347', 'Give two hands'],
  ['settle 23456 11346 --players Kari', 'Give two names'],
  ['score', 'Give one to six faces'],
  ['score 1111 555', 'Give one to six faces'],
  [`verify - --secret ${HEX}`, 'Give both --commitment and --secret.'],
  [`verify - --secret ${HEX} --commitment abc`, '--commitment cannot be “abc”. Give 64 hex'],
])('%j is refused in one line, in either language', async (line, cause) => {
  const oneLine = { code: 2, out: '', err: expect.stringMatching(/^\P{Cc}+\n$/u) };
  const [english, norwegian] = [await pubdice(line), await pubdice(line, { locale: 'nb-NO' })];
  expect([english, norwegian]).toMatchObject([oneLine, oneLine]);
  expect(english.err).toContain(cause);
  expect(norwegian.err).not.toBe(english.err);
});

test.each([
  ['nb-NO', '', 'Hest'],
  ['nn', '', 'Hest'],
  ['de-DE', '', 'Horse'],
  ['nb-NO', '--language EN-gb', 'Horse'],
  ['en-US', '--language no_NO.UTF-8', 'Hest'],
  ['en-US', '--language norsk', 'Hest'],
])('in the locale %s, %j names the game %s', async (locale, flag, title) => {
  expect((await pubdice(`rules horse ${flag}`, { locale })).out).toContain(`== ${title} ==`);
});

test.each([
  [{ answers: [], env: {} }, true],
  [{ answers: [], env: { NO_COLOR: '' } }, true],
  [{ answers: [], env: { NO_COLOR: '1' } }, false],
  [{ answers: [], env: { TERM: 'dumb' } }, false],
  [{ env: {} }, false],
])('under %j, bold type is %s', async (setting, bold) => {
  expect((await pubdice('--help', setting)).out.includes('\x1b[1m')).toBe(bold);
});

test('the version is the package’s', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await pubdice('-v')).toMatchObject({ code: 0, out: `${version}\n` });
  expect(await jsonOf('--version')).toEqual({ version });
});

describe('help', () => {
  test.each(['', '-h', 'help'])('%j lists every command', async (line) => {
    const { code, out } = await pubdice(line);
    for (const name of Object.keys(WORDS.en.messages.commands))
      expect(out).toContain(`\n  ${name} `);
    expect(code).toBe(0);
  });

  test('says what a house rule takes, and what a preset sets', async () => {
    const { out } = await pubdice('play horse --help');
    expect(out).toMatch(/--aces X .* Give low, high or wild\. The default is low\.\n/);
    expect(out).toMatch(/--\[no-\]lock-kept .* The default is --no-lock-kept\.\n/);
    expect(out).toMatch(/--preset buyer .*: --play-until=buyer\n/);
  });

  test('is wrapped between words to fit a terminal', async () => {
    const { out } = await pubdice('help play horse', { answers: [], columns: 64 });
    const { out: piped } = await pubdice('play horse --help');
    expect(Math.max(...out.split('\n').map(({ length }) => length))).toBe(64);
    expect(out.split(/\s+/)).toEqual(piped.split(/\s+/));
  });

  test.each(Object.keys(WORDS))('has only examples that work, in %s', async (language) => {
    const examples = Object.values(WORDS[language].messages.commands).flatMap((page) =>
      page.examples.split('\n'),
    );
    const cwd = folder({ 'sv.json': '{ "tag": "sv", "messages": {} }' });
    await pubdice('play horse', { answers: ['', ''], cwd });
    for (const example of examples) {
      const line = example
        .replace(/ > .*/, '')
        .replace(/(game|spill)\.\w+/, '-')
        .replace(/\w+…/g, HEX);
      expect([line, (await pubdice(line, { answers: [], cwd })).code]).not.toEqual([line, 2]);
    }
  });
});

describe.each(kits.map((kit) => [kit.game.id, kit]))('%s', (id, kit) => {
  test('has help with every option and preset', async () => {
    const terms = (await jsonOf(`play ${id} --help`)).sections.flatMap(({ rows }) =>
      rows.map(({ term }) => term.replace('[no-]', '')),
    );
    const flags = terms.map((term) => term.split(' ')[0]);
    for (const name of Object.keys(kit.options)) {
      expect(flags.filter((flag) => flag === `--${flagFor(name)}`)).toHaveLength(1);
    }
    for (const name of Object.keys(kit.presets)) expect(terms).toContain(`--preset ${name}`);
  });

  test('has flags that no other game reads differently', () => {
    for (const [name, { type }] of Object.entries(flagsOf(allHouseRules(kit)))) {
      const { operands } = readCommandLine([`--${name}`, 'next'], kits);
      expect([name, operands]).toEqual([name, type === 'string' ? [] : ['next']]);
    }
  });

  test('has its rules shown under its Norwegian name, and is in the list of games', async () => {
    const { title } = referee.describe(id, { language: 'nb' });
    const { out } = await pubdice(`rules ${title}`);
    for (const rule of Object.keys(kit.rules)) expect(out).toContain(`\n  Rule: ${rule}\n`);
    expect((await pubdice('rules')).out).toContain(`for ${kit.players.min} to ${kit.players.max}`);
    expect(await jsonOf('rules')).toContainEqual(expect.objectContaining({ id }));
  });
});

describe('ask', () => {
  test('shows the rules that answer a question, which needs no quotation marks', async () => {
    const { code, out } = await pubdice('ask does a straight count in horse');
    expect([code, out.match(/Rule: .*/)[0]]).toEqual([0, 'Rule: horse.no-straights']);
  });

  test('words them for the house rules that it is given', async () => {
    const textUnder = async (flags) =>
      (await jsonOf(`ask is the ace high or low --game hest ${flags}`)).find(
        ({ id }) => id === 'horse.ace-rank',
      ).text;
    expect(await textUnder('')).toMatch(/is lowest/);
    expect(await textUnder('--aces high')).not.toMatch(/is lowest/);
  });

  test('fails if no rule fits, and says where the rules are', async () => {
    const { code, last } = await pubdice('ask zebra xylophone --game lcr');
    expect([code, last]).toEqual([1, expect.stringMatching(/: pubdice rules lcr$/)]);
  });
});

describe('a rule', () => {
  test.each(['horse ace-rank', 'Horse.Ace-Rank', 'hest horse.ace-rank', 'horse ace-ra'])(
    'is found as %j',
    async (topic) => {
      expect((await jsonOf(`rules ${topic}`)).map(({ id }) => id)).toEqual(['horse.ace-rank']);
    },
  );

  test('of any table is found by its id alone', async () => {
    expect(await jsonOf('rules table.leaving')).toMatchObject([{ id: 'table.leaving' }]);
  });

  test('names its flags, and follows them', async () => {
    expect((await pubdice('rules horse ace-rank')).out).toContain('\n  House rules: --aces\n');
    expect((await jsonOf('rules horse ace-rank'))[0].text).toMatch(/lowest/);
    expect((await jsonOf('rules horse ace-rank --aces high'))[0].text).not.toMatch(/is lowest/);
  });
});
