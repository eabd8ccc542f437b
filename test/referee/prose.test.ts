// What people write in a quarrel: sentences, pronouns, claims and questions.
import { describe, expect, test } from 'vitest';
import { bunco, farkle, horse, recordOf, referee } from '../../src/index.js';
import { refusalOf } from '../support/values.js';
import { decided, LANGUAGES, unfold } from './support.js';

const judge = (text: string, wording?) => referee.judge(unfold(text), wording);
const HORSE = 'Horse with Kari and Ola⏎';
const FARKLE = 'Farkle with Ann and Bo⏎';

/** The moves of the first reading, in the strict form. */
function movesIn(text: string, wording?) {
  const { doubt } = judge(`${text}⏎xyzzy!`, wording);
  const lines = doubt.readings[0].notation.trim().split('\n');
  return lines
    .slice(lines.indexOf('') + 1)
    .filter((line) => line.includes(':'))
    .join(' / ');
}

test.each([
  [`${HORSE}Kari 66144, held sixes and fours, 6`, 'Kari: 6 6 1 4 4 / Kari: keep 6 6 4 4, roll 6'],
  ['Horse. Rudy starts against Bev and dumps out 2 2 3 5 5', 'Rudy: 2 2 3 5 5'],
  ['Horse⏎Lisa | 5 5 4 2 6⏎Matt | 5 5 3 3 6', 'Lisa: 5 5 4 2 6 / Lisa: stand / Matt: 5 5 3 3 6'],
  [
    'Aces. Dex has 2, Edna has 1, Fitz has 1. Dex threw double 6. Edna threw a 3',
    'Dex: 6 6 / Edna: 3',
  ],
  ['Aces. Dex has 2, Edna has 1, Fitz has 1. Dex threw snake eyes', 'Dex: 1 1'],
  [
    'Horse. Tilda went first, rolled 4 4 4 2 6 and stopped. Owen got 5 5 1 2 3',
    'Tilda: 4 4 4 2 6 / Tilda: stand / Owen: 5 5 1 2 3',
  ],
  [
    'hest. jeg fikk 55521 og sto. så slo kaja 33366',
    'jeg: 5 5 5 2 1 / jeg: stand / kaja: 3 3 3 6 6',
  ],
  [
    'Horse⏎dave100: I got 66123⏎Even: and I got 55123',
    'dave100: 6 6 1 2 3 / dave100: stand / Even: 5 5 1 2 3',
  ],
  [
    `${HORSE}Kari 66123. She kept the pair and got 645`,
    'Kari: 6 6 1 2 3 / Kari: keep 6 6, roll 6 4 5',
  ],
  [
    `${HORSE}Kari 66123, rerolled the 3 2 1, got 6 4 5`,
    'Kari: 6 6 1 2 3 / Kari: keep 6 6, roll 6 4 5',
  ],
  [`${HORSE}Kari 66123, throws 1 2 3, gets 6 4 5`, 'Kari: 6 6 1 2 3 / Kari: keep 6 6, roll 6 4 5'],
  [
    `${HORSE}Kari 66123, keeps 6s, threw 3, got 6 4 5`,
    'Kari: 6 6 1 2 3 / Kari: keep 6 6, roll 6 4 5',
  ],
  [`${HORSE}Kari 66553, kept both pairs, rolled 6`, 'Kari: 6 6 5 5 3 / Kari: keep 6 6 5 5, roll 6'],
  [`${HORSE}Kari rolled two sixes and three fours`, 'Kari: 6 6 4 4 4'],
  [
    `${HORSE}Kari 66123 and on her second go kept the sixes and got 645`,
    'Kari: 6 6 1 2 3 / Kari: keep 6 6, roll 6 4 5',
  ],
  [`${HORSE}Kari rolled 2 times: 66123, 66645`, 'Kari: 6 6 1 2 3 / Kari: 6 6 6 4 5 / Kari: stand'],
  ['LCR with Ann and Bo⏎**Ann:** R * *⏎Bo: L, star, star', 'Ann: 6 1 1 / Bo: 4 1 1'],
  [`${FARKLE}Ann 555123 and banked, keeping the fives`, 'Ann: 5 5 5 1 2 3 / Ann: keep 5 5 5, bank'],
])('%s', (text, moves) => {
  expect(judge(text).outcome).toBe('legal');
  expect(movesIn(text)).toBe(moves);
});

