import { readFileSync } from 'node:fs';
import { farkleKit } from '../../../src/games/farkle/kit.js';
import { describe, expect, test } from 'vitest';
import { farkle, referee, scoreFarkle } from '../../../src/index.js';
import { refusalOf } from '../../support/values.js';
import { FARKLE, play, PRESETS, refusalAfter, stateAfter } from './support.js';

const players = ['Kari', 'Ola', 'Per'];
const both = (say) => ['en', 'nb'].map((language) => say({ language, players }));
const judge = (lines: string) => referee.judge(`Game: Farkle\nPlayers: Kari, Ola\n${lines}`);
const PIGGYBACK = { piggyback: true, opening: 0 };
const NEAR = { players: 3, target: 1000, startingScores: 900 };

test.each([
  [
    {},
    '155236 1>44456',
    'Kari takes 100 for a one. Kari throws 4 4 4 5 6.',
    'Kari tar 100 for en ener. Kari kaster 4 4 4 5 6.',
  ],
  [
    {},
    '444156 !',
    'Kari takes 100 for a one, 400 for 3 fours and 50 for a five, which makes 550 this turn. Kari banks 550 points, and has 550.',
    'Kari tar 100 for en ener, 400 for 3 firere og 50 for en femmer, og har 550 i denne turen. Kari stopper med 550 poeng, og har 550.',
  ],
  [
    {},
    `123456 123456>223344 223344>${FARKLE}`,
    'Kari takes 1500 for three pairs, which makes 3000 this turn. Kari has hot dice, and picks them all up. Kari throws 2 2 3 4 6 6. Nothing scores, so Kari has a farkle and loses the turn’s 3000 points.',
    'Kari tar 1500 for tre par, og har 3000 i denne turen. Kari har varme terninger, og tar opp alle. Kari kaster 2 2 3 4 6 6. Ingenting gir poeng, så Kari bommer og mister turens 3000 poeng.',
  ],
  [
    { opening: 0, threeFarkles: 500 },
    `${FARKLE} `.repeat(5),
    'Kari throws 2 2 3 4 6 6. Nothing scores, so Kari has a farkle. A third farkle in a row costs Kari 500 points, which leaves -500.',
    'Kari kaster 2 2 3 4 6 6. Ingenting gir poeng, så Kari bommer. Tredje bom på rad koster Kari 500 poeng, så summen er -500.',
  ],
  [
    PIGGYBACK,
    '444236 !, ^125',
    'Ola piggybacks on Kari, with 400 points at stake. Ola throws 1 2 5.',
    'Ola arver etter Kari, med 400 poeng som innsats. Ola kaster 1 2 5.',
  ],
  [
    PRESETS.tavern,
    '123455 123455!',
    'Kari takes 500 for a straight from 1 to 5 and 50 for a five, which makes 550 this turn. Kari banks 550 points, and has 550.',
    'Kari tar 500 for straight fra 1 til 5 og 50 for en femmer, og har 550 i denne turen. Kari stopper med 550 poeng, og har 550.',
  ],
])('retells the last action under %j of %s', (options, script, ...texts) => {
  const { events } = play(options, script);
  expect(
    both((wording) => events.map((event) => referee.explain(event, wording)).join(' ')),
  ).toEqual(texts);
});

test.each([
  [
    '123346 !',
    'Kari has reached the target. There is one last turn for Ola and Per.',
    'Kari har nådd målet. Det blir én siste tur for Ola og Per.',
  ],
  [
    `123346 ! ${FARKLE} 123346 !`,
    'Kari reached the highest score first, and wins.',
    'Kari nådde den høyeste summen først, og vinner.',
  ],
  [
    `123346 ! ${FARKLE} 113346 !`,
    'Per has the highest score, and wins.',
    'Per har høyest sum, og vinner.',
  ],
])('tells the ending after %s', (script, ...texts) => {
  expect(both((wording) => referee.explain(play(NEAR, script).events.at(-1), wording))).toEqual(
    texts,
  );
});

