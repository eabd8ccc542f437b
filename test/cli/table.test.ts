// Undo, real dice, and games in files.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { kits, playGame, referee, seededDice } from '../../src/index.js';
import { folder, jsonOf, pubdice } from './terminal.js';

const SAVED = 'pubdice-horse.json';
const SEEDED = 'play horse --players Kari --computers 1 --level easy --first Kari --seed 1';
const REAL = 'play horse --real --players Kari,Ola --first Kari --horses-to-win 1';

/** The actions of the game that some answers leave saved. */
async function actionsAfter(line, answers, file = SAVED) {
  return JSON.parse((await pubdice(line, { answers })).read(file)).actions;
}

const facesOf = (actions) => actions.map(({ faces = [] }) => faces.join(''));

describe('undo', () => {
  test('takes back a move with the computer’s replies, and redo brings back the same dice', async () => {
    const played = await actionsAfter(SEEDED, ['', 'stand']);
    expect(played.filter(({ seat }) => seat === 1)).not.toEqual([]);
    expect(await actionsAfter(SEEDED, ['', 'stand', 'undo'])).toEqual(played.slice(0, 1));
    expect(await actionsAfter(SEEDED, ['', 'stand', 'angre', 'redo'])).toEqual(played);
  });

  test('says what was taken back, or that there is nothing', async () => {
    const { out } = await pubdice(REAL, { answers: ['undo', 'redo', '12346', 'undo'] });
    expect(out).toMatch(/nothing to take back\.\nThere is nothing to play again\./);
    expect(out).toMatch(/\nTaken back:\n {2}Kari .*1 2 3 4 6/);
  });

  test('shows the throw of a move that first set dice aside', async () => {
    const answers = ['111523', '1 1 1 5', '23', 'undo'];
    const { out } = await pubdice('play farkle --real --players 2', { answers });
    expect(out).toMatch(/\nTaken back:\n.* 350 .*\n.*throws 2 3\.\n/);
  });

  test('says what a move led to, as well as the move', async () => {
    const answers = ['66666', 'stand', '12346', 'undo'];
    const { out } = await pubdice(REAL, { answers });
    expect(out).toMatch(/\nTaken back:\n( {2}.*\n)* {2}Kari takes the horse/);
  });

  test('reopens a game that is over', async () => {
    const answers = ['66666', 'stand', '12346', 'undo', '55555'];
    const { out, prompts } = await pubdice(REAL, { answers });
    expect(prompts[3]).toMatch(/^Press Enter to leave/);
    expect(out).toMatch(/wins the game[^]*Taken back[^]*5 5 5 5 5/);
  });
});

