import { describe, expect, test } from 'vitest';
import {
  aces,
  acesKit,
  createReferee,
  defineGame,
  defineKit,
  everest,
  farkle,
  horse,
  horseKit,
  playGame,
  recordOf,
  referee,
  seededDice,
  settle,
} from '../../src/index.js';
import { race } from '../support/race.js';
import { actionOf, playHorse } from '../support/table.js';
import { refusalOf } from '../support/values.js';
import { unfold } from './support.js';

const { explain, judge } = referee;

const players = ['Kari', 'Ola'];
const rolled = playHorse({ players }, '55123').state;
const keeping = (marks: string) => ({
  type: 'roll',
  keep: Array.from(marks, (mark) => mark === 'x'),
});

describe('createReferee', () => {
  test.each([
    [{ kits: [] }, 'kits'],
    [{ kits: [horse] }, 'kits'],
    [{ kits: ['horse'] }, 'kits'],
    [{ kits: [{ notation: {} }] }, 'kits'],
    [{ kits: [horseKit, { ...horseKit }] }, 'kits'],
    [{ kit: horseKit }, 'kit'],
    [{ kits: [horseKit], languages: ['de'] }, 'language'],
    [{ kits: [horseKit], languages: [{}] }, 'tag'],
  ])('refuses wrong settings %#', (settings, field) => {
    expect(refusalOf(() => createReferee(settings))).toMatchObject({
      code: 'bad-options',
      details: { field },
    });
  });

  test('knows only the games that it is given', () => {
    const own = createReferee({ kits: [acesKit] });
    expect([
      own.findGame('ESS til-midten'),
      own.findGame('Hest'),
      own.findGame(7),
      referee.findGame('10,000'),
    ]).toEqual(['aces', null, null, 'farkle']);
    expect(own.judge('Game: Horse').text).toBe('Line 1: Say which game it is: “Aces”.');
    expect(refusalOf(() => own.describe('horse')).code).toBe('bad-options');
    expect(refusalOf(() => own.status(rolled)).code).toBe('bad-state');
    expect(refusalOf(() => own.status(recordOf(aces, { players: 3 }, []))).code).toBe('bad-state');
  });
});

describe('languages', () => {
  test.each([
    ['nb', 'nb'],
    ['NO', 'nb'],
    ['nn-NO', 'nb'],
    ['nb_NO.UTF-8', 'nb'],
    ['en-GB', 'en'],
    ['sv', 'en'],
    ['', 'en'],
    [undefined, 'en'],
  ])('%j finds %s', (language, tag) => {
    expect(referee.languageOf({ language })).toBe(tag);
  });

  test('settle takes the same tags, and a tag must be text', () => {
    const event = { type: 'safe', rule: 'horse.buyer', seat: 0 };
    expect(explain(event, { language: 'no-NO' })).toBe('Spiller 1 er trygg og går ut.');
    expect(settle([1, 1, 2, 3, 4], [1, 1, 2, 3, 4], {}, { language: 'NN' }).text).toMatch(
      /^Det er uavgjort/,
    );
    expect(referee.judge('', { language: 5 })).toMatchObject({
      outcome: 'unreadable',
      refused: { line: 1, refusal: { details: { field: 'language' } } },
    });
    expect(refusalOf(() => referee.rulebook('horse', { rules: 5 })).details.field).toBe(
      'wording.rules',
    );
  });

  const own = createReferee({
    kits: [horseKit],
    languages: [
      {
        tag: 'pt-BR',
        aliases: ['br'],
        messages: {
          referee: { toPlay: 'Vez de {{name}}.', rules: { void: { title: 'Nulo' } } },
          games: { horse: { title: 'Cavalo' } },
        },
        vocabulary: {
          referee: { game: 'Jogo', keep: 'guarda' },
          games: { horse: { verbs: { stand: 'para' } } },
        },
      },
      {
        tag: 'nb',
        aliases: ['smj'],
        messages: {},
        vocabulary: {
          referee: { roll: 'hiver', faces: { 1: 'prikker' } },
          games: { horse: { names: 'Gamp' } },
        },
      },
    ],
  });

  test('one of a user’s own is read and written, with English for what it leaves out', () => {
    const wording = { language: 'PT-br' };
    expect(
      ['pt-BR-x', 'br', 'pt', 'no', 'smj'].map((language) => own.languageOf({ language })),
    ).toEqual(['pt-BR', 'pt-BR', 'en', 'nb', 'nb']);
    expect(own.languageOf({ language: 'en' })).toBe('en');
    const record = own.parseNotation(
      unfold('Cavalo⏎Kari, Ola⏎Kari 55123, guarda 55, roll 666, para'),
    );
    expect(own.formatNotation(record, wording)).toBe(
      unfold(
        'Jogo: Cavalo⏎Players: Kari, Ola⏎First: Kari⏎⏎Round 1⏎Kari: 5 5 1 2 3⏎Kari: guarda 5 5, roll 6 6 6⏎Kari: para⏎',
      ),
    );
    expect(own.status(horse.start({ players }), wording)).toBe(
      'Vez de Kari. Horses: Kari 0, Ola 0.',
    );
    expect(own.describe('horse', wording)).toMatchObject({
      title: 'Cavalo',
      otherNames: [],
      presets: { buyer: 'who buys' },
    });
    expect(
      own
        .rulebook('horse', wording)
        .slice(-2)
        .map(({ title }) => title),
    ).toEqual(['Nulo', 'Leaving the table']);
  });

  test('one with a built-in tag adds to that language, and takes no word away', () => {
    const text = unfold(
      'Gamp⏎Kari og Ola⏎Kari hiver 11234, sparer prikker, slo 666, sparer enerne, kast 555',
    );
    expect(own.judge(text, { language: 'nb' })).toMatchObject({
      outcome: 'legal',
      state: { turn: 1 },
      text: expect.stringMatching(/^Alt har gått/),
    });
  });
});