test.each([
  [
    {},
    '',
    '!',
    'Kari must open the turn by throwing all the dice.',
    'Kari må åpne turen med å kaste alle terningene.',
  ],
  [
    {},
    '155236',
    '123456',
    'Kari must set aside at least one die that scores.',
    'Kari må legge til side minst én terning som gir poeng.',
  ],
  [
    {},
    '155236',
    '12!',
    'Kari cannot set aside a two, which does not score.',
    'Kari kan ikke legge til side en toer, som ikke gir poeng.',
  ],
  [
    {},
    '155226',
    '22!',
    'Kari cannot set aside 2 twos, which do not score.',
    'Kari kan ikke legge til side 2 toere, som ikke gir poeng.',
  ],
  [
    PRESETS.basic,
    '222236',
    '2222!',
    'Kari cannot set aside 4 twos: only 3 twos would score at this table.',
    'Kari kan ikke legge til side 4 toere: bare 3 toere gir poeng ved dette bordet.',
  ],
  [
    {},
    '444236 444>412',
    '41!',
    'Kari cannot add a four to the fours of an earlier throw.',
    'Kari kan ikke legge en firer sammen med firere fra et tidligere kast.',
  ],
  [
    {},
    '155236',
    '!',
    'Kari needs 500 points to bank, and is 300 short.',
    'Kari trenger 500 poeng for å stoppe, og mangler 300.',
  ],
  [
    { hotDice: 'forced' },
    '223344',
    '!',
    'Kari has hot dice, and must throw them all again.',
    'Kari har varme terninger, og må kaste alle på nytt.',
  ],
  [{}, '', '^1', 'has not agreed on it', 'er ikke avtalt'],
  [PIGGYBACK, '', '^1', 'only as the turn begins', 'bare arve når turen begynner'],
  [{ piggyback: true }, '555236 !', '^1', 'Ola has yet to open', 'Ola har ikke åpnet'],
  [{}, '', '=500', 'played throw by throw', 'kast for kast'],
  [{ totals: true }, '555236', '=500', 'has already thrown', 'har allerede kastet'],
  [{ totals: true }, '', '=525', 'cannot have made 525', 'kan ikke ha fått 525'],
])('words the refusal under %j after "%s" of %s', (options, script, last, ...texts) => {
  const refusal = refusalAfter(options, script, last);
  expect(both((wording) => referee.explain(refusal, wording))).toEqual(
    texts.map((text) => expect.stringContaining(text)),
  );
});

test.each([
  [{}, '', 'A bank needs 500 points.', 'Det trengs 500 poeng for å stoppe.'],
  [
    {},
    '555236 555>123',
    'The dice show 1 2 3. Kari has 500 points from earlier throws, with 3 dice set aside.',
    'Terningene viser 1 2 3. Kari har 500 poeng fra tidligere kast, med 3 terninger lagt til side.',
  ],
  [
    {},
    '123456 123456>123346',
    'The dice show 1 2 3 3 4 6. Kari has 1500 points from earlier throws.',
    'Terningene viser 1 2 3 3 4 6. Kari har 1500 poeng fra tidligere kast.',
  ],
  [
    NEAR,
    '123346 !',
    'This is a last turn, and it takes more than 100 points to lead.',
    'Dette er siste tur, og det trengs mer enn 100 poeng for å lede.',
  ],
  [
    PIGGYBACK,
    '444236 !',
    'Ola may piggyback, and throw 3 dice with 400 points at stake.',
    'Ola kan arve, og kaste 3 terninger med 400 poeng som innsats.',
  ],
])('tells the turn under %j after "%s"', (options, script, ...texts) => {
  const state = stateAfter(options, script);
  expect(both((wording) => referee.status(state, wording))).toEqual(
    texts.map((text) => expect.stringContaining(text)),
  );
});

test.each([
  [() => scoreFarkle([1, 2, 3, 4, 5, 6], { dice: 5 }), 'plays with five dice', 'med fem terninger'],
  [() => stateAfter({ startingFarkles: 1 }), 'who has opened', 'som har åpnet'],
])('words what does not fit the house rules: %#', (attempt, ...texts) => {
  expect(both((wording) => referee.explain(refusalOf(attempt), wording))).toEqual(
    texts.map((text) => expect.stringContaining(text)),
  );
});

