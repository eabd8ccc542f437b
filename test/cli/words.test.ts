import { readdirSync, readFileSync } from 'node:fs';
import { createInstance } from 'i18next';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { WORDS, wordsIn } from '../../src/cli/phrasebook.js';
import { kits, referee } from '../../src/index.js';
import { flat, mapped, placeholdersIn, stemOf } from '../words/support.js';
import { folder, pubdice } from './terminal.js';

const COMMANDS = Object.keys(WORDS.en.messages.commands);

const printed = async (line = 'words', setting = {}) =>
  JSON.parse((await pubdice(line, setting)).out);

/** Runs a command line with a language in a file. */
function speaking(language, line, setting = {}) {
  const text = typeof language === 'string' ? language : JSON.stringify(language);
  return pubdice(`${line} --words own.json`, { cwd: folder({ 'own.json': text }), ...setting });
}

const command = (messages, vocabulary = {}) => ({
  tag: 'sv',
  messages: { command: messages },
  vocabulary: { command: vocabulary },
});

test('every message is said somewhere', async () => {
  const source = readdirSync('src/cli', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(`src/cli/${file}`, 'utf8'))
    .join();
  // A key such as `verify.${reason}` is used if its last part stands in the code too.
  const isInCode = (key) =>
    source.includes(`'${key}'`) ||
    (source.includes(`\`${key.replace(/[^.]+$/, '')}\${`) &&
      (source.includes(`'${key.split('.').at(-1)}'`) ||
        /^(files\.causes\.E|play\.totals\.)/.test(key)));
  let help = (await pubdice('--help')).out;
  for (const name of COMMANDS) help += (await pubdice(`${name} --help`)).out;
  const isInHelp = (key, text) =>
    /^(commands|flags)\./.test(key) && text.split('\n').every((line) => help.includes(line));

  const unused = Object.entries(flat(WORDS.en.messages)).filter(
    ([key, text]) => !isInCode(stemOf(key)) && !isInHelp(key, text),
  );
  expect(unused).toEqual([]);
});

test.each(COMMANDS)('every flag of %s is explained', async (name) => {
  const { sections } = await printed(`${name} --help --json`);
  expect(sections[0].rows.filter(({ text }) => text === '')).toEqual([]);
});

test.each(['en', 'nb'])('i18next renders every message in %s as the command does', async (tag) => {
  const { messages } = WORDS[tag];
  const i18next = createInstance();
  const resources = { [tag]: { translation: messages } };
  await i18next.init({ lng: tag, resources, interpolation: { escapeValue: false } });
  const { say } = wordsIn(tag);
  for (const [key, text] of Object.entries(flat(messages))) {
    for (const count of [0, 1, 1050]) {
      const values = placeholdersIn(text).map((name) => [name, `<${name}> & $1`]);
      const replace = { ...Object.fromEntries(values), count };
      expect(say(stemOf(key), replace), key).toBe(i18next.t(stemOf(key), { replace, count }));
    }
  }
});

describe('pubdice words', () => {
  test.each(['en', 'nb'])('prints all of %s, which --words takes back', async (tag) => {
    const language = await printed(`words --language ${tag}`);
    const { messages, vocabulary } = referee.words(tag);
    expect(language.messages).toEqual({ ...messages, command: WORDS[tag].messages });
    expect(language.vocabulary).toEqual({ ...vocabulary, command: WORDS[tag].vocabulary });
    for (const line of ['play horse --seed 1 --level easy', '--help', 'score 111']) {
      const { out } = await speaking({ ...language, tag: 'sv', aliases: [] }, line);
      expect(out).toBe((await pubdice(`${line} --language ${tag}`)).out);
    }
  });

  test('takes all plural forms of a message from one language', async () => {
    const fairOf = async (verify) => {
      const { out } = await speaking(command({ verify }), 'words');
      const all = Object.entries(JSON.parse(out).messages.command.verify);
      return Object.fromEntries(all.filter(([key]) => stemOf(key) === 'fair'));
    };
    const { fair_one, fair_other } = WORDS.en.messages.verify;
    expect(await fairOf({ fair_other: '{{count}} kast' })).toEqual({
      fair_other: '{{count}} kast',
    });
    expect(await fairOf({ fair_one: '', fair_other: '' })).toEqual({ fair_one, fair_other });
  });

  test('fills the gaps of a translation with English', async () => {
    const { out } = await speaking(command({ help: { flags: 'Flaggor', presets: '' } }), 'words');
    const { tag, messages } = JSON.parse(out);
    expect(tag).toBe('sv');
    expect(messages.command.help).toEqual({ ...WORDS.en.messages.help, flags: 'Flaggor' });
  });
});