describe('explain', () => {
  test('takes a state as the wording', () => {
    const step = horse.step(rolled, { type: 'stand' });
    expect(explain(step.events[1], step.state)).toBe('Kari sets the limit at 1 roll.');
    expect(
      referee.explain(step.events[1], { ...horse.start({ players: 2 }), language: 'nb' }),
    ).toBe('Spiller 1 setter grensen til 1 kast.');
  });

  test('never words an event as another game’s', () => {
    const event = { type: 'game-over', rule: 'mafia.win', winners: [0], losers: [1] };
    expect(
      refusalOf(() => createReferee({ kits: [acesKit, horseKit] }).explain(event)).message,
    ).toContain('a known game (aces, horse)');
    expect(referee.explain(event)).toBe('Player 1 has no dice left, and wins.');
    expect(refusalOf(() => referee.explain({ ...event, rule: 'mafias.win' })).details.field).toBe(
      'item',
    );
  });

  test.each([
    { type: 'safe', rule: 'horse.buyer' },
    { type: 'safe', rule: 'horse.buyer', seat: '1' },
    { rule: 'horse.buyer', seat: 1 },
    { type: 'toString', rule: 'horse.buyer' },
    { type: 'tied', rule: 'horse.ties', seats: [0, 1], then: 'duel' },
    { type: 'tied', rule: 'horse.ties', seats: [0, 'a'], then: 'playoff' },
    { type: 'tied', rule: 'horse.ties', seats: 0, then: 'playoff' },
    { type: 'rolled', rule: 'horse.rolls', seat: 0, faces: [1], kept: 1 },
    { type: 'hand-made', rule: 'horse.ranking', seat: 0, rolls: 1, hand: 1 },
    { type: 'dice-moved', rule: 'aces.ones', seat: 0, count: 1 },
    { code: 'game-over' },
    { code: 'nonsense', details: {} },
  ])('refuses %j', (item) => {
    expect(refusalOf(() => referee.explain(item)).details.field).toBe('item');
  });

  const REFUSALS = [
    [
      'bad-options',
      { reason: 'choice', field: 'aces', found: '1', choices: ['low'] },
      '“Aces” must be low, not 1.',
    ],
    [
      'bad-options',
      { reason: 'range', field: 'target', found: '1', min: 500, max: 600, step: 50 },
      '“Target” must be a multiple of 50 from 500 to 600, not 1.',
    ],
    [
      'bad-options',
      { reason: 'total', field: 'pot', found: '1', min: 2, max: 3 },
      '“pot” must come to 2 to 3 in all, not 1.',
    ],
    [
      'bad-options',
      { reason: 'type', field: 'players', found: '"3"' },
      '“Players” must be a number or a list of names, not "3".',
    ],
    [
      'bad-action',
      { reason: 'length', field: 'keep', found: '1', min: 5, max: 5 },
      '“keep” must list 5 values.',
    ],
    [
      'bad-faces',
      { reason: 'name', field: 'x', found: '1' },
      '1 will not do as a name. Use 1 to 60 visible characters.',
    ],
    [
      'bad-options',
      { reason: 'same-name', field: 'players', found: '"A"' },
      'Two players are called "A".',
    ],
    ['out-of-turn', { seat: 0, turn: 1 }, 'Player 1 must wait: Player 2 is to play.'],
    ['illegal-move', { seat: 0, reason: 'roll-limit', limit: 2 }, 'Player 1 may not do that now.'],
    ['bad-state', { field: 'turn' }, 'The saved game is damaged: “turn” is wrong.'],
    ['bad-record', { field: 'game' }, 'The record cannot be played: “game” is wrong.'],
    [
      'bad-notation',
      { reason: 'not-on-table', text: '6', hint: '1 2' },
      'You cannot keep 6: the dice show 1 2.',
    ],
    [
      'dice-exhausted',
      { wanted: 2, left: 1 },
      'The throw needs 2 dice, and the script has 1 left.',
    ],
    ...['actions', 'dice', 'notation', 'contenders'].map((what) => [
      'too-large',
      { what, limit: 8 },
      expect.stringMatching(/limit is 8 \w+\.$/),
    ]),
    ['unsupported', { feature: 'crypto' }, 'This device has no secure random numbers.'],
  ];
  test.each(REFUSALS)(
    'words a whole %s, and refuses one that lacks a detail',
    (code, details, text) => {
      const refusal = { code, rule: null, message: 'No.', details };
      expect(referee.explain(refusal)).toEqual(text);
      for (const field of Object.keys(details).filter((key) => key !== 'step')) {
        expect(
          refusalOf(() =>
            referee.explain({ ...refusal, details: { ...details, [field]: undefined } }),
          ).details.field,
        ).toBe('item');
      }
    },
  );

  test('labels an option as the game of the wording does, and gives a refusal’s line', () => {
    const { refusal } = judge('Hest\nKari, Ola\nHester: 0').refused;
    expect(referee.explain(refusal, { language: 'nb' })).toBe(
      'Linje 3: «Hester» må være et helt tall fra 1 til 100, ikke 0.',
    );
    expect(referee.explain(refusal, { game: 'aces' })).toMatch(/^Line 3: “horsesToWin”/);
    expect(referee.explain(refusalOf(() => aces.start({ players: 3, straights: true })))).toContain(
      'Choose from “players”, “startingDice”',
    );
  });
});