describe('real dice', () => {
  test('are asked for after each choice, and a slip changes nothing', async () => {
    const answers = ['', '6621', '66217', '6 6 2 1 3', 'keep 6 6', '', '64', '6,4,4'];
    const { out, prompts, read } = await pubdice(REAL, { answers });
    expect(facesOf(JSON.parse(read(SAVED)).actions)).toEqual(['66213', '644']);
    expect(prompts.slice(3, 6)).toEqual([
      'Kari, throw 5 dice and type the result: ',
      'Kari> ',
      'Kari, throw 3 dice and type the result: ',
    ]);
    expect(out).toMatch(/must show 5 dice, not 4[^]*must show 3 dice, not 2/);
  });

  test('undo goes back to the choice first, and a throw that was typed anew is gone', async () => {
    const answers = [
      '66213',
      'undo',
      '66214',
      '66',
      'undo',
      'roll',
      '12345',
      'undo',
      'redo',
      'redo',
    ];
    expect(facesOf(await actionsAfter(REAL, answers))).toEqual(['66214', '12345']);
  });

  test('may show letters, in LCR', async () => {
    const actions = await actionsAfter(
      'play lcr --real --players 3',
      ['l C .'],
      'pubdice-lcr.json',
    );
    expect(facesOf(actions)).toEqual(['451']);
  });

  test('seat no computer unless one is asked for, and that one throws its own dice', async () => {
    const asked = await pubdice('play aces --real', {
      answers: ['', 'Kari, Ola', 'Kari, Ola, Per'],
    });
    expect(asked.out).toMatch(/3 to 8 players, not 2\.[^]*Kari, Ola and Per are playing/);
    const actions = await actionsAfter(`${SEEDED} --real`, ['11111', 'stand']);
    expect(actions[2]).toMatchObject({ seat: 1, faces: seededDice('1').roll(5) });
  });

  test('go to the table in Bunco that was asked for them', async () => {
    const line = 'play bunco --real --players A,B,C,D,E,F,G,H';
    const { prompts, read } = await pubdice(line, { answers: ['123', '234', '126', '234'] });
    const { actions, options } = JSON.parse(read('pubdice-bunco.json'));
    expect(actions.map(({ seat }) => options.players[seat])).toEqual(
      prompts.slice(0, 4).map((prompt) => prompt[0]),
    );
  });

  test.each(kits.map((kit) => [kit.game.id, kit]))(
    'keep the score of a whole game of %s',
    async (id, kit) => {
      const players = ['Kari', 'Ola', 'Per', 'Siri'];
      const settings = { dice: seededDice(3), bot: kit.bot('easy') };
      const { record, state: end } = playGame(kit.game, { players }, settings);
      let state = kit.game.start({ players });
      const answers = record.actions.flatMap(({ faces, ...move }) => {
        const choice = kit.game.legalMoves(state).length > 1 && referee.explainMove(state, move);
        state = kit.game.reduce(state, { ...move, ...(faces && { faces }) });
        return [choice, faces?.join(' ')].filter(Boolean).concat(choice || faces ? [] : '');
      });
      const line = `play ${id} --real --players ${players}`;
      const { read } = await pubdice(line, { answers: [...answers, 'save', ''] });
      expect(referee.judge(read(`pubdice-${id}.txt`))).toMatchObject({
        outcome: 'legal',
        state: { result: end.result, actionCount: end.actionCount },
      });
    },
  );
});

describe.each(['en', 'nb'])('with --totals, in %s, the examples that are shown', (locale) => {
  test.each([
    [
      'farkle --opening 0',
      [
        { type: 'total', numbers: [350] },
        { type: 'total', numbers: [0] },
      ],
    ],
    ['bunco', [{ type: 'result', table: 0, winners: 0 }]],
  ])('keep the score of %s', async (game, actions) => {
    const line = `play ${game} --totals --real --players Ann,Bo,Cy,Di`;
    const { last } = await pubdice(line, { answers: [], locale });
    const answers = last.match(/(?<=[“«]).*?(?=[”»])/g);
    const { read, out } = await pubdice(line, { answers, locale });
    expect(out).toContain('pubdice resume');
    expect(JSON.parse(read(`pubdice-${game.split(' ')[0]}.json`)).actions).toMatchObject(actions);
  });
});

test('a result in Bunco is taken after some throws, and only if it can be true', async () => {
  const line = 'play bunco --totals --real --players Ann,Bo,Cy,Di';
  const answers = ['123', 'Table 1: Ann and Bo won', 'Table 1: Bo and Di won, bunco Di', '345'];
  expect(await actionsAfter(line, answers, 'pubdice-bunco.json')).toMatchObject([
    { faces: [1, 2, 3] },
    { type: 'result', table: 0, winners: 1, buncos: [3] },
    { faces: [3, 4, 5] },
  ]);
});