describe('--words', () => {
  test('gives the words that a player types, beside the built-in ones', async () => {
    const swedish = command({}, { requests: { undo: 'Ångra, backa' } });
    const answers = ['Kari', 'ångra', 'backa', 'undo'];
    const { out } = await speaking(swedish, 'play aces', { answers });
    expect(out).toContain('rules, Ångra, redo');
    expect(out.match(/nothing to take back/g)).toHaveLength(3);
  });

  test('may have one word for keeping dice and for saving a game', async () => {
    const vocabulary = { referee: { keep: 'spara' }, command: { requests: { save: 'spara' } } };
    const answers = ['66213', 'spara 6 6', 'spara 6 6', '445', 'spara 1 1', 'spara spel.txt'];
    const line = 'play horse --real --players Kari,Ola --first Kari';
    const { cwd, read } = await speaking({ tag: 'sv', messages: {}, vocabulary }, line, {
      answers,
    });
    expect(readdirSync(cwd).sort()).toEqual(['own.json', 'pubdice-horse.json', 'spel.txt']);
    expect(read('spel.txt')).toMatch(/spara 6 6.*4 4 5/);
  });

  test('yields to --language, and may be in UTF-16', async () => {
    const text = `\ufeff${JSON.stringify(command({ help: { flags: 'Växlar' } }))}`;
    const cwd = folder({ 'sv.json': Buffer.from(text, 'utf16le') });
    const help = async (flags) => (await pubdice(`-h --words sv.json ${flags}`, { cwd })).out;
    expect(await help('--language sv-FI')).toContain('\nVäxlar\n');
    expect(await help('--language en')).toContain('\nFlags\n');
  });

  test.each([
    [command({ play: { pressToThow: 'Kasta!' } }), /command\.play\.pressToThow.*“pressToThrow”/],
    [command({ play: { pressToThrow: '{{nmae}}!' } }), /\{\{nmae\}\}.*\{\{name\}\}/],
    [command({}, { requests: { unod: 'ångra' } }), /requests\.unod.*“undo”/],
    [{ tag: 'sv', messages: { comand: {} } }, /“command”/],
    [{ tag: 'sv', messages: { games: { horse: { titel: 'Häst' } } } }, /“title”/],
    [{ messages: {} }, /tag/],
    ['{\n  "tag": "sv"\n  "messages": {}\n}', /^“own\.json”, line 3: This is not valid JSON/],
    ['{\n"tag": "sv",\n"messages": {\n“command”: {} } }', /line 4: This is not valid JSON/],
    [
      '{\n"tag": "sv",\n"messages": {},\n"tag": "da" }',
      /line 4: The key “tag” stands on line 2 too/,
    ],
    ['{ "tag": "sv", "messages": {\n"referee": {\n"toPlya": "" } } }', /line 3: .*“toPlay”/],
    [
      '{ "tag": "sv", "messages": {\n"command": { "rules": {\n\n"id": "{{di}}" } } } }',
      /line 4: .*\{\{id\}\}/,
    ],
    ['['.repeat(40), /line 1: No language has so many brackets/],
    ['', /^“own\.json”, line 1: This is not valid JSON/],
  ])('refuses %j', async (language, cause) => {
    const { code, out, err } = await speaking(language, 'rules');
    expect([code, out, err]).toEqual([2, '', expect.stringMatching(cause)]);
  });
});

/** Uses of the command whose output holds no name, id or flag, but those that the test passes over. */
const USES = [
  ...kits.map(({ game }) => [`play ${game.id} --seed 1 --level easy`]),
  [
    'play --seed 1',
    { answers: ['x', '2', '#1', '', '', '', '', '?', '!', 'hint', 'undo', 'redo'] },
  ],
  ['play horse --real', { answers: ['#1, #2', '', '1', '2', '12345', 'status', 'rules', 'save'] }],
  ['rules'],
  ['rules farkle'],
  ['settle 23456 11346 --players #1,#2'],
  ['score 111555'],
  ['score'],
  ['judge -', { input: 'Game: Horse\nPlayers: 2\nPlayer 1: 66666\nPlayer 1: stand' }],
  ['review -', { input: 'Game: Mafia Dice\nPlayers: 2\nPlayer 1: 11662' }],
  ['ask zebra'],
  ['odds -', { input: 'Game: Mafia Dice\nPlayers: 2' }],
];

test.each(USES)('a language with no letters leaves none in: %s', async (line, setting = {}) => {
  const english = await printed();
  const hide = (text) => text.replace(/\{\{\w+\}\}|\p{L}/gu, (part) => (part[1] ? part : '*'));
  const language = {
    tag: 'en-XB',
    messages: mapped(english.messages, hide),
    vocabulary: mapped(english.vocabulary, (list) => list && '*'),
  };
  const { out, err, prompts } = await speaking(language, line, structuredClone(setting));
  const ids = kits.map(({ game }) => game.id).join('|');
  const names = RegExp(`pubdice .*|--[\\w-]+|\\b(${ids}|table)\\b[\\w.-]*`, 'g');
  const said = [out, err, ...prompts].join('\n');
  expect(said).toContain('***');
  expect(said.replace(names, '').match(/.*\p{L}.*/gu)).toBeNull();
});

describe('without Intl.PluralRules and Intl.ListFormat', () => {
  afterEach(() => vi.unstubAllGlobals());

  test.each(['en', 'nb'])('%s is spoken as it is with them', async (locale) => {
    const said = async () => {
      const answers = ['#1, #2', '1', '2', '12345'];
      const { out, prompts } = await pubdice('play horse --real', { answers, locale });
      return [out, prompts, (await pubdice('play horse --help', { locale })).out];
    };
    const usual = await said();
    vi.stubGlobal('Intl', {});
    expect(await said()).toEqual(usual);
  });
});

test('a board and a sentence write a number alike, and “me” is a name', async () => {
  const answers = ['111152', 'keep 1 1 1 1 5, bank'];
  const { out, prompts } = await pubdice('play farkle --real --players me,Ola', { answers });
  expect(out).toMatch(/banks 1050.*\n.*: Player “me” 1050, Ola 0\./);
  expect(prompts[0]).toMatch(/^Player “me”, throw/);
});