describe('a move that is typed', () => {
  const crossing = everest.reduce(everest.start({ players }), { type: 'roll', faces: [6, 4, 2] });
  const scoring = farkle.reduce(farkle.start({ players }), {
    type: 'roll',
    faces: [1, 1, 1, 5, 5, 5],
  });
  test.each([
    [rolled, 'keep 5 5', keeping('xx---')],
    [rolled, ' 55 ', keeping('xx---')],
    [rolled, 'fives', keeping('xx---')],
    [rolled, 'behold 3 og 5, kast', keeping('x---x')],
    [rolled, 'keep 5 5, roll 1 2 3', keeping('xx---')],
    [rolled, 'Roll!', { type: 'roll' }],
    [rolled, 'står', { type: 'stand' }],
    [rolled, '55123', { type: 'stand' }],
    [rolled, 'keep all', { type: 'stand' }],
    [crossing, '10 2', { type: 'cross', numbers: [2, 10] }],
    [scoring, 'keep all', keeping('xxxxxx')],
    [scoring, 'bank', { type: 'bank' }],
  ])('%# is read', (state, text, move) => {
    expect(referee.readMove(state, text)).toEqual(move);
  });

  test.each([
    [rolled, 'dance', '“dance” is not a move. Try “roll”, “keep 3 3” or “stand”.'],
    [rolled, ' roll 1 2 ', '“roll 1 2” is not a move. Try “roll”, “keep 3 3” or “stand”.'],
    [rolled, 'stand, roll', expect.stringContaining('is not a move')],
    [rolled, `roll${' '.repeat(1000)}`, expect.stringContaining('is not a move')],
    [rolled, 'keep 6', 'You cannot keep 6: the dice show 5 5 1 2 3.'],
    [aces.start({ players: 3 }), '1 2', '“1 2” is not a move. Try “roll”.'],
    [rolled, 5, 'A game must be written as text, not 5.'],
    [
      playHorse({ players, horsesToWin: 1 }, '66123 stand 12345').state,
      'roll',
      'The game is already over.',
    ],
  ])('%# is refused', (state, text, words) => {
    const refusal = refusalOf(() => referee.readMove(state, text));
    expect([referee.explain(refusal, state), refusal.message.length > 0]).toEqual([words, true]);
  });

  test('is put into words, alone or as a hint', () => {
    expect(referee.explainMove(rolled, keeping('xx---'), { language: 'nb' })).toBe(
      'behold 5 5, kast',
    );
    expect(
      referee.explainHint(rolled, {
        move: { type: 'stand' },
        worth: { measure: 'horse', value: 0.5 },
      }),
    ).toBe('Best: stand. You then take this horse 50 % of the time.');
    expect(referee.explainHint(rolled, { move: { type: 'roll' }, worth: null })).toBe(
      'Best: roll.',
    );
  });
});