describe('a game that is left', () => {
  test.each([['quit'], [null]])(
    'by %j is saved, and goes on as if it had not been',
    async (end) => {
      const { cwd, code, last } = await pubdice(SEEDED, { answers: ['', 'stand', end] });
      expect([code, last]).toEqual([0, `The game is saved. To go on: pubdice resume ${SAVED}`]);
      const { read } = await pubdice(`resume ${SAVED}`, { answers: ['', 'stand'], cwd });
      const unbroken = await actionsAfter(SEEDED, ['', 'stand', '', 'stand']);
      expect(JSON.parse(read(SAVED)).actions).toEqual(unbroken);
      expect(readdirSync(cwd)).toEqual([SAVED]);
    },
  );

  test('is saved when the process ends in the middle of a question', async () => {
    let last;
    let saved;
    const cwd = folder();
    const answers = [''];
    const readLine = async () => answers.shift() ?? (last(), (saved = readdirSync(cwd)), null);
    const onExit = (work) => ((last = work), () => undefined);
    await pubdice(SEEDED, { answers, cwd, readLine, onExit });
    expect(saved).toEqual([SAVED]);
  });

  test('is saved before signals can end the process again', async () => {
    let saved;
    const cwd = folder();
    await pubdice(SEEDED, { answers: [''], cwd, onExit: () => () => (saved = readdirSync(cwd)) });
    expect(saved).toEqual([SAVED]);
  });

  test('can be judged, and keeps its real dice', async () => {
    const { cwd } = await pubdice(REAL, { answers: ['66213', 'stand'] });
    expect(await jsonOf(`judge ${SAVED}`, { cwd })).toMatchObject({ outcome: 'legal' });
    const { prompts } = await pubdice(`resume ${SAVED}`, { answers: [], cwd });
    expect(prompts).toEqual(['Ola, throw 5 dice and type the result: ']);
  });

  test('replaces no other file, and names the flags that it needs again', async () => {
    const cwd = folder({ [SAVED]: 'mine' });
    const { last, read } = await pubdice(`${SEEDED} --language=nb`, { answers: [''], cwd });
    expect(last).toMatch(/: pubdice resume pubdice-horse-2\.json --language nb$/);
    expect(read(SAVED)).toBe('mine');
  });

  test('goes to the folder for temporary files if it cannot be written here', async ({
    onTestFinished,
  }) => {
    const [parent, spare] = [folder(), folder()];
    const cwd = join(parent, 'gone');
    mkdirSync(cwd);
    vi.stubEnv('TMPDIR', spare);
    onTestFinished(() => vi.unstubAllEnvs());
    const answers = [''];
    const readLine = async () => answers.shift() ?? (rmSync(cwd, { recursive: true }), null);
    const { err, last } = await pubdice(SEEDED, { answers, cwd, readLine });
    expect(err).toContain(`Cannot write “${SAVED}”`);
    expect([last.split(' ').at(-1), readdirSync(spare)]).toEqual([join(spare, SAVED), [SAVED]]);
  });

  test.each([
    ['before any move', []],
    ['at its end', ['66666', 'stand', '12346', '']],
  ])('%s leaves no file', async (_, answers) => {
    expect(readdirSync((await pubdice(REAL, { answers })).cwd)).toEqual([]);
  });

  test.each([
    ['Game: Horse', /not a game that was saved/],
    ['null', /not a game that was saved/],
    ['{ "game": "horse", "format": 1, "options": {}, "actions": [] }', /not a game that was saved/],
    ['{ "game": "pig", "table": {} }', /“pig”, which is not built in\. Add --kit/],
    ['{ "game": "horse", "table": { "game": "horse", "format": 1, "players": 7 } }', /players/],
  ])('is not made of %s, which is left as it is', async (text, cause) => {
    const cwd = folder({ 'game.json': text });
    const { code, err, read } = await pubdice('resume game.json', { answers: [], cwd });
    expect([code, err, read('game.json')]).toEqual([2, expect.stringMatching(cause), text]);
  });
});

test('a game is written out under any name that is free', async () => {
  const cwd = folder({ 'mine.txt': 'mine' });
  const answers = ['66666', 'stand', '12346', 'save mine.txt', 'save Kari’s win.txt', ''];
  const { err, last, read } = await pubdice(REAL, { answers, cwd });
  expect([err, read('mine.txt')]).toEqual([expect.stringContaining('already'), 'mine']);
  expect(last).toMatch(/: pubdice judge 'Kari’s win\.txt'$/);
  expect(referee.judge(read('Kari’s win.txt')).state.result.winners).toEqual([0]);
});