describe('what can be read in two ways gets no firm verdict', () => {
  const SHEET = `${FARKLE}Ann 3000⏎Bo 2500⏎Ann 2500⏎Bo 1000⏎`;
  const BANKED = 'Farkle. Ann has 1200, Bo has 900. Ann 555234 and banked.';

  test.each([
    `${SHEET}Ann 500, Bo 600`,
    `${BANKED} That makes 1700.`,
    `${BANKED} Ann has 500.`,
    `${BANKED} Ann is winning.`,
    `${BANKED}⏎Bo: 500⏎Bo: 2 2 3 4 6 6`,
    'Farkle. Kari har 1200, Ola har 900. Kari slo 555234 og stoppet. Nå har hun 500.',
    `${FARKLE}Minimum 300. Ann 444236 and banked 400.`,
    `${FARKLE}Ann 444236, kept the fours, rolled 2 3 6 and lost her turn.`,
    'Aces. Ann, Bo, Cy. Ann 11346 and lost 2 dice.',
    'Aces. Ann, Bo, Cy. Ann 22346. Bo got 2.',
    'Everest. Ann vs Bo. Ann 2 4 6 crossed off 10 (4+6)',
    'Horse. Are aces wild? Mike 11662. Dave 55543. Dave wins.',
    'Horse. Kari 33322. Ola 66621. Hus slår tre like.',
    'Horse. Tom 66621. Sue 55432. Tom beats a pair of fives.',
    'Horse. Tom 44426. Sue 55531. He lost.',
    'Horse. Tom 66621. Sue 55432. Tom says she won.',
    "Horse. Tom 66621. Sue 55432. Didn't Tom win?",
    'Horse⏎Tom 66621 - 1 horse⏎Sue 55432',
    'Horse⏎Tom 66621⏎Sue 55432⏎1-1',
  ])('%s', (text) => {
    expect(judge(text).outcome).toBe('unsure');
  });

  test('totals are not played as turns', () => {
    for (const text of [`${SHEET}Ann 5500, Bo 3500`, SHEET.replace('Bo 1000', 'Bo 1000 (3500)')])
      expect(judge(text).state).toMatchObject({ scores: [5500, 3500] });
  });
});

test('a throw may be told after the stand on it', () => {
  expect(judge('Horse. Ed stood on 6 6 5 5 4. Flo 55123.').outcome).toBe('legal');
  expect(judge('Hest. Ed sto på første kast, 6 6 5 5 4. Flo 55123.').outcome).toBe('legal');
});

describe('a claim', () => {
  test.each([
    [
      `${HORSE}Kari 66123⏎Ola 55552⏎Ola says Ola wins`,
      `${HORSE}Kari 66623⏎Ola 55512⏎Ola says Ola wins`,
      'horse.horse',
    ],
    [
      `${HORSE}Kari 66123⏎Ola 55552⏎Kari didn't win`,
      `${HORSE}Kari 66623⏎Ola 55512⏎Kari didn't win`,
      'horse.horse',
    ],
    [
      `${HORSE}Kari has a full house: 33322`,
      `${HORSE}Kari has a full house: 33321`,
      'horse.ranking',
    ],
    [`${HORSE}Kari 66123, 66124 in 2 rolls`, `${HORSE}Kari 66123, 66124 in 3 rolls`, 'horse.rolls'],
    [
      'Poker dice, Ann vs Bo⏎Ann 23456, straight',
      'Horse, Ann vs Bo⏎Ann 23456, straight',
      'horse.no-straights',
    ],
    [`${FARKLE}Ann 123456, banks 1,500`, `${FARKLE}Ann 123456, banks 1,000`, 'farkle.table'],
    [`${FARKLE}Ann 223346, farkle`, `${FARKLE}Ann 223344, farkle`, 'farkle.farkle'],
    [
      'Aces: Jo, Kit, Lee⏎Jo 12346, gave the 2 to Kit',
      'Aces: Jo, Kit, Lee⏎Jo 12346, gave the 2 to Lee',
      'aces.twos',
    ],
    [
      'Bunco with Ann, Bo, Cy and a ghost, round 3⏎Ann 333 bunco!',
      'Bunco with Ann, Bo, Cy and a ghost⏎Ann 333 bunco!',
      'bunco.scoring',
    ],
  ])('holds in %j, and not in %j', (right, wrong, rule) => {
    expect(judge(right).outcome).toBe('legal');
    expect(judge(wrong)).toMatchObject({
      outcome: 'mistaken',
      refused: { refusal: { code: 'false-claim', rule } },
    });
  });

  test('has its stretch of the text, and the verdict says what is true', () => {
    const text = unfold(`${HORSE}Kari 12346, five of a kind`);
    const { claims, text: said } = referee.judge(text);
    const truth = 'Kari has nothing (six high) after 1 roll.';
    expect(claims).toEqual([
      {
        line: 2,
        start: 36,
        end: 50,
        text: 'five of a kind',
        holds: false,
        rule: 'horse.ranking',
        truth,
      },
    ]);
    expect(said).toContain(`Line 2: “five of a kind” does not hold. ${truth} See the rule`);
  });

  test('that cannot be checked yet is passed over', () => {
    expect(judge('Horse with Kari, Ola and Per⏎Kari 66123⏎Kari wins').passedOver).toMatchObject([
      { text: 'wins' },
    ]);
  });
});