test('describe labels each option, choice, preset and count', () => {
  expect(referee.describe('horse', { language: 'nb' })).toMatchObject({
    title: 'Hest',
    summary: expect.stringMatching(/^Et pubspill/),
    options: {
      horsesToWin: {
        label: 'Hester for å vinne',
        key: 'Hester',
        help: expect.stringMatching(/runder/),
        choices: {},
      },
      first: { choices: { null: 'startkast' } },
      kickers: { choices: { true: 'ja', false: 'nei' } },
      aces: { key: 'Ess', choices: { wild: 'joker' } },
    },
    presets: { buyer: 'hvem spanderer' },
    counts: { horses: 'Hester', rollLimit: 'Kastgrense' },
  });
  expect(referee.describe('aces').options.first.choices).toEqual({});
  expect(referee.describe('aces').otherNames).toContain('Aces to the middle');
});

describe('judge takes a record', () => {
  const record = recordOf(
    horse,
    { players, first: 0 },
    ['66123', 'stand', '12345', '--666'].map(actionOf),
  );

  test('as it is or as JSON, with each action as a line', () => {
    const verdict = referee.judge(record);
    expect(verdict).toMatchObject({
      outcome: 'broken',
      refused: { line: 4, refusal: { code: 'illegal-move' } },
      notes: [],
    });
    expect(verdict.text).toMatch(/^Action 4: Ola may not roll again/);
    expect(verdict.lines.map(({ line }) => line)).toEqual([1, 2, 2, 3, 3, 3, 3]);
    expect(judge(`\ufeff ${JSON.stringify(record, null, 2)}`)).toEqual(verdict);
  });

  test('and weighs it under other options', () => {
    const reversed = recordOf(
      aces,
      { players: 3, startingDice: [1, 1, 0], ending: 'last-ace-loses' },
      [actionOf('1')],
    );
    expect(referee.judge(reversed)).toMatchObject({
      outcome: 'legal',
      notes: [{ line: 1, text: expect.stringContaining('Player 2 loses here') }],
    });
  });

  test.each([
    ['{ "game": ', 'This looks like a JSON record, but is not valid JSON.'],
    ['x = {"actions":[]}', 'This looks like a JSON record, but is not valid JSON.'],
    ['{}', 'The record cannot be played: “format” is wrong.'],
    [{ ...record, game: 'yatzy' }, 'The record cannot be played: “game” is wrong.'],
    [{ ...record, options: { players: 2, aces: 1 } }, '“Aces” must be low, high or wild, not 1.'],
  ])('and says what is wrong with one %#', (game, text) => {
    expect(referee.judge(game)).toMatchObject({
      outcome: 'unreadable',
      state: null,
      text,
      refused: { line: 1 },
    });
  });
});

