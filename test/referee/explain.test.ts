import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as pubdice from '../../src/index.js';
import { anyGames } from '../support/games.js';
import { oneRollEach, playAces, playHorse } from '../support/table.js';
import { facesOf, refusalOf } from '../support/values.js';
import { LANGUAGES } from './support.js';

const { aces, evaluateHand, horse, RuleError } = pubdice;
const { explain } = pubdice.referee;
const players = ['Kari', 'Ola', 'Per'];
const inBoth = (item) => LANGUAGES.map((language) => explain(item, { language, players }));

test.each([
  ['12346', 'nothing (six high)', 'ingenting (sekser som høyeste)'],
  ['11346', 'one pair (ones)', 'ett par (enere)'],
  ['22566', 'two pair (sixes and twos)', 'to par (seksere og toere)'],
  ['33356', 'three of a kind (threes)', 'tre like (treere)'],
  ['55222', 'a full house (twos over fives)', 'fullt hus (tre toere og to femmere)'],
  ['44441', 'four of a kind (fours)', 'fire like (firere)'],
  ['55555', 'five of a kind (fives)', 'fem like (femmere)'],
])('the hand %s', (digits, ...words) => {
  expect(inBoth(evaluateHand(facesOf(digits)))).toEqual(words);
});

describe('events', () => {
  const tie = oneRollEach('66123', '66123', '12346');
  const lastDice = (startingDice, ending) => ({ startingDice, ending });
  test.each([
    [
      playAces({}, '12555'),
      'Kari throws 1 2 5 5 5. Kari puts a one in the centre. Kari passes a two left to Ola. Kari passes 3 fives right to Per.',
      'Kari slår 1 2 5 5 5. Kari legger en ener i midten. Kari sender en toer til Ola på venstre side. Kari sender 3 femmere til Per på høyre side.',
    ],
    [
      playAces({ startingDice: [1, 0, 1] }, '3'),
      'Kari throws 3. Ola has no dice, and is skipped.',
      'Kari slår 3. Ola har ingen terninger og står over.',
    ],
    [
      playHorse({ first: null }, '6 2 6'),
      'Per throws a six in the roll-off. Kari and Per tie. They throw again.',
      'Per slår en sekser i startkastet. Kari og Per står likt. De kaster om igjen.',
    ],
    [
      playHorse({}, '66123 --456 stand'),
      'Kari has three of a kind (sixes) after 2 rolls. Kari sets the limit at 2 rolls.',
      'Kari har tre like (seksere) etter 2 kast. Kari setter grensen til 2 kast.',
    ],
    [
      playHorse({}, '66123 --456'),
      'Kari keeps 6 6 and rolls 4 5 6.',
      'Kari beholder 6 6 og slår 4 5 6.',
    ],
    [
      playHorse({ ties: 'earliest' }, tie),
      'Per rolls 1 2 3 4 6. Per has nothing (six high) after 1 roll. Kari and Ola tie. The first to make the hand takes the horse. Kari takes the horse with one pair (sixes), and now has 1 horse. Ola leads round 2.',
      'Per slår 1 2 3 4 6. Per har ingenting (sekser som høyeste) etter 1 kast. Kari og Ola står likt. Hesten går til den som fikk hånden først. Kari tar hesten med ett par (seksere) og har nå 1 hest. Ola åpner runde 2.',
    ],
  ])('tell the story %#', ({ events }, ...stories) => {
    expect([0, 1].map((at) => events.map((event) => inBoth(event)[at]).join(' '))).toEqual(stories);
  });

  const won = oneRollEach('66123', '12346');
  test.each([
    [playAces(lastDice([1, 0, 0]), '1'), 'Kari throws the last ace, and wins.'],
    [playAces(lastDice([0, 1, 0], 'last-ace-loses'), '1'), 'Ola throws the last ace, and loses.'],
    [
      playAces(lastDice([1, 0, 1], 'last-die-loses'), '1'),
      'Per is left with the last die, and loses.',
    ],
    [playAces(lastDice([2, 0, 0]), '11'), 'Kari throws the last aces at once, and wins.'],
    [
      playAces(lastDice([0, 2, 0], 'last-die-loses'), '11'),
      'Ola throws the last aces at once, and loses.',
    ],
    [playHorse({ players: 2, horsesToWin: 1 }, won), 'Kari wins the game.'],
    [
      playHorse({ players: 2, horsesToWin: 1, playUntil: 'buyer' }, won),
      'Ola is the last one left, and buys.',
    ],
  ])('name the one whom the ending singles out %#', ({ events }, sentence) => {
    const [english, norwegian] = inBoth(events.at(-1));
    expect(english).toBe(sentence);
    expect(norwegian.split(' ')[0]).toBe(sentence.split(' ')[0]);
    expect(/vinner/.test(norwegian)).toBe(/wins/.test(sentence));
  });

  test('every event of any game is a whole sentence in each language', () => {
    fc.assert(
      fc.property(anyGames, ({ game, states, actions }) => {
        const events = actions.flatMap((action, at) => game.step(states[at], action).events);
        for (const language of LANGUAGES) {
          const texts = events.map((event) => explain(event, { language }));
          expect(
            texts.filter((text) => !/^[PS].+\.$/.test(text) || /undefined|NaN/.test(text)),
          ).toEqual([]);
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe('refusals', () => {
  const refusedAfter = (options, script, action) => () =>
    horse.reduce(playHorse(options, script).state, {
      type: 'roll',
      faces: [1, 2, 3, 4, 5],
      ...action,
    });
  const keepAll = { keep: Array(5).fill(true) };
  const start = (options) => () => aces.start({ players: 3, ...options });

  test.each([
    [
      refusedAfter({}, '66123 stand 12345', { seat: 1 }),
      'Ola may not roll again: the leader set the roll limit at 1 roll.',
      'Ola kan ikke kaste igjen: Den som åpnet runden, satte kastgrensen til 1 kast.',
    ],
    [
      refusedAfter({}, '66123 66123 66123', { seat: 0 }),
      'Kari may not roll again: nobody gets more than 3 rolls.',
      'Kari kan ikke kaste igjen: Ingen får mer enn 3 kast.',
    ],
    [
      refusedAfter({}, '', { seat: 2 }),
      'Per must wait: Kari is to play.',
      'Per må vente: Det er Kari som skal spille.',
    ],
    [
      refusedAfter({}, '', keepAll),
      'Kari must roll all five dice first.',
      'Kari må kaste alle fem terningene først.',
    ],
    [
      refusedAfter({}, '66123', keepAll),
      'Kari must roll at least one die, or stand.',
      'Kari må kaste minst én terning, eller stå.',
    ],
    [
      refusedAfter({ lockKept: true }, '66123 --123'),
      /^Kari may not pick up/,
      /^Kari kan ikke ta opp/,
    ],
    [
      refusedAfter({ first: null }, '', keepAll),
      /^Kari must throw one die/,
      /^Kari skal kaste én terning/,
    ],
    [
      refusedAfter({ first: null }, ''),
      'That throw must show 1 die, not 5.',
      'Dette kastet skal ha 1 terning, ikke 5.',
    ],
    [
      refusedAfter({}, '', { faces: [1] }),
      'That throw must show 5 dice, not 1. Every die that is not kept is thrown.',
      'Dette kastet skal ha 5 terninger, ikke 1. Alle som ikke er beholdt, skal kastes.',
    ],
    [
      refusedAfter({}, '', { faces: [1, 2, 3, 4, 7] }),
      'A die shows 1 to 6, not 7.',
      'En terning viser 1 til 6, ikke 7.',
    ],
    [
      refusedAfter({}, '', { type: 'pass' }),
      '“type” must be roll or stand, not "pass".',
      '«type» må være roll eller stand, ikke "pass".',
    ],
    [refusedAfter({}, '', { seat: 'a' }), '“seat” cannot be "a".', '«seat» kan ikke være "a".'],
    [start({ players: 2 }), 'The game takes 3 to 8 players.', 'Spillet er for 3 til 8 spillere.'],
    [
      start({ players: ['a', 'b', 'A'] }),
      'Two players are called "A".',
      'To av spillerne heter "A".',
    ],
    [start({ players: ['a', 'b', ' '] }), /^" " will not do as a name/, /^" " går ikke som navn/],
    [start({ endng: 1 }), /Did you mean “ending”\?$/, /Mente du «ending»\?$/],
    [
      start({ startingDice: 11 }),
      '“Starting dice” must be a whole number from 1 to 10, not 11.',
      '«Terninger» må være et helt tall fra 1 til 10, ikke 11.',
    ],
    [
      start({ startingDice: [1] }),
      '“Starting dice” must list 3 values.',
      '«Terninger» må ha 3 verdier.',
    ],
    [
      start({ startingDice: [0, 0, 0] }),
      'There must be 1 to 80 dice in all, not 0.',
      'Det må være 1 til 80 terninger i alt, ikke 0.',
    ],
    [
      () => aces.reduce(playAces({ startingDice: [1, 0, 0] }, '1').state, { type: 'roll' }),
      'The game is already over.',
      'Spillet er allerede slutt.',
    ],
    [() => aces.parseState({}), /damaged: “format”/, /ødelagt: «format»/],
    [
      () => pubdice.replay(aces, { format: 1 }),
      /cannot be played: “game”/,
      /kan ikke spilles av: «game»/,
    ],
    [() => pubdice.scriptedDice([1]).roll(2), /2 dice.* 1 left/, /2 terninger.* 1 igjen/],
    [() => pubdice.seededDice(1).roll(1e7), /limit is 1000000 dice/, /er 1000000 terninger/],
    [
      () => pubdice.acesOdds(aces.start({ players: 3, keepRolling: true })),
      /“Keep rolling”/,
      /«Kast videre»/,
    ],
  ])('name the cause %#', (attempt, ...words) => {
    const expected = words.map((text) =>
      text instanceof RegExp ? expect.stringMatching(text) : text,
    );
    expect(inBoth(refusalOf(attempt))).toEqual(expected);
  });

  test("from a game of one's own name the player, if it has no words for them", () => {
    const details = { reason: 'bid', seat: 1 };
    const refusal = { code: 'illegal-move', rule: 'mine.bid', message: 'Bid more.', details };
    expect(inBoth(refusal)).toEqual(['Ola may not do that now.', 'Ola har ikke lov til det nå.']);
  });
});

test('seats without names are numbered from 1, in the language', () => {
  const event = { type: 'safe', rule: 'horse.buyer', seat: 1 };
  expect(explain(event)).toBe('Player 2 is safe, and sits out.');
  expect(explain(event, { language: 'nb', players: ['Kari'] })).toBe(
    'Spiller 2 er trygg og går ut.',
  );
});

test('a player may be called undefined', () => {
  const event = { type: 'safe', rule: 'horse.buyer', seat: 0 };
  expect(explain(event, { players: ['undefined'] })).toBe('undefined is safe, and sits out.');
});

test('names stay text, and cannot steer a terminal', () => {
  const event = { type: 'safe', rule: 'horse.buyer', seat: 0 };
  expect(explain(event, { players: ['$& <b>\x1b[2J\n'] })).toBe(
    '$& <b>\ufffd[2J\ufffd is safe, and sits out.',
  );
});

test.each([
  [null],
  ['rolled'],
  [{}],
  [{ type: 'toString' }],
  [{ code: 'constructor', details: {} }],
  [{ type: 'skipped' }],
  [{ type: 'limit-set', seat: 0 }],
  [{ type: 'tied', seats: [0, 1], then: 'duel' }],
  [{ category: 'flush', faces: [1, 2, 3, 4, 5] }],
  [{ category: 'one-pair', faces: [9, 9] }],
])('%j is refused', (item) => {
  expect(refusalOf(() => explain(item))).toMatchObject({
    code: 'bad-options',
    details: { field: 'item' },
  });
});

test('nothing but a RuleError is thrown', () => {
  fc.assert(
    fc.property(fc.anything(), fc.option(fc.anything(), { nil: undefined }), (item, wording) => {
      expect(() => explain(item, wording)).toThrow(RuleError);
    }),
  );
});