describe('a doubt', () => {
  test.each([
    [`${HORSE}Kari 66123⏎Ola 55123⏎Ola 55555`, ['broken', 'legal']],
    [`${HORSE}Kari 66123 keeps 2, rolls 6 4 5`, ['legal', 'broken']],
    [`${HORSE}Kari 66123, kept 66, rolled 6 4 2, kept the 6, rolled 1 2`, ['legal', 'broken']],
    [`${FARKLE}Ann 555234, kept the fives, rolled 1 2 3, banked 5 5 5 1`, ['legal', 'broken']],
    [`${FARKLE}Ann 155234, rolled 1 2 3 3 4`, ['legal', 'legal']],
    [`${FARKLE}Ann 111555, keep 1 1 1, 5 5 5, bank`, ['legal']],
    ['Zilch with Ann and Bo⏎Ann 333246, bank', ['broken', 'legal']],
    ['Aces with Kari, Ola and Per⏎Kari 12346⏎Kari 3, Ola 6, Per 5', ['broken']],
    ['Aces⏎Kari 12346⏎Ola 333333', ['legal']],
    [`${HORSE}Kari 11123⏎aces wild`, ['legal']],
  ])('in %j has the readings %j', (text, outcomes) => {
    const { outcome, passedOver, doubt, refused } = judge(text);
    expect([outcome, passedOver, refused.refusal.code]).toEqual(['unsure', [], 'unsure']);
    expect(
      doubt.readings.slice(0, 2).map(({ notation }) => referee.judge(notation).outcome),
    ).toEqual(outcomes);
    expect(refusalOf(() => referee.parseNotation(unfold(text)))).toEqual(refused.refusal);
  });

  test('is none where every way to fill a move in agrees, and the way is noted', () => {
    const { outcome, notes } = judge(`${FARKLE}Ann 123346, rolled 5 5 5 2 3`);
    expect(outcome).toBe('legal');
    expect(notes.map(({ text }) => text).join()).toContain('“keep 1, roll 5 5 5 2 3”');
  });
});

describe('the caller', () => {
  const play = 'Kari 11123⏎Ola 66523';
  const acesUnder = (text: string) =>
    judge(text, { game: 'horse', rules: { aces: 'high', first: 1, startingHorses: [1, 0] } }).state
      .rules;

  test('gives the game and house rules, but no start and no position', () => {
    expect(acesUnder(play)).toEqual(judge(`Horse, aces high⏎${play}`).state.rules);
  });

  test('is overruled by the text, and ignored under a strict Game line', () => {
    expect(
      [`aces wild⏎${play}`, `Game: Horse⏎${play}`].map((text) => acesUnder(text).aces),
    ).toEqual(['wild', 'low']);
    expect(judge('Playing aces, Jo, Kit and Lee', { game: 'horse' }).state.game).toBe('aces');
  });
});

test('a bare question gets the rules that fit it', () => {
  const [{ text: rule }] = referee.ask('am I out when I have no dice?', { game: 'aces' });
  expect(judge('am I out when I have no dice?', { game: 'aces' })).toMatchObject({
    outcome: 'unreadable',
    text: expect.stringContaining(rule),
  });
});

test('"roll the rest" throws the dice that were not kept', () => {
  const { state } = judge(`${HORSE}Kari 55123, keep 55, roll 146`);
  expect(referee.readMove(state, 'roll the rest')).toEqual({
    type: 'roll',
    keep: [true, true, false, false, false],
  });
  expect(
    refusalOf(() =>
      referee.readMove(
        horse.reduce(horse.start({ players: 2, first: 0 }), {
          type: 'roll',
          faces: [5, 5, 1, 2, 3],
        }),
        'roll the rest',
      ),
    ).code,
  ).toBe('bad-notation');
});