describe('a kit with nothing but a game', () => {
  const own = createReferee({ kits: [defineKit({ game: race, players: { min: 2, max: 2 } })] });

  test('has notation, verdicts and plain words', () => {
    const verdict = own.judge(unfold('race⏎A and B⏎A 6 6⏎B pass⏎A rolled 6 6'));
    expect(verdict).toMatchObject({ outcome: 'legal', state: { pips: [24, 0] } });
    expect(own.formatNotation(own.parseNotation('race\nA 66\nB pass'))).toBe(
      unfold('Game: race⏎Players: A, B⏎⏎A: 6 6⏎B: pass⏎'),
    );
    expect(own.status(verdict.state)).toBe('A wins the game.');
    expect(own.judge(unfold('race⏎A, B⏎A 66⏎B pass 3')).outcome).toBe('unsure');
    expect(own.describe('race')).toEqual({
      title: 'race',
      otherNames: [],
      summary: '',
      options: {},
      moves: { roll: 'roll' },
      presets: {},
      counts: {},
    });
    expect(
      [
        { type: 'rolled', seat: 0, faces: [1, 2] },
        { type: 'roll', seat: 0, faces: [1, 2] },
        { type: 'over', winners: [0, 1], losers: [2] },
        { type: 'lap' },
      ].map((event) => own.explain({ ...event, rule: 'race.throw' })),
    ).toEqual(['Player 1 throws 1 2.', 'Player 1: roll.', 'Player 3 loses the game.', 'lap.']);
  });

  test('shows a count that it has no label for, and a rule that it has no words for', () => {
    const rules = {
      goal: { title: 'Goal', text: 'Get there.' },
      turns: { title: 'Turns', text: 'By turns.', why: 'Fair.' },
    };
    const kit = defineKit({
      game: race,
      view: ({ pips }) => ({ counts: { pips }, totals: { laps: 0 } }),
      rules: {
        'race.throw': { basis: 'ruling' },
        'race.goal': { basis: 'written' },
        'race.turns': { basis: 'ruling' },
      },
      words: { en: { messages: { rules } } },
    });
    const worded = createReferee({ kits: [kit] });
    expect(worded.status(race.start({ players }))).toBe('Kari is to play. pips: Kari 0, Ola 0.');
    expect(worded.describe('race').counts).toEqual({ pips: 'pips', laps: 'laps' });
    expect(worded.explain({ type: 'lap', rule: 'race.goal' })).toBe('Goal.');
    expect(worded.rulebook('race').slice(0, 3)).toEqual([
      { id: 'race.throw', title: 'race.throw', text: '', basis: 'ruling', why: null, options: [] },
      { id: 'race.goal', ...rules.goal, basis: 'written', why: null, options: [] },
      { id: 'race.turns', ...rules.turns, basis: 'ruling', options: [] },
    ]);
  });

  /** The player bets on a face, and then tosses one die. */
  const bet = defineGame({
    id: 'bet',
    start: ({ players }) => ({ ...race.start({ players }), game: 'bet', rules: {}, on: 0 }),
    legalMoves: ({ on }) => (on ? [{ type: 'toss' }] : [{ type: 'bet', face: 6 }]),
    parseState: (state) => state,
    parseMove(move) {
      if (move.type !== 'toss' && move.type !== 'bet') race.parseMove({});
      return move.type === 'bet' ? { type: 'bet', face: move.face } : { type: 'toss' };
    },
    checkMove: (_, { type }) => ({ seat: 0, dice: type === 'toss' ? 1 : 0, rule: 'bet.toss' }),
    apply: (state, _, { face }, [thrown]) =>
      thrown === 5 ? null.boom : { ...state, on: face ?? 0, turn: thrown === state.on ? null : 0 },
  });
  const notation = {
    read: (_, { verb, numbers: [face] }) => (verb === 'bet' ? { type: 'bet', face } : undefined),
    write: (_, { face }) => face && [face],
  };
  const bookie = createReferee({ kits: [defineKit({ game: bet, notation })] });

  test('can have moves of its own shape, and another name for its throw', () => {
    const { record } = playGame(bet, { players }, { dice: seededDice(1), maxActions: 1 });
    expect(bookie.formatNotation(record)).toContain('Kari: bet 6');
    const actions = [
      { type: 'bet', seat: 0, face: 6 },
      { type: 'toss', seat: 0, faces: [2] },
    ];
    for (const toss of ['2', 'toss 2'])
      expect(
        bookie.parseNotation(`Game: bet\nPlayers: A, B\nA: bet 6\nA: ${toss}`).actions,
      ).toEqual(actions);
  });

  test('is told of an error in its own code', () => {
    expect(bookie.judge('Game: bet\nPlayers: A, B\nA: bet 6\nA: 5').text).toMatch(
      /^Line 4: The game's own code failed with TypeError: .*boom/,
    );
  });
});