test.each([
  [{ opening: 0 }, '333526', 'That banks a sure 350 points.', 'Da sikrer du 350 poeng.'],
  [
    { target: 1000, startingScores: [900, 950] },
    '123346 !, 123346',
    'to beat is 1000.',
    'å slå er 1000.',
  ],
])('a hint under %j after %s says what is sure', (options, script, ...texts) => {
  const state = stateAfter(options, script);
  const hint = farkleKit.advice(state).find(({ move }) => move.type === 'bank');
  expect(both((wording) => referee.explainHint(state, hint, wording))).toEqual(
    texts.map((text) => expect.stringContaining(text)),
  );
});

test('words a hint by its measure', () => {
  const say = (measure, value) =>
    both((wording) =>
      referee.explainHint(
        stateAfter({}),
        { move: { type: 'roll' }, worth: { measure, value } },
        wording,
      ),
    );
  expect(say('points', 542.06)).toEqual([
    expect.stringContaining('That makes the turn worth 542 points on average.'),
    expect.stringContaining('Da er turen verdt 542 poeng i snitt.'),
  ]);
  expect(say('chance', 0.529)).toEqual([
    expect.stringContaining('With best play, that wins the game 53 % of the time.'),
    expect.stringContaining('Med beste spill gir det 53 % sjanse til å vinne.'),
  ]);
});

