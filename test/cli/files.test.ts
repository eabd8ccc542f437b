import { createHash, createHmac } from 'node:crypto';
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { drawChances } from '../../src/cli/print-review.js';
import { solverFor } from '../../src/cli/solutions.js';
import { formatJson } from '../../src/cli/text.js';
import {
  aces,
  fairDice,
  kits,
  playGame,
  recordOf,
  referee,
  scriptedDice,
  seededDice,
} from '../../src/index.js';
import { folder, jsonOf, pubdice } from './terminal.js';

const HORSE = 'Game: Horse\nPlayers: Kari, Ola\n';
const DOUBTFUL = `${HORSE}Kari: 44261\nKari: 44425\nOla: 55136\nOla: 55236\nOla: 55551`;

describe('judge', () => {
  const text = 'Spill: Hest\r\nSpillere: Åse, O’Bjørn\r\nÅse: 1–2–3–4–5 # …osv\r\nÅse: stå\r\n';
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  const ansi = text.replaceAll('’', '\x92').replaceAll('–', '\x96').replaceAll('…', '\x85');
  const record = JSON.parse(readFileSync('test/fixtures/notation/jotted.json', 'utf8'));

  async function verdictOn(input, locale = 'en') {
    const { code, last } = await pubdice('judge -', { input, locale });
    return [code, last];
  }

  test.each([
    ['UTF-8', text],
    ['UTF-8 with a mark', `\ufeff${text}`],
    ['UTF-8, a byte at a time', Array.from(Buffer.from(text), (byte) => Buffer.of(byte))],
    ['UTF-16 LE', utf16],
    ['UTF-16 BE', Buffer.from(utf16).swap16()],
    ['Windows-1252', Buffer.from(ansi, 'latin1')],
  ])('reads %s', async (_, bytes) => {
    expect(await verdictOn(bytes)).toEqual([0, expect.stringMatching(/O’Bjørn is to play.*Åse 0/)]);
  });

  test('reads a record', async () => {
    expect(await verdictOn(`\ufeff${JSON.stringify(record, null, 2)}`)).toEqual([
      0,
      expect.stringContaining('The game was played by the rules.'),
    ]);
    const actions = [...record.actions, record.actions.at(-1)];
    const input = JSON.stringify({ ...record, actions });
    expect(await pubdice('judge -', { input, locale: 'nb' })).toMatchObject({
      code: 1,
      out: expect.stringMatching(
        /\nTrekk 8: Bjørn kan ikke kaste igjen.*\nRegel: horse\.roll-limit\n$/,
      ),
    });
  });

  test.each([
    ['', /Say which game/],
    ['{"game": "horse",', /not valid JSON/],
    [`// Friday\n${JSON.stringify(record)}`, /not valid JSON/],
    ['{"game": "yatzy", "format": 1}', /“game” is wrong/],
  ])('refuses what is no game %#', async (bytes, cause) => {
    expect(await verdictOn(bytes)).toEqual([1, expect.stringMatching(cause)]);
  });

  test.each([
    ['legal', `${HORSE}Kari: 44261`, 0],
    ['broken', `${HORSE}Kari: 44261\nKari: stand\nKari: 44425`, 1],
    ['mistaken', `${HORSE}Kari: 44261, full house`, 1],
    ['unreadable', 'Kari: 44261', 1],
    ['unsure', DOUBTFUL, 1],
  ])('passes only a legal game: %s', async (outcome, input, code) => {
    const { out, ...json } = await pubdice('judge - --json', { input });
    expect([JSON.parse(out).outcome, json.code]).toEqual([outcome, code]);
    expect((await pubdice('judge -', { input })).code).toBe(code);
  });

  test('numbers the retelling by line, and puts notes before the verdict', async () => {
    const { out } = await pubdice('judge -', { input: `${HORSE}Kari: 44261` });
    expect(out).toMatch(/^ {3}3 {2}Kari .*\n\nNote on line 3: .*\nNo rule/);
  });

  test('refuses a file that is not text', async () => {
    const input = Buffer.from([0x89, 0x50, 0, 0x1b, 0xff]);
    const { code, err } = await pubdice('judge -', { input });
    expect([code, err]).toEqual([1, expect.stringContaining('not plain text')]);
  });

  test.each([
    ['A 1\n', 30],
    ['{ "a', 100],
  ])('stops reading a pipe of %j past %i MB', async (text, limit) => {
    const megabyte = Buffer.alloc(1_000_000, text);
    let sent = 0;
    async function* stdin() {
      for (;;) yield (sent++, megabyte);
    }
    const { code, err } = await pubdice('judge -', { stdin: stdin() });
    expect([code, err, sent]).toEqual([
      1,
      expect.stringContaining(`limit is ${limit} MB`),
      limit + 1,
    ]);
  });

  test('refuses a file that is far too large to read', async () => {
    const cwd = folder({ 'game.txt': HORSE });
    truncateSync(join(cwd, 'game.txt'), 8e9);
    const { code, err } = await pubdice('judge game.txt', { cwd });
    expect([code, err]).toEqual([1, '“game.txt” is too large: the limit is 30 MB.\n']);
  });

  test('when unsure, shows what was passed over, and a reading that gets a firm verdict', async () => {
    const input = `${HORSE}Kari: 44261\nKari: stand\nOla: 66623 zorbly`;
    const { code, out } = await pubdice('judge -', { input, answers: [], columns: 200 });
    expect(out).toContain('\n  Passed over on line 5: “zorbly”\n');
    expect(out).toMatch(/\n {4}Ola: 6 6 6 2 3\nIf that is right: .*Ola/);
    const reading = out.match(/^ {4}.*/gm).join('\n');
    expect([code, (await pubdice('judge -', { input: reading })).code]).toEqual([1, 0]);
  });

  test('takes the game and its house rules as flags', async () => {
    const input = 'Kari: 11335\nKari: stand\nOla: 44423';
    const horsesUnder = async (flags) =>
      (await jsonOf(`judge - --game hest ${flags}`, { input })).state.horses;
    expect([await horsesUnder(''), await horsesUnder('--aces wild')]).toEqual([
      [0, 1],
      [1, 0],
    ]);
    expect((await pubdice('judge - --game horse --aces wild', { input })).err).toBe('');
  });

  test.each([
    ['--game horse --aces wild', '--aces=wild'],
    ['--game farkle', '--game=farkle'],
  ])('says so if the text overrules %s', async (flags, unused) => {
    const { code, err } = await pubdice(`judge - ${flags}`, { input: `${HORSE}Kari: 44261` });
    expect([code, err.split(': ').at(-1)]).toEqual([0, `${unused}\n`]);
  });

  test.each(['judge -', 'judge - --json'])('%s lets no file steer the terminal', async (line) => {
    const { out } = await pubdice(line, { input: `${HORSE}Kari: \x1b[2J\x9b\u202e\x07` });
    expect(out).toContain('\ufffd');
    expect(out).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  });

  test('JSON is made safe without loss', () => {
    expect(formatJson('\x9b\u202e\n')).toBe('"\\u009b\\u202e\\n"');
  });
});