test.each([
  'Hest. Kari 66621. Ola 55432. Ola sier hun vant.',
  'Horse. Kari 66621. Ola 55432. Kari says he wins.',
  'Aces with Bart and Cleo. Bart rolled 1 6 3 3 4. Cleo says she wins.',
  `${FARKLE}Ann rolled 2 3 4 6 6 2. She loses`,
  'Hest. Kari 66621. Ola 55432. Vant Ola?',
  `${FARKLE}Ann rolled 1 3 4 6 6 2. Is that a farkle?`,
  `${FARKLE}Ann rolled 1 3 4 6 6 2. is that a farkle`,
  'Bar dice. Tom 66621. Sue 55432. Sue gets a horse',
  'Bar dice. Tom 66621. Sue 55432. Sue has a horse',
])('nobody is firmly said to be mistaken in %j', (text) => {
  const { outcome, doubt } = judge(text);
  expect(outcome).toBe('unsure');
  for (const reading of doubt.readings)
    expect(referee.judge(reading.notation).outcome).toBe(reading.outcome);
});

test.each(['Ola wins, right?', 'Ola gets a horse', 'Ola has a horse'])(
  '%j is a false claim',
  (claim) => {
    expect(judge(`${HORSE}Kari 66621. Ola 55432. ${claim}`).outcome).toBe('mistaken');
  },
);

test('a player with no chips is not knocked out', () => {
  const { outcome, refused } = judge(
    'LCR with Ann, Bo and Cy. Ann rolled LLL. Ann is knocked out.',
  );
  expect([outcome, refused.refusal.rule]).toEqual(['mistaken', 'lcr.no-chips']);
});

test('a reading that keeps more dice than lie there is broken when it is judged', () => {
  const { doubt } = judge(`${HORSE}Kari 66144, kept the sixes and a 6, xyzzy`);
  expect(referee.judge(doubt.readings[0].notation).outcome).toBe('broken');
});

describe('a score that is kept without dice', () => {
  const total = (points: number) => ({ type: 'total', numbers: [points] });
  const eight = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
  const sheets = [
    [
      `${FARKLE}Ann 550⏎Bo: farkle⏎Ann banks 350`,
      recordOf(farkle, { players: ['Ann', 'Bo'], totals: true }, [
        total(550),
        total(0),
        total(350),
      ]),
    ],
    [
      `Bunco⏎Players: ${eight.join(', ')}⏎Table 2: Ed and Gus won, bunco Gus⏎Table 1: Bo and Di won 21-14⏎Round 2`,
      recordOf(bunco, { players: eight, totals: true }, [
        { type: 'result', table: 1, winners: 0, buncos: [6] },
        { type: 'result', table: 0, winners: 1, points: [14, 21] },
      ]),
    ],
    [
      `${FARKLE}piggyback, score 500 500⏎Ann 555234, bank⏎Bo piggybacks and rolls 1 2 3`,
      recordOf(farkle, { players: ['Ann', 'Bo'], piggyback: true, startingScores: [500, 500] }, [
        { type: 'roll', faces: [5, 5, 5, 2, 3, 4] },
        { type: 'bank' },
        { type: 'piggyback', faces: [1, 2, 3] },
      ]),
    ],
  ];

  test.each(sheets)('%s is read, and written in each language', (text, record) => {
    const expected = decided(referee.judge(record));
    expect(expected.outcome).toBe('legal');
    expect(decided(judge(text))).toEqual(expected);
    for (const language of LANGUAGES)
      expect(decided(referee.judge(referee.formatNotation(record, { language })))).toEqual(
        expected,
      );
  });

  test('several names with numbers on one line are a position', () => {
    expect(judge(`${FARKLE}Ann 350, Bo 500`).state).toMatchObject({
      actionCount: 0,
      scores: [350, 500],
    });
  });
});

test.each([
  'In Horse, Anna got four fives in two throws and Ben got four fives in three throws. Who wins?',
  'Horse. Anna 66621. Ben got two sixes and two fives.',
  'Hest. Kari fikk fire femmere. Ola fikk tre seksere.',
  'Farkle. Ann vs Bo. Ann rolled three fives and banked.',
  'Aces. Ann, Bo, Cy. Ann rolled two ones.',
])('too few dice in words may be only those that matter: %s', (text) => {
  const { outcome, doubt } = referee.judge(text);
  expect([outcome, doubt?.text]).toEqual([
    'unsure',
    expect.stringContaining('only some of the dice'),
  ]);
});

test('a listed name may begin with the name of another player', () => {
  const { outcome, state } = judge(
    'Horse\nPlayers: Kari, Kari Berg\nKari threw 12344\nKari Berg threw 12355',
  );
  expect([outcome, state.players]).toEqual(['legal', ['Kari', 'Kari Berg']]);
});

test('a round may open with the faces of the hand that ended the last one', () => {
  const first = 'Round 1\nKari 12346, 12356\nOla 66612, kept 666, rolled 66';
  const { outcome, state } = judge(`Horse, Kari vs Ola\n${first}\nRound 2\nOla 66666`);
  expect([outcome, state.round, state.rollsUsed]).toEqual(['legal', 2, 1]);
});