describe('the rulebook', () => {
  const textOf = (id, rules) =>
    both(
      (wording) =>
        referee.rulebook('farkle', { ...wording, rules }).find((rule) => rule.id === `farkle.${id}`)
          .text,
    );

  test.each([
    ['scoring', PRESETS.basic, /1s score 1000/, /enere gir 1000/],
    ['table', PRESETS.basic, /single dice\. Dice that/, /enkeltterninger\. Kan/],
    [
      'table',
      PRESETS.adding,
      /once more.*750 for three pairs and 1500/,
      /gang til.*750 for tre par og 1500/,
    ],
    ['table', PRESETS.zilch, /doubles.*500 for six dice/, /dobler.*500 for seks/],
    ['hot-dice', { hotDice: 'forced' }, /you must throw/, /må du kaste/],
    [
      'minimum',
      { opening: 300, minimum: 300 },
      /^Every bank must be at least 300 points\. With/,
      /^Hver gang.* 300 poeng\. Har/,
    ],
    ['minimum', { opening: 0 }, /^At this table/, /^Ved dette bordet/],
    ['three-farkles', { threeFarkles: 1000 }, /costs you 1000/, /rad 1000 poeng/],
    ['end', { target: 5000, ending: 'equal-turns' }, /5000 or more, the round/, /5000 .*runden/],
    ['end', { ending: 'at-once' }, /ends at once/, /med en gang/],
    ['throw', { dice: 5 }, /all five dice/, /alle fem/],
    ['table', { dice: 5, sixOnes: 5000 }, /3000\. Dice that/, /3000\. Kan/],
    ['table', { fourAlike: 500 }, /But you get 500 for four alike/, /Men du får 500 for fire like/],
    ['fixed-scores', PRESETS.danish, /^You get 10000 for six ones/, /^Du får 10000 for seks enere/],
    ['short-straights', {}, /are no combinations/, /er ikke kombinasjoner/],
    [
      'short-straights',
      PRESETS.tavern,
      /500 for.* 750 for.*sixth die/,
      /500 for.* 750 for.*sjette/,
    ],
    ['full-house', { fullHouse: 800, dice: 5 }, /five dice you get 800/, /terningene får du 800/],
    ['piggyback', {}, /You cannot take over/, /kan ikke overta/],
    ['piggyback', PIGGYBACK, /you may begin by/, /kan du begynne med/],
    ['totals', { totals: true }, /^You may write/, /^Du kan skrive/],
  ])('fits farkle.%s to %j', (id, rules, ...patterns) => {
    expect(textOf(id, rules)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
  });
});

describe('notation', () => {
  test.each([
    'Farkle',
    'Zilch',
    'Greed',
    'Zonk',
    'Hot Dice',
    'Squelch',
    '10,000',
    '10 000',
    'Ti tusen',
  ])('%s means the default table, and the verdict says so', (name) => {
    const { state, notes } = referee.judge(
      `\nGame: ${name}\nPlayers: Kari, Ola\nKari: 111555, bank`,
    );
    expect(state.scores).toEqual([2500, 0]);
    expect(notes).toEqual([{ line: 1, text: expect.stringContaining('default scoring table') }]);
  });

  test('a Rules line picks the table, and needs no note', () => {
    const text =
      'Spill: 10 000\nRegler: dobling\nSpillere: Kari, Ola\nStilling: -500, 0\nKari: 111555, stopp';
    expect(referee.judge(text, { language: 'nb' })).toMatchObject({
      outcome: 'legal',
      notes: [],
      state: { scores: [1000, 0] },
    });
    expect(referee.judge(text.replace('Regler: dobling\n', ''), { language: 'nb' }).notes).toEqual([
      { line: 1, text: expect.stringContaining('standardtabellen') },
    ]);
  });

  test('reads house rules as people say them', () => {
    const { outcome, state } = judge(
      'First to 5000\n1000 to open\nthree pairs 750\nHot dice: forced\nKari: 223344',
    );
    expect(outcome).toBe('legal');
    expect(state.rules).toMatchObject({
      target: 5000,
      opening: 1000,
      threePairs: 750,
      hotDice: 'forced',
    });
  });

  test.each([
    ['bank', 700],
    ['stops', 700],
    ['keep 5 5 5, bank', 600],
    ['banks 700', 700],
    ['keep the fives, bank 600 points', 600],
    ['bank 5 5 5', 600],
    ['bank 5155', 700],
    ['keep 5 5 5\nOla: 123456', 600],
  ])('"%s" banks %i', (line, score) => {
    expect(judge(`Kari: 123346, keep 1, roll 55512\nKari: ${line}`)).toMatchObject({
      outcome: 'legal',
      state: { scores: [score, 0] },
    });
  });

  test('points that fit only a lesser keep may be that keep, or a false claim', () => {
    const { doubt } = judge('Kari: 123346, keep 1, roll 55512\nKari: banks 600');
    expect(doubt.readings.map(({ outcome }) => outcome)).toEqual(['mistaken', 'legal']);
    expect(doubt.readings[1].notation).toContain('Kari: keep 5 5 5, bank');
  });

  test.each(['banks 650', 'keep 5 5 5, bank 700', 'bank 5 2', 'bank 700 50'])(
    '"%s" does not fit the dice, and is no all-clear',
    (line) => {
      expect(judge(`Kari: 123346, keep 1, roll 55512\nKari: ${line}`)).toMatchObject({
        refused: { line: 4 },
      });
    },
  );

  test('the next player implies a bank only where one is legal', () => {
    expect(judge(`Kari: 555236\nOla: ${FARKLE} farkle`)).toMatchObject({
      outcome: 'legal',
      state: { scores: [500, 0] },
    });
    expect(judge('Kari: 155236\nOla: 123456').refused.refusal.code).toBe('out-of-turn');
  });

  test('dice that are not there break the rule on keeping', () => {
    expect(judge('Kari: 155236\nKari: keep 4, roll 12345').refused.refusal.rule).toBe(
      'farkle.keep',
    );
  });

  test('a player who throws on after a farkle is told of it', () => {
    const header = `Game: Farkle\nPlayers: Kari, Ola, Per\nKari: ${FARKLE}\n`;
    expect(both((wording) => referee.judge(`${header}Kari: 123456`, wording).text)).toEqual([
      expect.stringContaining('Nothing scores in 2 2 3 4 6 6'),
      expect.stringContaining('Ingenting gir poeng i 2 2 3 4 6 6'),
    ]);
    expect(
      both((wording) => referee.judge(`${header}Per: 123456`, wording).text).join(),
    ).not.toContain('2 2 3 4 6 6');
  });
});

test('a stored state, record and text open as the same game', () => {
  const read = (name) =>
    readFileSync(new URL(`../../fixtures/farkle/${name}`, import.meta.url), 'utf8');
  const state = JSON.parse(read('state.json'));
  expect(farkle.parseState(state)).toMatchObject(state);
  expect(state).toMatchObject({ scores: [2000, 450], finisher: 0, turnPoints: 100 });
  for (const name of ['record.json', 'notation.en.txt', 'notation.nb.txt']) {
    expect(referee.judge(read(name))).toMatchObject({ outcome: 'legal', state });
  }
});