describe('settle', () => {
  test.each([
    ['23456 11346', -1],
    ['11335 44423', -1],
    ['1,1,3,3,5 4-4-4-2-3 --aces wild', 1],
    ['66643 66621', 1],
    ['66643 66621 --no-kickers', 0],
  ])('%s gives %i', async (line, order) => {
    expect(await jsonOf(`settle ${line}`)).toMatchObject({ order });
  });

  test('names the holders', async () => {
    const { code, out } = await pubdice('settle 23456 11346 --players Kari,Ola --language nb');
    expect([code, out]).toEqual([0, expect.stringMatching(/^Ola vinner/)]);
  });
});

describe('score', () => {
  test.each([
    ['1 1 1 5 5 5', 2500],
    ['111555 --preset basic', 1500],
    ['1,1,1 --three-ones 2000', 2000],
    ['2 3', 0],
  ])('%s gives %i', async (line, points) => {
    expect(await jsonOf(`score ${line}`)).toMatchObject({ points });
  });

  test('says what other tables would give', async () => {
    expect((await pubdice('score 1 1 1 5 5 5')).out).toMatch(/2,?500[^]*1,?500/);
  });
});

describe('odds', () => {
  test('are exact where they can be, with no hint where there is no choice', async () => {
    const input = 'Game: Mafia Dice\nPlayers: Kari, Ola';
    const { code, out } = await pubdice('odds -', { input });
    expect(out).toMatch(/\nThe chance of winning:\n +52\.5 % {2}Kari\n +47\.5 % {2}Ola\n$/);
    expect(code).toBe(0);
    expect((await pubdice('odds -', { input, locale: 'nb' })).last).toBe('   47,5 %  Ola');
  });

  test('come with the best move', async () => {
    const input = `${HORSE}Horses to win: 1\nKari: 55213\nKari: 55546\nKari: stand\nOla: 62634`;
    const { win, margin, hint } = await jsonOf('odds -', { input });
    // Three dice beat three fives with any 6, or as three of another kind: 96 ways of 216.
    expect([win[1], margin]).toEqual([expect.closeTo(96 / 216), 0]);
    expect(hint.move.keep).toEqual([true, false, true, false, false]);
    expect((await pubdice('odds -', { input })).last).toBe(hint.text);
  });

  test('are not rounded to a certainty', async () => {
    const input = `${HORSE}Horses to win: 1\nKari: 55555\nKari: stand`;
    expect((await pubdice('odds -', { input })).out).toMatch(/>99\.9 % {2}Kari\n +<0\.1 % {2}Ola/);
  });

  test('are solved first if they must be, with a bar only at a terminal', async () => {
    const input = 'Game: Farkle\nRules: basic\nTarget: 500\nPlayers: Kari, Ola';
    const { out, err } = await pubdice('odds -', { input, answers: [] });
    expect(out).toMatch(/67\.6 % {2}Kari/);
    expect(err).toMatch(/\rSolving the game [█░]{20} \d+ %[^\n]*\r +\r$/);
    expect(await pubdice('odds -', { input })).toMatchObject({ out, err: '' });
  });

  describe('from the cache', () => {
    const input = 'Game: Farkle\nRules: basic\nTarget: 500\nPlayers: Kari, Ola';
    async function odds(cwd, text = input) {
      const { out, err } = await pubdice('odds - --json', { input: text, answers: [], cwd });
      return { win: JSON.parse(out).win, solved: err.includes('Solving') };
    }

    test('are the same, and only for the same rules', async () => {
      const cwd = folder();
      const first = await odds(cwd);
      expect([first.solved, await odds(cwd)]).toEqual([true, { ...first, solved: false }]);
      expect((await odds(cwd, input.replace('500', '600'))).solved).toBe(true);
    });

    test.each([
      ['emptied', () => ''],
      ['cut short', (text) => text.slice(0, -20)],
      ['changed in one digit', (text) => text.replace(/("chances":\[)6/, '$15')],
    ])('are solved again, once, if it was %s', async (_, damage) => {
      const cwd = folder();
      const first = await odds(cwd);
      const cache = join(cwd, 'cache/pubdice');
      const file = join(cache, readdirSync(cache)[0]);
      writeFileSync(file, damage(readFileSync(file, 'utf8')));
      expect([await odds(cwd), await odds(cwd)]).toEqual([first, { ...first, solved: false }]);
    });

    test('are solved if it cannot be written', async () => {
      expect((await odds(folder({ cache: 'not a folder' }))).win[0]).toBeCloseTo(0.676, 3);
    });
  });

  test('a game is solved once for all its hints', async () => {
    let solves = 0;
    const solver = { keyOf: ({ key }) => key, solve: async () => ({ number: ++solves }) };
    const solve = solverFor({ solver }, { host: { stderr: {} } });
    const found = [];
    for (const key of ['a', null, 'a', 'b']) found.push((await solve({ key }))?.number);
    expect(found).toEqual([1, undefined, 1, 2]);
  });

  test('are not given for a game in doubt', async () => {
    const { code, out } = await pubdice('odds -', { input: DOUBTFUL });
    expect([code, out.includes('chance of winning')]).toEqual([1, false]);
    expect(await jsonOf('odds -', { input: DOUBTFUL })).toMatchObject({ outcome: 'unsure' });
  });

  test.each(kits.map((kit) => [kit.game.id, kit]))('of %s favour its winners', async (_, kit) => {
    const settings = { dice: seededDice(1), bot: kit.bot('easy') };
    const { state, record } = playGame(kit.game, { players: kit.players.min }, settings);
    const win = state.players.map((_, seat) => Number(state.result.winners.includes(seat)));
    const input = referee.formatNotation(record);
    expect(await jsonOf('odds -', { input })).toMatchObject({ win, margin: 0, hint: null });
  });
});

describe('review', () => {
  // Ola stands on a pair of sixes, and so gives up the 96 ways in 216 to beat three fives.
  const input = `${HORSE}Horses to win: 1\nKari: 55213\nKari: 55546\nKari: stand\nOla: 62634\nOla: stand`;

  test('charts each player’s chances, and names the costliest move', async () => {
    const { code, out, err } = await pubdice('review -', { input, answers: [] });
    expect(out).toMatch(/\n {2}Kari {2}[▁-█]{5}█ {2}luck .*\n {2}Ola {3}[▁-█]{4}▄▁ {2}luck /);
    expect(out).toMatch(/\n {2}- .*Ola.*stand.*keep 6 6.* 44\.4 /);
    expect([code, err]).toEqual([
      0,
      expect.stringMatching(/\rReviewing the game █{20} 100 %\r\r +\r$/),
    ]);
  });

  test('gives its figures as JSON', async () => {
    const { players, steps, costliest } = await jsonOf('review -', { input });
    expect([players, steps[4].lost]).toEqual([['Kari', 'Ola'], expect.closeTo(96 / 216)]);
    expect(costliest[0].index).toBe(4);
  });

  test('of a saved Farkle game for two is exact, and nobody is told to add a line', async () => {
    const cwd = folder();
    const answers = ['152336', 'keep 1', '55523', 'bank'];
    await pubdice('play farkle --real --players Ann,Bob --target 1000', { answers, cwd });
    const { margin, steps } = await jsonOf('review pubdice-farkle.json', { cwd });
    expect([margin, steps.length]).toEqual([0, 3]);
    expect((await jsonOf('judge pubdice-farkle.json', { cwd })).notes).toEqual([]);
  });

  test('is offered after a game', async () => {
    const answers = ['55213', 'keep 5 5', '546', 'stand', '62634', 'stand', 'review', ''];
    const line = 'play horse --real --players Kari,Ola --first Kari --horses-to-win 1';
    const { out } = await pubdice(line, { answers });
    expect(out.split('wins the game.')[1]).toContain('Type review');
    expect(out).toMatch(/Kari {2}[▁-█]{6} {2}luck [^]*Action 5: .*keep 6 6/);
  });

  test.each([
    ['a game with no play', HORSE, 0],
    ['a broken game', `${HORSE}Kari: 44261\nKari: stand\nKari: 44425`, 1],
  ])('has no chart for %s', async (_, input, code) => {
    expect(await pubdice('review -', { input })).toMatchObject({
      code,
      out: expect.not.stringContaining('luck '),
    });
  });

  test('a long chart keeps its first and last chance', () => {
    expect(drawChances([0, 3 / 7, 1])).toBe('▁▄█');
    expect(drawChances([1, ...Array(500).fill(3 / 7), 0])).toBe(`█${'▄'.repeat(38)}▁`);
  });
});

async function fairGame(setup) {
  const options = { players: ['Kari', 'Ola', 'Per'] };
  const actions = [];
  let state = aces.start(options);
  while (state.turn !== null) {
    actions.push(aces.act(state, { type: 'roll' }, await fairDice(setup, actions.length)));
    state = aces.reduce(state, actions.at(-1));
  }
  return { state, record: recordOf(aces, options, actions) };
}

describe('verify', () => {
  const secret = '5e'.repeat(32);
  const commitment = createHash('sha256').update(secret).digest('hex');
  const seeds = ['kari', 'a, b'];
  const options = { players: 3 };

  const actions = [];
  for (let state = aces.start(options); actions.length < 4;) {
    const message = JSON.stringify([seeds, actions.length, 0]);
    const bytes = [...createHmac('sha256', secret).update(message).digest()];
    const faces = bytes.filter((byte) => byte < 252).map((byte) => (byte % 6) + 1);
    actions.push(aces.act(state, { type: 'roll' }, scriptedDice(faces)));
    state = aces.reduce(state, actions.at(-1));
  }
  const record = recordOf(aces, options, actions);
  const withLast = (faces) =>
    JSON.stringify({ ...record, actions: actions.with(3, { ...actions[3], faces }) });
  const [first, ...rest] = actions[3].faces;
  const proof = ['--commitment', commitment, '--secret', secret];
  const verify = ['verify', '-', ...proof, ...seeds.flatMap((seed) => ['--seed', seed])];

  test('says who played, by which rules, and that the game is unfinished', async () => {
    const changed = { players: ['Kari', 'Ola', 'Per'], ending: 'last-die-loses' };
    const input = JSON.stringify({ ...record, options: changed });
    expect((await pubdice(verify, { input })).out).toMatch(
      /\nGame: Aces\nPlayers: Kari, Ola, Per\n.*\nEnding: last die loses\n\nThe game is unfinished\. /,
    );
  });

  test('says who won', async () => {
    const { record, state } = await fairGame({ secret, seeds });
    const { out, last } = await pubdice(verify, { input: JSON.stringify(record) });
    expect(out).not.toContain('unfinished');
    expect(last).toMatch(RegExp(`${state.players[state.result.winners[0]]} (wins|has won|won)`));
  });

  test.each([
    ['a record', JSON.stringify(record), [], 0, /^4 throws were checked/],
    ['notation', referee.formatNotation(record), [], 0, /^4 throws were checked/],
    [
      'capitals',
      JSON.stringify(record),
      ['--secret', secret.toUpperCase()],
      0,
      /^4 throws were checked/,
    ],
    ['no throw', JSON.stringify({ ...record, actions: [] }), [], 1, /^The record has no throw/],
    ['a changed die', withLast([(first % 6) + 1, ...rest]), [], 1, /^The dice of action 4 /],
    ['a die too few', withLast(actions[3].faces.slice(0, -1)), [], 1, /^Action 4: /],
    ['a seed too many', JSON.stringify(record), ['--seed', 'x'], 1, /^The dice of action 1 /],
    ['another secret', JSON.stringify(record), ['--secret', commitment], 1, /^The secret does not/],
  ])('checks %s', async (_, input, flags, code, finding) => {
    const line = [...verify, ...flags];
    expect(await pubdice(line, { input })).toMatchObject({
      code,
      out: expect.stringMatching(finding),
    });
    expect(JSON.parse((await pubdice([...line, '--json'], { input })).out).ok).toBe(code === 0);
  });
});
